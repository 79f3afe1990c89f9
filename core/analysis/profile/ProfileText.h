/// Writes a new game profile as people would, with a rule on each line.
#pragma once

#include <QJsonObject>

namespace tw {

QByteArray profileText(QJsonObject profile);

} // namespace tw
