#include "core/path/Way.h"

#include "core/path/Pilot.h"
#include "core/path/PixelMovement.h"

#include <limits>
#include <queue>
#include <set>

namespace tw::path {
namespace {

/// A node, and the effort that led to it.
struct Hop {
    int node = -1;
    Effort effort = Effort::Usual;
};

/// The last leg from `first` on that begins at rest.
int takeOffIn(const Way& way, int first)
{
    int leg = static_cast<int>(way.legs.size()) - 1;
    while (leg > first && !way.legs[leg].from.isResting())
        --leg;
    return std::max(leg, first);
}

/// What can be walked to from a node, such as the rest of a slope.
std::set<int> nodesOnFootFrom(MoveGraph& graph, int first)
{
    constexpr std::size_t most = 100;
    std::set<int> nodes{first};
    for (std::deque<int> waiting{first}; !waiting.empty() && nodes.size() < most; waiting.pop_front())
        for (const MoveGraph::Link& link : graph.outcomeOf(waiting.front(), Effort::Usual).links)
            if (link.room == 0 && nodes.insert(link.to).second)
                waiting.push_back(link.to);
    return nodes;
}

/// It takes off further and further back from the edge, until it no longer gets there.
void measureSlack(Way::Jump& jump, MoveGraph& graph, int from, Hop to, Pose takeOff, Pose landing)
{
    const int phase = graph.node(from).phase;
    const auto& movement = dynamic_cast<const PixelMovement&>(graph.movementIn(phase));
    const Physics& physics = movement.physics();
    const std::set<int> goals = nodesOnFootFrom(graph, to.node);
    const int way = landing.x < takeOff.x ? -1 : 1;
    const Stretch floor = movement.stretchAt(takeOff, std::min(takeOff.x, landing.x),
                                             std::max(takeOff.x, landing.x), Effort::Usual);
    const int edge = floor.pose.lift != Pose::noLift ? takeOff.x : way < 0 ? floor.pose.x : floor.last();
    const int late = movement.hasFloor(takeOff.at(edge + way)) || !movement.fits(takeOff.at(edge + way))
                         ? 0
                         : physics.coyoteTicks * physics.speed / Physics::ticksPerSecond;
    int top = takeOff.y;
    const auto getsThere = [&](int back) {
        Pose start = movement.takingOff(takeOff);
        start.clock = movement.longestWait() == 0 ? 0 : Pose::anyTime;
        const int x = edge + way * (late - back);
        bool isThere = false;
        if (!movement.fits(start.at(x)))
            return false;
        Flight(movement, to.effort).run({{start.at(0), {x, x}}}, [&](Poses& poses, bool isWaypoint, int) {
            top = std::min(top, poses.pose.y);
            graph.forEachArrival(poses, isWaypoint, phase, to.effort, [&](int node, const LaneSet&) {
                isThere = isThere || goals.contains(node);
            });
        });
        return isThere;
    };
    const int plenty = Way::plenty * physics.speed / Physics::ticksPerSecond;
    int most = late;
    while (most < plenty && movement.fits(movement.takingOff(takeOff).at(edge + way * (late - most - 1))))
        ++most;
    // One that gets there from as far back as there is room has plenty.
    int spare = getsThere(most) ? plenty : std::max(0, (edge - takeOff.x) * way);
    while (spare + 1 < most) {
        const int middle = (spare + most) / 2;
        (getsThere(middle) ? spare : most) = middle;
    }
    jump.frames = std::min(Way::plenty, 1 + spare * Physics::ticksPerSecond / physics.speed);
    jump.pixels =
        landing.y < takeOff.y && movement.hasFloor(landing) ? std::clamp(landing.y - top, 0, spare) : spare;
}

class Planner {
public:
    Planner(const Reach& reach, Slack slack)
        : m_reach(reach), m_graph(reach.graph()), m_measures(slack == Slack::Measured)
    {
    }

    std::optional<Effort> effortToTouch(int node, CellRect cells) const
    {
        for (const Effort effort : m_reach.effortsAt(node))
            if (std::ranges::any_of(m_graph.outcomeOf(node, effort).touched,
                                    [cells](Cell cell) { return cells.contains(cell); }))
                return effort;
        return std::nullopt;
    }

    /// From the start's node on. Empty where there is no way.
    std::vector<Hop> hopsTo(const std::function<bool(int)>& isGoal) const
    {
        struct Label {
            double cost = std::numeric_limits<double>::max();
            Hop before = {};
        };
        std::vector<Label> labels(m_graph.nodeCount());
        std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>
            waiting;
        waiting.emplace(labels[m_reach.nodes().front()].cost = 0, m_reach.nodes().front());
        while (!waiting.empty()) {
            const auto [cost, node] = waiting.top();
            waiting.pop();
            if (cost > labels[node].cost)
                continue;
            if (!m_banned.contains({node, -1}) && isGoal(node)) {
                std::vector<Hop> hops;
                for (int each = node; each >= 0; each = labels[each].before.node)
                    hops.push_back({each, labels[each].before.effort});
                std::ranges::reverse(hops);
                return hops;
            }
            for (const Effort effort : m_reach.effortsAt(node))
                for (const MoveGraph::Link& link : m_graph.outcomeOf(node, effort).links)
                    if (const double sum = cost + costOf(node, link, effort);
                        m_reach.verdictOn(link.to) == Verdict::Reachable && sum < labels[link.to].cost &&
                        !m_banned.contains({node, link.to})) {
                        labels[link.to] = {sum, {node, effort}};
                        waiting.emplace(sum, link.to);
                    }
        }
        return {};
    }

    /// A link that cannot be flown, because a lift is never there in time, is left out of the next try.
    std::optional<Way> find(const std::function<bool(int)>& isGoal,
                            const std::function<bool(Pilot&, int node)>& finish)
    {
        constexpr int mostTries = 12;
        for (int i = 0; i < mostTries; ++i) {
            const std::vector<Hop> hops = hopsTo(isGoal);
            if (hops.empty())
                break;
            Pilot pilot(m_graph, m_reach.start());
            if (!play(pilot, hops))
                continue;
            if (finish(pilot, hops.back().node))
                return std::move(pilot.way());
            m_banned.insert({hops.back().node, -1});
        }
        return std::nullopt;
    }

    std::optional<Way> toCells(CellRect cells)
    {
        return find([&](int node) { return effortToTouch(node, cells).has_value(); },
                    [&](Pilot& pilot, int node) {
                        const Effort effort = effortToTouch(node, cells).value_or(Effort::Usual);
                        return pilot.walkInto(cells.intersected(m_graph.area())) ||
                               pilot.flyTo(node, effort, [&](Poses& poses, bool isWaypoint) {
                                   LaneSet touching;
                                   m_graph.forEachTouch(
                                       poses, pilot.phase(), [&](Cell cell, const LaneSet& lanes) {
                                           touching = cells.contains(cell) ? touching | lanes : touching;
                                       });
                                   m_graph.forEachArrival(poses, isWaypoint, pilot.phase(), effort,
                                                          [](int, const LaneSet&) {});
                                   return touching;
                               });
                    });
    }

private:
    /// A landing with little room costs more than a long way round.
    double costOf(int from, MoveGraph::Link link, Effort effort) const
    {
        const Movement& movement = m_graph.movementIn(0);
        const Stretch& there = m_graph.node(link.to).stretch;
        const Stretch& here = m_graph.node(from).stretch;
        if (link.room == 0)
            return 0.002 * there.width / movement.longestStep();
        if (there.pose.lift != Pose::noLift || here.pose.lift != Pose::noLift)
            return 40;
        const int easy = 5 * movement.longestStep();
        const double tightness = link.room < std::min(easy, there.width) ? 1.0 * easy / link.room : 1;
        const double narrowness = (there.width < easy / 4 ? 4 : 0) + (here.width < easy / 4 ? 2 : 0);
        return tightness * tightness + (movement.isFullyTried() ? 0 : narrowness) +
               (effort == Effort::Usual ? 0 : 30);
    }

    bool play(Pilot& pilot, const std::vector<Hop>& hops)
    {
        std::vector<int> nodes;
        std::ranges::transform(hops, std::back_inserter(nodes), &Hop::node);
        for (std::size_t i = 0; i + 1 < hops.size();) {
            if (const std::size_t passed = pilot.runAlong(std::span(nodes).subspan(i))) {
                i += passed;
                continue;
            }
            const int from = nodes[i];
            const Hop to = hops[++i];
            const auto before = static_cast<int>(pilot.way().legs.size());
            const bool isFlown = pilot.flyTo(from, to.effort, [&](Poses& poses, bool isWaypoint) {
                LaneSet arriving;
                m_graph.forEachArrival(poses, isWaypoint, pilot.phase(), to.effort,
                                       [&](int node, const LaneSet& lanes) {
                                           arriving = node == to.node ? arriving | lanes : arriving;
                                       });
                return arriving;
            });
            if (!isFlown) {
                m_banned.insert({from, to.node});
                return false;
            }
            noteJump(pilot, before, from, to);
        }
        return true;
    }

    void noteJump(Pilot& pilot, int before, int from, Hop to) const
    {
        Way& way = pilot.way();
        if (!m_measures || m_graph.movementIn(0).isFullyTried() || before == std::ssize(way.legs))
            return;
        Way::Jump jump{takeOffIn(way, before), static_cast<int>(way.legs.size())};
        const Pose takeOff = way.legs[jump.first].from;
        const auto jumps = [](const Leg& leg) { return leg.move.leap == Move::Jump && leg.move.way.y <= 0; };
        const bool isOwn = jump.first + 1 < jump.end &&
                           way.legs[jump.first + 1].from.speed >=
                               dynamic_cast<const PixelMovement&>(m_graph.movementIn(pilot.phase()))
                                   .takingOff(takeOff)
                                   .speed;
        if (!takeOff.isResting() || !isOwn ||
            std::none_of(way.legs.begin() + jump.first, way.legs.end(), jumps))
            return;
        measureSlack(jump, m_graph, from, to, takeOff, pilot.pose());
        way.jumps.push_back(jump);
    }

    const Reach& m_reach;
    MoveGraph& m_graph;
    bool m_measures;
    std::set<std::pair<int, int>> m_banned;
};

} // namespace

const Way::Jump* Way::hardest() const
{
    const auto found = std::ranges::min_element(
        jumps, {}, [](const Jump& jump) { return std::pair(jump.frames, jump.pixels); });
    return found == jumps.end() ? nullptr : &*found;
}

std::optional<Way> wayTo(const Reach& reach, CellRect cells, Slack slack)
{
    return Planner(reach, slack).toCells(cells);
}

std::optional<int> placeIn(const Movement& movement, const Stretch& stretch, CellRect cells)
{
    if (!stretch.pose.isResting() || stretch.pose.lift != Pose::noLift)
        return std::nullopt;
    const auto [first, last] = movement.placesTouching(cells);
    const Pose pose = stretch.pose.at(std::clamp(floorDiv(first + last, 2), stretch.pose.x, stretch.last()));
    const double middle = movement.pointOf(pose).x;
    const int row = movement.bodyOf(pose).bottom() - 1;
    return middle > cells.x && middle < cells.right() && row >= cells.y && row < cells.bottom()
               ? std::optional(pose.x)
               : std::nullopt;
}

std::optional<Way> wayToStandIn(const Reach& reach, CellRect cells, Slack slack)
{
    const auto placeOn = [&](int node) {
        return placeIn(reach.graph().movementIn(0), reach.graph().node(node).stretch, cells);
    };
    return Planner(reach, slack)
        .find([&](int node) { return placeOn(node).has_value(); },
              [&](Pilot& pilot, int node) {
                  // A key on the last few steps may cut them short.
                  pilot.walkTo(placeOn(node).value_or(0), 0);
                  return true;
              });
}

bool holdsUpOnLifts(const Reach& reach, CellRect cells)
{
    Planner planner(reach, Slack::Ignored);
    const std::vector<Hop> hops =
        planner.hopsTo([&](int node) { return planner.effortToTouch(node, cells).has_value(); });
    const auto isOnLift = [&](const Hop& hop) {
        return reach.graph().node(hop.node).stretch.pose.lift != Pose::noLift;
    };
    return std::ranges::none_of(hops, isOnLift) || planner.toCells(cells);
}

std::optional<Way> nearestMiss(const Reach& reach, const Stretch& floor)
{
    constexpr std::size_t mostTried = 40;
    MoveGraph& graph = reach.graph();
    const auto gapOf = [&](const Poses& poses) {
        const int x = poses.lanes.nearestTo(
            std::clamp((poses.lanes.first() + poses.lanes.last()) / 2, floor.pose.x, floor.last()));
        return std::pair(x, Cell{std::clamp(x, floor.pose.x, floor.last()) - x, floor.pose.y - poses.pose.y});
    };
    const auto lengthOf = [](Cell gap) { return std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y; };
    std::vector<std::pair<std::int64_t, int>> near;
    for (const int node : reach.nodes())
        if (const Stretch& own = graph.node(node).stretch; reach.verdictOn(node) == Verdict::Reachable &&
                                                           own.pose.isResting() &&
                                                           own.pose.lift == Pose::noLift)
            near.emplace_back(
                lengthOf(gapOf({own.pose, {own.pose.x, own.last()}}).second) * (own.width < 4 ? 2 : 1), node);
    std::ranges::sort(near);
    near.resize(std::min(near.size(), mostTried));
    std::int64_t least = INT64_MAX;
    int from = -1;
    for (const auto& [distance, node] : near) {
        const Movement& movement = graph.movementIn(graph.node(node).phase);
        Flight(movement, Effort::Usual)
            .run(movement.posesOf(graph.node(node).stretch, Effort::Usual, Pose::anyTime),
                 [&, node = node](Poses& poses, bool, int) {
                     if (const std::int64_t length = lengthOf(gapOf(poses).second); length < least)
                         std::tie(least, from) = std::pair(length, node);
                 });
    }
    return Planner(reach, Slack::Measured)
        .find([from](int node) { return node == from; },
              [&](Pilot& pilot, int node) {
                  const auto before = std::ssize(pilot.way().legs);
                  pilot.flyTo(node, Effort::Usual, [&](Poses& poses, bool) {
                      const auto [x, gap] = gapOf(poses);
                      return lengthOf(gap) == least ? LaneSet(x, x) : LaneSet();
                  });
                  Way& way = pilot.way();
                  way.shortfall = gapOf({pilot.pose(), {pilot.pose().x, pilot.pose().x}}).second;
                  way.lastArc = takeOffIn(way, static_cast<int>(before));
                  return true;
              });
}

} // namespace tw::path
