/// Which open cells are joined to which. No path cuts a corner, so cells join only along their edges.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Tiling.h"

#include <functional>
#include <optional>

namespace tw::path {

/// Stored as runs of open cells, so it takes far less than a number for each cell.
class Regions {
public:
    static constexpr int none = -1;

    Regions() = default;
    explicit Regions(const BitGrid& walls);
    /// For any tiling. Two open cells are joined where `joins` says so of the side between them, which it
    /// must from both.
    Regions(const BitGrid& walls, const Tiling& tiling, const std::function<bool(Cell, int side)>& joins);

    /// From 0 up, or `none` in a wall.
    int at(Cell cell) const;
    int count() const { return m_count; }
    BitGrid cellsOf(int region) const;
    /// A cell of each, with the fewest cells between them.
    std::pair<Cell, Cell> closestCells(int a, int b) const;

private:
    struct Run {
        int from;
        int to;
        int region;
    };

    CellRect m_area;
    std::vector<Run> m_runs;
    /// Where each row's runs begin, and then where the last row's end.
    std::vector<int> m_rows;
    int m_count = 0;
};

/// Gaps of one or two cells between walls, with wider ground on at least one side and a way on at the other.
BitGrid findChokepoints(const BitGrid& walls);

} // namespace tw::path
