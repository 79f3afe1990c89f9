/// The objects of a map that see or shine.
#pragma once

#include "core/analysis/meaning/CellSpace.h"
#include "core/base/Problem.h"
#include "core/render/PictureCache.h"

namespace tw {

struct Viewer {
    ObjectId id = 0;
    Cell cell;
    double radius = 8;
    sight::Cone cone = {};
    QString team = QStringLiteral("player");
    bool isGuard = false;
    /// The cells that it has walked through.
    std::vector<Cell> trail = {};
    /// Of the polyline that the trail follows.
    std::vector<sight::Point> corners = {};

    friend bool operator==(const Viewer&, const Viewer&) = default;
};

struct Light {
    ObjectId id = 0;
    sight::Point point;
    double radius = 6;
    sight::Cone cone = {};
    QColor color = QColor(0xFFD9A0);

    friend bool operator==(const Light&, const Light&) = default;
};

struct Actors {
    std::vector<Viewer> viewers;
    std::vector<Light> lights;
    /// From 0 to 1.
    double ambient = 0.5;
    Problems problems;

    /// Hidden objects, and those on hidden layers, are switched off.
    static Actors of(const Map& map, PictureCache& pictures);
};

/// In cells: the middle of a shape or a tile, or the last point of a line.
sight::Point placeOf(const Map& map, const CellSpace& space, const Layer& layer, const MapObject& object,
                     PictureCache& pictures);

} // namespace tw
