/// On which line each value of a JSON text stands, for messages about it.
#pragma once

#include <QHash>
#include <QString>

namespace tw {

/// By paths such as "/rules/2/layer". The text must be valid JSON.
QHash<QString, int> jsonLinesOf(const QString& text);

} // namespace tw
