/// The field of view within a small radius, from the shadow that a wall casts at each place. Among scattered
/// walls that is several times as fast as following beams, since it has next to no branches. It sees exactly
/// what they do.
#pragma once

#include "core/sight/BitGrid.h"

namespace tw::sight {

constexpr int largestTabledRadius = 24;

/// `seen` has the area of the radius around the viewer, within that of the walls. Returns false, with `seen`
/// left alone, where walls are so many that beams end at once, or so few that they hardly split.
bool findFieldOfViewByTable(const BitGrid& walls, Cell viewer, std::int64_t radiusSquared, BitGrid& seen);

} // namespace tw::sight
