#include "core/playtest/game/Bot.h"

#include "core/path/Jumps.h"

namespace tw::sim {
namespace {

std::optional<Route> courseToAny(const World& world, Kind kind)
{
    std::vector<CellRect> goals;
    path::Locks locks;
    for (const Thing& each : world.things) {
        if (each.kind == kind)
            goals.push_back(each.role->cells);
        if (each.kind == Kind::Key)
            locks.addKey(each.role->lock, each.role->cells);
        if (each.kind == Kind::Door && !each.role->lock.empty())
            locks.addDoor(each.role->lock, each.role->cells);
    }
    const path::Jumper jumper = world.ground->jumperOf(world.player()).withWalls({});
    const auto isGoal = [&](path::Pose pose) {
        const CellRect body = jumper.bodyOf(pose).intersected(jumper.area());
        return std::ranges::any_of(goals,
                                   [body](CellRect goal) { return !goal.intersected(body).isEmpty(); });
    };
    if (goals.empty())
        return std::nullopt;
    path::Course course =
        path::findCourse(jumper, locks.all(), world.player().pose, isGoal, path::JumpGraph::mostStates);
    return course.isFound ? std::optional(Route{{}, {}, std::move(course.legs)}) : std::nullopt;
}

} // namespace

std::optional<Route> Bot::routeToAny(const World& world, Kind kind)
{
    if (world.ground->stage().isSideView)
        return kind == Kind::Key ? std::nullopt : courseToAny(world, kind);
    std::optional<Route> best;
    for (const Thing& each : world.things)
        if (std::optional<Route> route =
                each.kind == kind ? m_navigator->routeTo(world.player(), each.role->cells) : std::nullopt;
            route && (!best || route->cells.size() < best->cells.size()))
            best = std::move(route);
    return best;
}

std::optional<Buttons> Bot::decide(const Game& game)
{
    const World& world = game.world();
    const Thing& player = world.player();
    const Thing* target = world.targetFrom(player.at);
    const Buttons fire = target ? Fire : 0;
    m_fought = target ? m_fought + 1 : 0;
    if (player.beat != 0)
        return fire;
    if (m_ground != world.ground) {
        m_ground = world.ground;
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
            route = route ? route : routeToAny(world, kind);
        m_pause = route ? 0 : ticksPerSecond / 2;
        if (!route)
            return game.isInScene() || !m_ground->isSettled(player) ? std::optional(fire) : std::nullopt;
        m_route = std::move(*route);
        buttons = follow(player, m_route);
    }
    return static_cast<Buttons>(buttons | fire);
}

} // namespace tw::sim
