/// The walls of a map as few shapes, for a game's physics and lighting. They are in the pixels that objects
/// have.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"

namespace tw {

struct WallShapes {
    struct Line {
        QPolygonF points;
        /// Otherwise it is open, as a fence is.
        bool isClosed = true;
        /// It runs round open ground inside a wall, and anticlockwise.
        bool isHole = false;
    };

    /// They cover each cell that blocks movement once. A staggered or hexagonal map has none.
    QList<QRectF> rectangles;
    /// Around the same cells, and along fences.
    QList<Line> outlines;
    /// Around what blocks sight, following collision shapes and polygons.
    QList<Line> occluders;

    static WallShapes of(const MeaningGrid& grid);
    /// As three hidden object layers on top.
    void addTo(Map& map) const;
};

} // namespace tw
