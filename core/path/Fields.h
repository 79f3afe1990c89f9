/// A number for each cell that units follow: the cost to a goal, or the pull of things that attract and
/// repel.
#pragma once

#include "core/path/Board.h"
#include "core/sight/Geometry.h"

#include <limits>
#include <stop_token>

namespace tw::path {

struct ScalarField {
    static constexpr double noWay = std::numeric_limits<double>::infinity();

    CellRect area;
    std::vector<double> values;

    double at(Cell cell) const { return area.contains(cell) ? values[indexOf(cell)] : noWay; }
    std::size_t indexOf(Cell cell) const
    {
        return static_cast<std::size_t>(cell.y - area.y) * area.width + cell.x - area.x;
    }
};

/// The cost from each cell to the nearest goal.
ScalarField costField(const Board& board, std::span<const Cell> goals, bool hasDiagonals = true,
                      const std::stop_token& stop = {});
/// The first step of a cheapest way; none on a goal, or where there is no way.
Cell flowAt(const Board& board, const ScalarField& costs, Cell cell, bool hasDiagonals = true);

struct Charge {
    sight::Point point;
    /// Above zero it attracts.
    double strength = 1;
    double radius = 12;
    /// The pull is `strength * (1 - distance / radius) ^ falloff`.
    double falloff = 1;
};

/// The sum of the charges' pulls, which reach through walls.
ScalarField potentialField(const Board& board, std::span<const Charge> charges);
/// The cells that a unit passes as it steps to ever higher potential, up to where it can climb no more.
std::vector<Cell> climb(const Board& board, const ScalarField& potential, Cell from);
/// The cells where a climb ends under some pull, other than on an attractor.
BitGrid findDeadEnds(const Board& board, const ScalarField& potential, std::span<const Charge> charges);

} // namespace tw::path
