#include "core/playtest/game/Bot.h"

#include "core/path/Jumps.h"

namespace tw::game {
namespace {

std::optional<Route> courseToAny(const GameState& gameState, Kind kind)
{
    std::vector<CellRect> goals;
    path::Locks locks;
    for (const Entity& each : gameState.entities) {
        if (each.kind == kind)
            goals.push_back(each.role->cells);
        if (each.kind == Kind::Key)
            locks.addKey(each.role->lock, each.role->cells);
        if (each.kind == Kind::Door && !each.role->lock.empty())
            locks.addDoor(each.role->lock, each.role->cells);
    }
    const path::Jumper jumper = gameState.ground->jumperOf(gameState.player()).withWalls({});
    const auto isGoal = [&](path::Pose pose) {
        const CellRect body = jumper.bodyOf(pose).intersected(jumper.area());
        return std::ranges::any_of(goals,
                                   [body](CellRect goal) { return !goal.intersected(body).isEmpty(); });
    };
    if (goals.empty())
        return std::nullopt;
    path::Course course =
        path::findCourse(jumper, locks.all(), gameState.player().pose, isGoal, path::JumpGraph::mostStates);
    return course.isFound ? std::optional(Route{{}, {}, std::move(course.legs)}) : std::nullopt;
}

} // namespace

std::optional<Route> Bot::routeToAny(const GameState& gameState, Kind kind)
{
    if (gameState.ground->stage().isSideView)
        return kind == Kind::Key ? std::nullopt : courseToAny(gameState, kind);
    std::optional<Route> best;
    for (const Entity& each : gameState.entities)
        if (std::optional<Route> route =
                each.kind == kind ? m_navigator->routeTo(gameState.player(), each.role->cells) : std::nullopt;
            route && (!best || route->cells.size() < best->cells.size()))
            best = std::move(route);
    return best;
}

std::optional<Buttons> Bot::decide(const Game& game)
{
    const GameState& gameState = game.gameState();
    const Entity& player = gameState.player();
    const Entity* target = gameState.targetFrom(player.at);
    const Buttons fire = target ? Fire : 0;
    m_fought = target ? m_fought + 1 : 0;
    if (player.beat != 0)
        return fire;
    if (m_ground != gameState.ground) {
        m_ground = gameState.ground;
        m_navigator = std::make_unique<Navigator>(m_ground, m_whim);
        m_route = {};
    }
    if (m_ground->isSettled(player) && (m_pause > 0 || m_random.below(100) == 0)) {
        m_pause = m_pause > 0 ? m_pause - 1 : m_random.below(20);
        return fire;
    }
    if (target && m_fought < 4 * ticksPerSecond && m_ground->isSettled(player))
        return fire;
    Buttons buttons = follow(player, m_route);
    if (m_route.isOver() && buttons == 0) {
        std::optional<Route> route;
        for (const Kind kind : {Kind::Exit, Kind::Key, Kind::Trigger})
            if (!route)
                route = routeToAny(gameState, kind);
        m_pause = route ? 0 : ticksPerSecond / 2;
        if (!route)
            return game.isInScene() || !m_ground->isSettled(player) ? std::optional(fire) : std::nullopt;
        m_route = std::move(*route);
        buttons = follow(player, m_route);
    }
    return static_cast<Buttons>(buttons | fire);
}

} // namespace tw::game
