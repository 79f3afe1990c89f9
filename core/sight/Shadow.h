/// The region that a point of light reaches.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

#include <limits>

namespace tw::sight {

constexpr double unlimited = std::numeric_limits<double>::infinity();

struct LitRegion {
    /// Clockwise about the light; empty when it is inside a wall. Arcs have a point for each degree.
    std::vector<Point> polygon;
    /// With true arcs.
    double area = 0;
};

/// Needs no preprocessing, and reads only the rows that the light reaches.
LitRegion findLitRegion(const BitGrid& walls, Point light, double radius = unlimited, Cone cone = {});

/// The lit parts of the walls' faces within the radius: where a hook of that length can attach.
std::vector<std::pair<Point, Point>> findLitFaces(const BitGrid& walls, Point light, double radius);

} // namespace tw::sight
