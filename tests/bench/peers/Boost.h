/// Boost.Graph's A*, as a peer: on a prebuilt compressed graph, with the octile heuristic, an early exit, and
/// arrays of which only the touched entries are reset.
#pragma once

#include "core/sight/BitGrid.h"

namespace tw::bench {

/// The CPU seconds of the searches alone, and the length of each.
std::pair<double, std::vector<double>> pathsByBoost(const BitGrid& walls,
                                                    const std::vector<std::pair<Cell, Cell>>& queries);

} // namespace tw::bench
