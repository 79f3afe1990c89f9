/// Puts the maps of a game on a grid, so that those that are joined lie together.
#pragma once

#include "core/base/Cell.h"

#include <QPointF>

#include <vector>

namespace tw {

struct MapJoin {
    int from = 0;
    int to = 0;
    double weight = 1;
    /// Where `to` should lie, seen from `from`: of length 1 for a warp at the edge of its map, or null for no
    /// wish.
    QPointF direction = {};
};

/// A place of its own for each map, counted from 0,0, and the same on every run. Maps without joins come in
/// rows below the others.
std::vector<Cell> layOutMaps(int count, const std::vector<MapJoin>& joins);

} // namespace tw
