/// The levels of an LDtk project, each with its place among the others.
#pragma once

#include <QJsonObject>

namespace tw {

struct LdtkLevel {
    QJsonObject json;
    /// In pixels, from the top-left corner of all levels.
    QRect area;
    /// Levels of other worlds, or of other depths, lie over each other.
    QString floor;
};

/// Reads those that have files of their own. Throws `Malformed`.
QList<LdtkLevel> levelsOf(const QJsonObject& project, const QString& folder);

/// A whole number no further from 0 than `most`; 0 where there is none. Throws `Malformed`.
int pixelsIn(const QJsonValue& value, int most = 1 << 24);

} // namespace tw
