/// The game's measures. All are whole numbers, so that every machine and compiler computes the same game.
#pragma once

#include "core/base/Cell.h"
#include "core/sight/Geometry.h"

namespace tw::game {

/// The side of a cell.
constexpr int one = 256;
constexpr int ticksPerSecond = 60;

constexpr int signOf(int value)
{
    return value < 0 ? -1 : value > 0 ? 1 : 0;
}

/// In 1024ths, by Bhaskara's formula, which is within two of them.
constexpr int sineOf(int degrees)
{
    const int half = floorMod(degrees, 180);
    const int product = half * (180 - half);
    return (floorMod(degrees, 360) < 180 ? 4096 : -4096) * product / (40500 - product);
}

struct Vec {
    int x = 0;
    int y = 0;

    static constexpr Vec centreOf(Cell cell) { return {cell.x * one + one / 2, cell.y * one + one / 2}; }
    /// Clockwise from east, and 1024 long.
    static constexpr Vec towards(int degrees) { return {sineOf(degrees + 90), sineOf(degrees)}; }

    constexpr Cell cell() const { return {floorDiv(x, one), floorDiv(y, one)}; }
    /// Exact, and rays turn it back into whole numbers.
    sight::Point point() const { return {1.0 * x / one, 1.0 * y / one}; }
    constexpr bool isWithin(int distance) const
    {
        return dot(*this, *this) <= std::int64_t{distance} * distance;
    }
    constexpr int length() const
    {
        std::int64_t root = 0;
        for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2)
            root += (root + bit) * (root + bit) <= dot(*this, *this) ? bit : 0;
        return static_cast<int>(root);
    }
    constexpr Vec scaled(std::int64_t above, std::int64_t below) const
    {
        return {static_cast<int>(x * above / below), static_cast<int>(y * above / below)};
    }
    constexpr Vec withLength(int wanted) const { return scaled(wanted, std::max(1, length())); }
    /// Whether it lies in a cone that is that many degrees wide.
    constexpr bool isInCone(Vec facing, int degrees) const
    {
        return degrees >= 360 ||
               dot(*this, facing.withLength(1024)) >= std::int64_t{length()} * sineOf(degrees / 2 + 90);
    }

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr std::int64_t dot(Vec a, Vec b)
    {
        return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
    }
};

/// `right` and `bottom` lie just outside it.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Box around(Vec centre, Vec half)
    {
        return {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
    }
    static constexpr Box of(CellRect cells)
    {
        return {cells.x * one, cells.y * one, cells.right() * one, cells.bottom() * one};
    }

    constexpr CellRect cells() const
    {
        return CellRect::spanning(Vec{left, top}.cell(), Vec{right - 1, bottom - 1}.cell());
    }
    /// Without a branch.
    constexpr bool overlaps(const Box& other) const
    {
        return ((left - other.right) & (other.left - right) & (top - other.bottom) & (other.top - bottom)) <
               0;
    }
};

/// What is held down in one tick. Recordings store these numbers.
enum Button { Left = 1, Right = 2, Up = 4, Down = 8, Jump = 16, Hop = 32, Fire = 64, Hook = 128 };
using Buttons = std::uint8_t;

constexpr Cell wayOf(Buttons buttons)
{
    const auto held = [buttons](Button button) { return (buttons & button) != 0 ? 1 : 0; };
    return {held(Right) - held(Left), held(Down) - held(Up)};
}

constexpr Buttons buttonsFor(Cell way)
{
    return (way.x < 0 ? Left : way.x > 0 ? Right : 0) | (way.y < 0 ? Up : way.y > 0 ? Down : 0);
}

} // namespace tw::game
