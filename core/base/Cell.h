/// Places and rectangles on the tile grid. Pixels use Qt's geometry types, so the two cannot be mixed up.
#pragma once

#include <algorithm>
#include <cstdint>

namespace tw {

/// Division that rounds towards minus infinity, for a positive divisor.
constexpr int floorDiv(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int floorMod(int value, int divisor)
{
    return value - floorDiv(value, divisor) * divisor;
}

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator-(Cell a) { return {-a.x, -a.y}; }
    /// Reading order: by row, then by column.
    friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

struct CellSize {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(CellSize, CellSize) = default;
};

/// A rectangle of cells. `right()` and `bottom()` lie just outside it.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr CellRect of(Cell cell) { return {cell.x, cell.y, 1, 1}; }
    static constexpr CellRect of(CellSize size) { return {0, 0, size.width, size.height}; }
    static constexpr CellRect fromEdges(int left, int top, int right, int bottom)
    {
        return right > left && bottom > top ? CellRect{left, top, right - left, bottom - top} : CellRect{};
    }
    /// The smallest rectangle that holds both cells.
    static constexpr CellRect spanning(Cell a, Cell b) { return of(a).united(of(b)); }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Cell origin() const { return {x, y}; }
    constexpr CellSize size() const { return {width, height}; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    constexpr bool contains(Cell c) const { return c.x >= x && c.x < right() && c.y >= y && c.y < bottom(); }

    constexpr CellRect translated(Cell by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr CellRect grown(int by) const { return fromEdges(x - by, y - by, right() + by, bottom() + by); }
    constexpr CellRect intersected(CellRect o) const
    {
        return fromEdges(std::max(x, o.x), std::max(y, o.y), std::min(right(), o.right()),
                         std::min(bottom(), o.bottom()));
    }
    constexpr CellRect united(CellRect o) const
    {
        if (isEmpty() || o.isEmpty())
            return isEmpty() ? o : *this;
        return fromEdges(std::min(x, o.x), std::min(y, o.y), std::max(right(), o.right()),
                         std::max(bottom(), o.bottom()));
    }
    /// Grown until its edges lie on multiples of `step`.
    constexpr CellRect alignedTo(CellSize step) const
    {
        if (isEmpty())
            return {};
        return fromEdges(x - floorMod(x, step.width), y - floorMod(y, step.height),
                         right() + floorMod(-right(), step.width),
                         bottom() + floorMod(-bottom(), step.height));
    }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

} // namespace tw
