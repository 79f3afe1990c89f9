#include "core/path/Fields.h"

#include <queue>

namespace tw::path {
namespace {

Cell steepestStep(const Board& board, const ScalarField& potential, Cell cell)
{
    Cell best;
    double steepest = 1e-12;
    for (int way = 0; way < board.wayCount(true); ++way) {
        if (!board.canStep(cell, way))
            continue;
        if (const double slope =
                (potential.at(board.beside(cell, way)) - potential.at(cell)) / board.lengthOf(way);
            slope > steepest) {
            steepest = slope;
            best = board.beside(cell, way) - cell;
        }
    }
    return best;
}

} // namespace

ScalarField costField(const Board& board, std::span<const Cell> goals, bool hasDiagonals,
                      const std::stop_token& stop)
{
    ScalarField field{board.area(), std::vector(board.area().area(), ScalarField::noWay)};
    using Waiting = std::pair<double, Cell>;
    const auto isDearer = [](const Waiting& a, const Waiting& b) { return a.first > b.first; };
    std::priority_queue<Waiting, std::vector<Waiting>, decltype(isDearer)> open;
    const auto offer = [&](Cell cell, double cost) {
        if (double& known = field.values[field.indexOf(cell)]; cost < known)
            open.emplace(known = cost, cell);
    };
    for (const Cell goal : goals)
        if (!board.blocked().isSolid(goal))
            offer(goal, 0);
    while (!open.empty() && !stop.stop_requested()) {
        const auto [cost, cell] = open.top();
        open.pop();
        const double toEnter = board.costOf(cell);
        // The search runs against the way that units walk.
        for (int way = 0; way < board.wayCount(hasDiagonals) && cost == field.at(cell); ++way)
            if (const Cell before = board.beside(cell, way);
                board.isPlain()
                    ? board.canStep(cell, way)
                    : !board.blocked().isSolid(before) && board.canStep(before, board.opposite(way)))
                offer(before, cost + board.lengthOf(way) * toEnter);
    }
    return field;
}

Cell flowAt(const Board& board, const ScalarField& costs, Cell cell, bool hasDiagonals)
{
    for (int way = 0; way < board.wayCount(hasDiagonals) && costs.at(cell) != ScalarField::noWay; ++way)
        if (const Cell next = board.beside(cell, way);
            board.canStep(cell, way) &&
            costs.at(next) + board.lengthOf(way) * board.costOf(next) <= costs.at(cell))
            return next - cell;
    return {};
}

ScalarField potentialField(const Board& board, std::span<const Charge> charges)
{
    ScalarField field{board.area(), std::vector(board.area().area(), 0.0)};
    for (const Charge& charge : charges) {
        const CellRect near = !board.isPlain() ? field.area
                                               : CellRect::of(charge.point.cell())
                                                     .grown(static_cast<int>(charge.radius) + 1)
                                                     .intersected(field.area);
        for (int y = near.y; y < near.bottom(); ++y)
            for (int x = near.x; x < near.right(); ++x)
                if (const double distance = (board.centreOf({x, y}) - charge.point).length();
                    distance < charge.radius)
                    field.values[field.indexOf({x, y})] +=
                        charge.strength * std::pow(1 - distance / charge.radius, charge.falloff);
    }
    board.blocked().forEachSet(field.area,
                               [&](Cell cell) { field.values[field.indexOf(cell)] = ScalarField::noWay; });
    return field;
}

std::vector<Cell> climb(const Board& board, const ScalarField& potential, Cell from)
{
    std::vector<Cell> cells{from};
    for (Cell step;
         !board.blocked().isSolid(from) && (step = steepestStep(board, potential, cells.back())) != Cell();)
        cells.push_back(cells.back() + step);
    return cells;
}

BitGrid findDeadEnds(const Board& board, const ScalarField& potential, std::span<const Charge> charges)
{
    BitGrid found(potential.area);
    for (int y = potential.area.y; y < potential.area.bottom(); ++y)
        for (int x = potential.area.x; x < potential.area.right(); ++x)
            if (const double value = potential.at({x, y});
                value != 0 && value != ScalarField::noWay && steepestStep(board, potential, {x, y}) == Cell())
                found.set({x, y});
    BitGrid attracted(potential.area);
    found.forEachSet(potential.area, [&](Cell cell) {
        for (const Charge& charge : charges)
            if (const sight::Point way = charge.point - board.centreOf(cell);
                charge.strength > 0 && std::max(std::abs(way.x), std::abs(way.y)) <= 0.51)
                attracted.set(cell);
    });
    attracted.forEachSet(potential.area, [&](Cell cell) { found.set(cell, false); });
    return found;
}

} // namespace tw::path
