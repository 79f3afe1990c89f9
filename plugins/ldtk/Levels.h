/// The levels of an LDtk project, each with its place among the others.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QRect>

namespace tw {

struct LdtkLevel {
    QJsonObject json;
    /// In pixels, from the top-left corner of all levels.
    QRect area;
    /// Levels of other worlds, or of other depths, lie over each other.
    int world = 0;
    int depth = 0;
    QString floorName;
};

struct LdtkWorld {
    /// At least one.
    QList<LdtkLevel> levels;
    /// Around all levels, in the project's own pixels.
    QRect area;
    /// Of the map's cells, in pixels.
    int cellSide = 0;

    /// Those of all levels.
    QJsonArray layerInstances() const;
};

/// Reads the levels that have files of their own. Throws `Malformed`.
LdtkWorld worldOf(const QJsonObject& project, const QString& folder);

int gridSizeOf(const QJsonValue& layerInstance);

/// A whole number no further from 0 than `most`; 0 where there is none. Throws `Malformed`.
int pixelsIn(const QJsonValue& value, int most = 1 << 24);

} // namespace tw
