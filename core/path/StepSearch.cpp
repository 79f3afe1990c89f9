#include "core/path/StepSearch.h"

#include <queue>
#include <unordered_map>
#include <utility>

namespace tw::path {

Route findBySteps(const Board& board, const Query& query)
{
    struct Visit {
        double cost = 0;
        double length = 0;
        Cell parent;
        bool isClosed = false;
    };
    Route route;
    if (!board.mayLead(query.from, query.to))
        return route;
    const auto keyOf = [](Cell cell) {
        return static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.y)) << 32 |
               static_cast<std::uint32_t>(cell.x);
    };
    std::unordered_map<std::uint64_t, Visit> visits{{keyOf(query.from), {.parent = query.from}}};
    using Waiting = std::pair<double, Cell>;
    const auto isDearer = [](const Waiting& a, const Waiting& b) { return a.first > b.first; };
    std::priority_queue<Waiting, std::vector<Waiting>, decltype(isDearer)> open;
    const sight::Point goal = board.centreOf(query.to);
    for (open.emplace(0, query.from); !open.empty() && open.top().second != query.to;) {
        const Cell cell = open.top().second;
        open.pop();
        if (std::exchange(visits[keyOf(cell)].isClosed, true))
            continue;
        const Visit here = visits[keyOf(cell)];
        ++route.expanded;
        if (query.searched)
            query.searched->set(cell);
        for (int way = 0; way < board.wayCount(query.hasDiagonals); ++way) {
            if (!board.canStep(cell, way))
                continue;
            const Cell next = board.beside(cell, way);
            const Visit visit{here.cost + board.lengthOf(way) * board.costOf(next),
                              here.length + board.lengthOf(way), cell};
            if (const auto [known, isNew] = visits.try_emplace(keyOf(next), visit);
                isNew || visit.cost < known->second.cost - 1e-9) {
                known->second = visit;
                // A little short, since centres are rounded.
                open.emplace(visit.cost + 0.9999 * (goal - board.centreOf(next)).length(), next);
            }
        }
    }
    if (open.empty())
        return route;
    route.cost = visits[keyOf(query.to)].cost;
    route.length = visits[keyOf(query.to)].length;
    for (route.cells = {query.to}; route.cells.back() != query.from;)
        route.cells.push_back(visits[keyOf(route.cells.back())].parent);
    std::ranges::reverse(route.cells);
    return route;
}

} // namespace tw::path
