/// Points and cones, measured in cells.
#pragma once

#include "core/base/Cell.h"

#include <cmath>
#include <numbers>

namespace tw::sight {

/// The longest side of a grid for which all arithmetic here is exact.
constexpr int longestSide = 1 << 14;
/// Points are rounded to this many steps per cell, which holds four decimals and twelve binary places.
constexpr std::int64_t steps = 2'560'000;

struct Point {
    double x = 0;
    double y = 0;

    static Point centreOf(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }
    /// Clockwise from east, since y grows down.
    static Point towards(double radians) { return {std::cos(radians), std::sin(radians)}; }
    Cell cell() const
    {
        const auto whole = [](double value) {
            return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9)));
        };
        return {whole(x), whole(y)};
    }
    double length() const { return std::hypot(x, y); }
    /// The edges count as inside.
    bool isIn(CellRect area) const
    {
        return x >= area.x && x <= area.right() && y >= area.y && y <= area.bottom();
    }

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    friend double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
};

inline double radiansOf(double degrees)
{
    return std::fmod(degrees, 360) * std::numbers::pi / 180;
}

/// In degrees: the middle, clockwise from east, and the whole width.
struct Cone {
    double facing = 0;
    double width = 360;

    bool isFull() const { return width >= 360; }
    friend bool operator==(Cone, Cone) = default;
};

} // namespace tw::sight
