/// CGAL's triangular expansion, as a peer. It has a file of its own because it is slow to compile.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

namespace tw::bench {

struct PeerShadows {
    /// Of the queries alone.
    double milliseconds = 0;
    std::vector<double> areas;
};

PeerShadows shadowsByCgal(const BitGrid& walls, const std::vector<sight::Point>& lights);

} // namespace tw::bench
