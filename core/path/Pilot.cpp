#include "core/path/Pilot.h"

#include "core/path/PixelMovement.h"

#include <tuple>
#include <utility>

namespace tw::path {

Pilot::Pilot(MoveGraph& graph, Pose start)
    : m_graph(graph), m_pose(start), m_phase(graph.phaseAfter(start, 0))
{
    m_way.points.push_back(graph.movementIn(0).pointOf(start));
}

bool Pilot::take(Move move)
{
    const Movement& movement = m_graph.movementIn(m_phase);
    const std::optional<Pose> next = movement.step(m_pose, move);
    if (!next)
        return false;
    m_way.legs.push_back({std::exchange(m_pose, *next), move});
    m_way.points.push_back(movement.pointOf(m_pose));
    m_phase = m_graph.phaseAfter(m_pose, m_phase);
    return true;
}

/// On a spring, or under spikes, that takes holding down.
bool Pilot::standStill()
{
    const std::optional<Pose> next = m_graph.movementIn(m_phase).step(m_pose, {});
    return take(next && next->isResting() ? Move() : Move{{0, 1}}) && m_pose.isResting();
}

std::size_t Pilot::runAlong(std::span<const int> nodes)
{
    constexpr int longestDetour = 2 * Physics::ticksPerSecond;
    std::size_t furthest = 0;
    std::vector<Move> best;
    const Movement& movement = m_graph.movementIn(m_phase);
    const auto attempt = [&](Cell way, bool steersInTheAir) {
        std::vector<Move> moves;
        std::size_t place = 0;
        std::optional<Pose> pose = m_pose;
        for (int stuck = 0, strayed = 0;
             pose && pose->lift == Pose::noLift && stuck < 8 && strayed++ < longestDetour;) {
            const Pose last = *pose;
            pose = movement.step(last,
                                 moves.emplace_back(Move{last.isResting() || steersInTheAir ? way : Cell()}));
            if (!pose || m_graph.phaseAfter(*pose, m_phase) != m_phase)
                return;
            if (!pose->isResting())
                continue;
            const auto ahead = nodes.subspan(place, std::min<std::size_t>(nodes.size() - place, 80));
            const auto found = std::ranges::find(ahead, m_graph.nodeAt(*pose, m_phase));
            // A spring may bring it back for ever.
            if (!last.isResting() && found == ahead.begin())
                return;
            strayed = found == ahead.end() ? strayed : 0;
            stuck = pose->x == last.x && pose->y == last.y ? stuck + 1 : 0;
            place += found == ahead.end() ? 0 : found - ahead.begin();
            if (place > furthest) {
                furthest = place;
                best = moves;
            }
        }
    };
    for (const bool steersInTheAir : {true, false})
        for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}})
            if (m_pose.isResting() && (steersInTheAir || way.y == 0))
                attempt(way, steersInTheAir);
    for (const Move move : best)
        take(move);
    return furthest;
}

bool Pilot::walkInto(CellRect cells)
{
    constexpr int longestWalk = 20 * Physics::ticksPerSecond;
    const Movement& movement = m_graph.movementIn(m_phase);
    for (const Cell way : {Cell{1, 0}, {-1, 0}, {1, 1}, {-1, 1}}) {
        std::optional<Pose> pose = m_pose;
        for (int steps = 0; steps < longestWalk && pose && pose->isResting() &&
                            m_graph.phaseAfter(*pose, m_phase) == m_phase;
             ++steps) {
            if (!movement.bodyOf(*pose).intersected(cells).isEmpty()) {
                while (steps-- > 0)
                    take({way});
                return true;
            }
            pose = movement.step(*pose, {way});
        }
    }
    return false;
}

bool Pilot::walkTo(int x, int clock)
{
    const Movement& movement = m_graph.movementIn(m_phase);
    const auto gapOf = [&](Pose pose) {
        const Lift* lift = pose.lift == Pose::noLift
                               ? nullptr
                               : &dynamic_cast<const PixelMovement&>(movement).scenery().lifts[pose.lift];
        return x - pose.x + (lift ? lift->placeAt(pose.clock).x - lift->placeAt(clock).x : 0);
    };
    for (int stumbles = 0; const int gap = gapOf(m_pose);) {
        const int way = gap > 0 ? 1 : -1;
        const auto after = [&](Move move) {
            const std::optional<Pose> next = movement.step(m_pose, move);
            return next && next->isResting() && next->lift == m_pose.lift &&
                           (next->y == m_pose.y || next->lift != Pose::noLift)
                       ? next
                       : std::nullopt;
        };
        const auto getsOn = [&](Move move) {
            const std::optional<Pose> next = after(move);
            return next && gapOf(*next) * way >= 0 && gapOf(*next) != gap;
        };
        if (getsOn({{way, 0}}) || getsOn({{way, 1}}))
            take({{way, getsOn({{way, 0}}) ? 0 : 1}});
        else if (m_pose.stride > 0 && after({}))
            take({});
        // Where it must hold down, it cannot stop to tap. It goes too far, and comes back.
        else if (!after({{way, 1}}) || ++stumbles > 4 * Physics::ticksPerSecond || !take({{way, 1}}))
            return false;
    }
    while (m_pose.clock < clock)
        if (!standStill())
            return false;
    return m_pose.clock == clock;
}

std::optional<std::vector<Leg>> Pilot::plan(int node, Effort effort, int clock, const Aim& aim) const
{
    const Movement& movement = m_graph.movementIn(m_phase);
    const std::vector<Poses> starts = m_pose.isResting()
                                          ? movement.posesOf(m_graph.node(node).stretch, effort, clock)
                                          : std::vector{Poses{m_pose.at(0), {m_pose.x, m_pose.x}}};
    Flight flight(movement, effort, true);
    std::optional<int> best;
    LaneSet room;
    bool isEnough = false;
    flight.run(starts, [&](Poses& poses, bool isWaypoint, int number) {
        const LaneSet wanted = isEnough ? LaneSet() : aim(poses, isWaypoint);
        if (wanted.count() > room.count()) {
            best = number;
            room = wanted;
            isEnough = number < std::ssize(starts) || room.count() > 4 * movement.longestStep() ||
                       movement.isFullyTried();
        }
        if (isEnough)
            poses.lanes = {};
    });
    if (!best)
        return std::nullopt;
    // A little way in from the edge, as a player would.
    const int nearest = room.nearestTo(m_pose.x);
    const int inset = *best < std::ssize(starts) ? 0 : movement.longestStep() - 1;
    auto [legs, end] = flight.legsTo(*best, room.nearestTo(nearest + (nearest < m_pose.x ? -inset : inset)));
    legs.push_back({end, {}});
    return legs;
}

/// The last of the legs is only where they end.
bool Pilot::follow(const std::vector<Leg>& legs)
{
    const Leg& first = legs.front();
    if (m_pose.isResting()) {
        if (!walkTo(first.from.x, first.from.clock))
            return false;
        // The plan begins from standing, which only some first steps depend on.
        const Movement& movement = m_graph.movementIn(m_phase);
        const bool differs = legs.size() > 1
                                 ? movement.step(m_pose, first.move) != movement.step(first.from, first.move)
                                 : m_pose.isLow && !first.from.isLow;
        if (differs && (legs.size() > 1 ? !standStill() : !take({})))
            return false;
    }
    for (std::size_t i = 0; i + 1 < legs.size(); ++i)
        if (!take(legs[i].move))
            return false;
    return m_pose.x == legs.back().from.x && m_pose.y == legs.back().from.y;
}

bool Pilot::flyTo(int node, Effort effort, const Aim& aim)
{
    constexpr int longestWait = 40 * Physics::ticksPerSecond;
    const Movement& movement = m_graph.movementIn(m_phase);
    const int period = m_pose.isResting() ? movement.longestWait() : 0;
    const int lastClock = m_pose.clock + (period == 0 ? 0 : std::max(longestWait, 2 * period));
    int failures = 0;
    for (int clock = m_pose.clock; clock <= lastClock && failures < 40; clock += 3) {
        const std::optional<std::vector<Leg>> legs = plan(node, effort, clock, aim);
        if (!legs)
            continue;
        const std::tuple before(m_pose, m_phase, m_way.legs.size());
        if (follow(*legs))
            return true;
        // There was no time to walk there.
        clock += 3 * failures++;
        std::size_t count = 0;
        std::tie(m_pose, m_phase, count) = before;
        m_way.legs.resize(count);
        m_way.points.resize(count + 1);
    }
    return false;
}

} // namespace tw::path
