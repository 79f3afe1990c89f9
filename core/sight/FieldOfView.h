/// What can be seen from the centre of a cell, and the fog tiles that follow from it.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

namespace tw::sight {

/// Among the cells whose centre is within the radius and the cone: the open ones whose centre a ray reaches,
/// and the walls of whose outline it reaches some length. From inside a wall, or with a negative radius,
/// none. `seen` gets an area just large enough, and keeps its memory.
void findFieldOfView(const BitGrid& walls, Cell viewer, double radius, Cone cone, BitGrid& seen);

constexpr int foggedCode = 16;

/// 8 NW + 4 NE + 2 SE + SW, for the corners that touch fog. The area's edge is not fog.
int fogCodeAt(const BitGrid& clear, Cell cell);

} // namespace tw::sight
