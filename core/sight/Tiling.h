/// Which cells touch which: squares, the diamonds of a staggered map, or hexagons.
#pragma once

#include "core/base/Cell.h"

#include <array>

namespace tw {

/// Sides count clockwise. Those of a square are east, south, west and north.
struct Tiling {
    int sideCount = 4;
    /// Every other row, or column, has other neighbours.
    bool isStaggered = false;
    bool alternatesAlongX = false;
    std::array<std::array<Cell, 6>, 2> steps{
        {{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}}};

    int parityOf(Cell cell) const { return isStaggered ? (alternatesAlongX ? cell.x : cell.y) & 1 : 0; }
    Cell beside(Cell cell, int side) const { return cell + steps[parityOf(cell)][side]; }
    int opposite(int side) const { return (side + sideCount / 2) % sideCount; }
};

} // namespace tw
