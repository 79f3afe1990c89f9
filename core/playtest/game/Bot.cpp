#include "core/playtest/game/Bot.h"

#include "core/path/Way.h"

namespace tw::game {

std::optional<Route> Bot::jumpsToAny(const GameState& gameState, Kind kind)
{
    std::vector<CellRect> goals;
    std::vector<CellRect> targets;
    path::Locks locks;
    for (const Entity& each : gameState.entities) {
        if (each.kind == kind)
            goals.push_back(each.role->cells);
        if (each.kind == Kind::Exit || each.kind == Kind::Trigger)
            targets.push_back(each.role->cells);
        if (each.kind == Kind::Key)
            locks[each.role->lock].keys.push_back(each.role->cells);
        if (each.kind == Kind::Door && !each.role->lock.empty())
            locks[each.role->lock].doors.push_back(each.role->cells);
    }
    if (goals.empty())
        return std::nullopt;
    if (!m_graph || targets != m_targets)
        m_graph = std::make_unique<path::MoveGraph>(
            m_ground->stage().mobility.settingFor(locks, gameState.locksHeldIn(m_ground->stage()), targets));
    m_targets = targets;
    const path::Reach reach(*m_graph, gameState.player().pose, goals);
    std::optional<Route> best;
    for (const CellRect goal : goals)
        if (std::optional<path::Way> way = wayTo(reach, goal, path::Slack::Ignored);
            way && (!best || way->legs.size() < best->legs.size()))
            best = Route{{}, {}, std::move(way->legs)};
    return best;
}

std::optional<Route> Bot::routeToAny(const GameState& gameState, Kind kind)
{
    if (gameState.ground->stage().isSideView)
        return kind == Kind::Key ? std::nullopt : jumpsToAny(gameState, kind);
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
        m_graph.reset();
        m_route = {};
    }
    // Lifts do not wait.
    const bool mayDawdle =
        !m_ground->isInPixels(player) || m_ground->movement()->longestWait() == 0 || m_route.isOver();
    if (mayDawdle && m_ground->isSettled(player) && (m_pause > 0 || m_random.below(100) == 0)) {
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
