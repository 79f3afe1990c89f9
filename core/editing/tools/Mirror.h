/// Repeats painting on the other side of an axis.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;
    bool flipsTiles = true;
    /// The axes go through its middle; through the map's, where it is empty.
    CellRect around;

    /// Gives the images of the cells that differ from `before` the same tiles.
    void apply(const Map& before, Map& map) const;
};

} // namespace tw
