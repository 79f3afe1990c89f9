#include "core/playtest/game/Navigator.h"

#include "core/base/Random.h"
#include "core/path/Course.h"
#include "core/path/Way.h"

namespace tw::game {

std::optional<Route> Navigator::routeTo(const Entity& entity, CellRect cells, std::size_t mostPoses)
{
    if (m_ground->isInPixels(entity)) {
        const CellRect area = m_ground->walls().area();
        if (!m_graph)
            m_graph = std::make_unique<path::MoveGraph>(path::Setting{
                area, {}, [this](const std::vector<bool>&) { return m_ground->movement(); }, BitGrid(area)});
        const path::Reach reach(*m_graph, entity.pose, std::vector<CellRect>());
        std::optional<path::Way> way = wayToStandIn(reach, cells, path::Slack::Ignored);
        return way ? std::optional(Route{cells.origin(), {}, std::move(way->legs)}) : std::nullopt;
    }
    if (m_ground->jumps(entity)) {
        const path::Jumper& jumper = m_ground->jumperOf(entity);
        const auto isThere = [&](path::Pose pose) {
            return pose.isResting() && !jumper.bodyOf(pose).intersected(cells).isEmpty();
        };
        std::optional<std::vector<path::Leg>> legs =
            path::findCourse(jumper, entity.pose, isThere, mostPoses);
        return legs ? std::optional(Route{cells.origin(), {}, std::move(*legs)}) : std::nullopt;
    }
    if (!m_board) {
        m_board = std::make_unique<path::Board>(m_ground->walls(), 1, [this](Cell cell) {
            const int dislike =
                m_whim == 0 ? 0 : static_cast<int>(hashAt(m_whim, cell.x >> 2, cell.y >> 2) % 3);
            return m_ground->isHarmful(cell) ? 40 : m_ground->stage().slownessAt(cell) + dislike;
        });
        m_searcher = std::make_unique<path::Searcher>(*m_board);
    }
    const Cell from = entity.at.cell();
    if (m_ground->walls().isSolid(from))
        return std::nullopt;
    std::optional<Cell> goal;
    const auto distanceTo = [&](Cell cell) { return std::abs(cell.x - from.x) + std::abs(cell.y - from.y); };
    cells = cells.intersected(m_board->area());
    for (Cell cell = cells.origin(); cell.y < cells.bottom(); ++cell.y)
        for (cell.x = cells.x; cell.x < cells.right(); ++cell.x)
            if (!m_ground->walls().at(cell) && m_board->regions().at(cell) == m_board->regions().at(from) &&
                (!goal || distanceTo(cell) < distanceTo(*goal)))
                goal = cell;
    if (!goal)
        return std::nullopt;
    return Route{
        *goal, m_searcher->find({from, *goal, path::Algorithm::AStar}).cells, {}, *goal == from ? 0U : 1U};
}

Buttons steer(Vec way)
{
    // More than half of the longest stride, so that nothing trembles about its aim.
    constexpr int near = 17;
    return buttonsFor({way.x / near, way.y / near});
}

Buttons follow(const Entity& entity, Route& route)
{
    if (route.isOver() || entity.beat != 0)
        return 0;
    if (route.cells.empty()) {
        const auto [from, move] = route.legs[route.next++];
        if (from == entity.pose)
            return buttonsFor(move.way) | (move.leap == path::Move::Jump  ? Jump
                                           : move.leap == path::Move::Hop ? Hop
                                                                          : 0);
    } else {
        for (; !route.isOver() && (Vec::centreOf(route.cells[route.next]) - entity.at).isWithin(5 * one / 2);
             ++route.next)
            if (const Buttons buttons = steer(Vec::centreOf(route.cells[route.next]) - entity.at))
                return buttons;
    }
    route = {route.goal};
    return 0;
}

} // namespace tw::game
