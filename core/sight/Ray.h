/// The definition of sight. A ray stops where it first enters the inside of the walls, or passes between two
/// that touch only at a corner. Grazing a face or a corner does not stop it. Outside the grid is wall.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

namespace tw::sight {

/// The side of the cell that was hit.
enum class Face { None, Inside, West, East, North, South, Corner };

struct Hit {
    /// `None` only for a ray without a direction, in the open.
    Face face = Face::None;
    Cell cell;
    Point point;
    double distance = 0;
};

/// `direction` is finite and may have any length. With none, only the origin is tested.
Hit castRay(const BitGrid& walls, Point origin, Point direction);
/// The same with its ends swapped.
bool hasLineOfSight(const BitGrid& walls, Point from, Point to);

} // namespace tw::sight
