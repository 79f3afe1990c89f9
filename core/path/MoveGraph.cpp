#include "core/path/MoveGraph.h"

#include "core/base/Random.h"

#include <climits>

namespace tw::path {
namespace {

bool overlap(CellRect a, CellRect b)
{
    return !a.intersected(b).isEmpty();
}

} // namespace

std::size_t MoveGraph::Hash::operator()(const Node& node) const
{
    const Pose& pose = node.stretch.pose;
    return scrambled(scrambled(std::uint64_t{static_cast<std::uint32_t>(pose.y)} << 32 |
                               static_cast<std::uint32_t>(pose.x)) +
                     pose.tick + 7919ULL * node.phase + 31ULL * pose.speed + pose.lift);
}

MoveGraph::MoveGraph(Setting setting) : m_setting(std::move(setting))
{
    phaseWith(std::vector<bool>(m_setting.keys.size()));
}

void MoveGraph::update(Setting setting, std::vector<CellRect> changed)
{
    for (const CellRect part : setting.targets.differences(m_setting.targets))
        changed.push_back(part);
    m_setting = std::move(setting);
    if (changed.empty())
        return;
    for (Phase& phase : m_phases)
        phase.movement.reset();
    CellRect all;
    for (const CellRect part : changed)
        all = all.united(part);
    for (Known& known : m_nodes)
        for (std::unique_ptr<Outcome>& outcome : known.outcomes)
            if (outcome && overlap(outcome->bounds, all) &&
                std::ranges::any_of(changed, [&](CellRect part) { return overlap(outcome->bounds, part); }))
                outcome.reset();
}

int MoveGraph::phaseWith(const std::vector<bool>& isOpen)
{
    const auto known = std::ranges::find(m_phases, isOpen, &Phase::isOpen);
    const auto number = static_cast<int>(known - m_phases.begin());
    if (known == m_phases.end()) {
        Phase& phase = m_phases.emplace_back(Phase{isOpen});
        for (std::size_t lock = 0; lock < isOpen.size(); ++lock)
            for (const CellRect key : isOpen[lock] ? std::vector<CellRect>() : m_setting.keys[lock])
                phase.keys.push_back(key.intersected(area()));
        std::erase_if(phase.keys, [](CellRect key) { return key.isEmpty(); });
    }
    return number;
}

const Movement& MoveGraph::movementIn(int phase)
{
    Phase& own = m_phases[phase];
    if (!own.movement)
        own.movement = m_setting.movementWith(own.isOpen);
    return *own.movement;
}

int MoveGraph::phaseAfter(Pose pose, int phase)
{
    if (m_phases[phase].keys.empty())
        return phase;
    const auto isTouched = [body = movementIn(phase).bodyOf(pose).intersected(area())](CellRect key) {
        return overlap(key, body);
    };
    std::vector<bool> isOpen = m_phases[phase].isOpen;
    for (std::size_t lock = 0; lock < isOpen.size(); ++lock)
        isOpen[lock] = isOpen[lock] || std::ranges::any_of(m_setting.keys[lock], isTouched);
    return isOpen == m_phases[phase].isOpen ? phase : phaseWith(isOpen);
}

int MoveGraph::nodeAt(Pose pose, int phase, Effort effort)
{
    phase = phaseAfter(pose, phase);
    const Movement& movement = movementIn(phase);
    // A long floor is cut, so that a change to it stays a small one. A key ends a stretch too.
    const auto [left, right] = movement.placesTouching({0, 0, 1, 1});
    const int longest =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(64, 16 * (right - left)))));
    int lowest = pose.x - floorMod(pose.x, longest);
    int highest = lowest + longest - 1;
    Pose upright = pose;
    upright.isLow = false;
    const CellRect body = m_phases[phase].keys.empty() ? CellRect() : movement.bodyOf(upright);
    for (const CellRect key : m_phases[phase].keys) {
        const auto [first, last] = movement.placesTouching(key);
        if (key.y < body.bottom() && body.y < key.bottom()) {
            lowest = last < pose.x ? std::max(lowest, last + 1) : lowest;
            highest = first > pose.x ? std::min(highest, first - 1) : highest;
        }
    }
    const Node wanted{movement.stretchAt(pose, lowest, highest, effort), phase};
    const auto [found, isNew] = m_indexes.try_emplace(wanted, nodeCount());
    if (isNew)
        m_nodes.push_back({wanted});
    return found->second;
}

void MoveGraph::forEachArrival(Poses& poses, bool isWaypoint, int phase, Effort effort,
                               const std::function<void(int, const LaneSet&)>& visit)
{
    LaneSet arriving = isWaypoint ? poses.lanes : LaneSet();
    if (!isWaypoint && !m_phases[phase].keys.empty()) {
        const CellRect cells = movementIn(phase).cellsUnder(poses);
        for (const CellRect key : m_phases[phase].keys)
            if (const auto [first, last] =
                    overlap(key, cells) ? movementIn(phase).placesTouching(key) : std::pair(1, 0);
                first <= last)
                arriving = arriving | poses.lanes.between(first, last);
    }
    if (arriving.isEmpty())
        return;
    poses.lanes = isWaypoint ? LaneSet() : poses.lanes - arriving;
    // In pixels, a key in mid-air is touched at more places than are worth telling apart.
    if (!isWaypoint && !poses.pose.isResting() && effort != Effort::Generous &&
        !movementIn(phase).isFullyTried())
        arriving = LaneSet(arriving.first(), arriving.first()) | LaneSet(arriving.last(), arriving.last());
    while (!arriving.isEmpty()) {
        const int first = arriving.first();
        const int index = nodeAt(poses.pose.at(first), phase, effort);
        const int last = poses.pose.lift == Pose::noLift ? node(index).stretch.last() : arriving.last();
        visit(index, arriving.between(first, last));
        arriving = arriving.between(last + 1, arriving.last());
    }
}

void MoveGraph::forEachTouch(const Poses& poses, int phase,
                             const std::function<void(Cell, const LaneSet&)>& visit)
{
    m_setting.targets.forEachSet(movementIn(phase).cellsUnder(poses), [&](Cell cell) {
        const auto [first, last] = movementIn(phase).placesTouching(CellRect::of(cell));
        if (const LaneSet touching = poses.lanes.between(first, last); !touching.isEmpty())
            visit(cell, touching);
    });
}

const MoveGraph::Outcome& MoveGraph::outcomeOf(int index, Effort effort)
{
    const int phase = node(index).phase;
    std::unique_ptr<Outcome>& known = m_nodes[index].outcomes[static_cast<int>(effort)];
    if (known)
        return *known;
    const Movement& movement = movementIn(phase);
    const Stretch own = node(index).stretch;
    Outcome outcome;
    bool isOnFoot = false;
    const std::function<void(Cell, const LaneSet&)> touch = [&](Cell cell, const LaneSet&) {
        if (outcome.touched.empty() || outcome.touched.back() != cell)
            outcome.touched.push_back(cell);
    };
    const std::function<void(int, const LaneSet&)> link = [&](int to, const LaneSet& lanes) {
        const auto recent = outcome.links.rbegin() + std::min<std::ptrdiff_t>(std::ssize(outcome.links), 32);
        const auto same =
            std::find_if(outcome.links.rbegin(), recent, [to](const Link& each) { return each.to == to; });
        const int room = isOnFoot ? 0 : std::min(255, lanes.count());
        if (same != recent) {
            same->room = same->room == 0 ? 0 : std::max(same->room, room);
        } else if (to != index) {
            outcome.links.push_back({to, room});
            if (const Stretch& there = node(to).stretch; there.pose.lift == Pose::noLift)
                outcome.bounds =
                    outcome.bounds.united(movement.cellsUnder({there.pose, {there.pose.x, there.last()}}));
        }
    };
    // With the usual effort, a fall past a floor that it could have landed on is soon given up.
    const bool givesUp = effort == Effort::Usual && !movement.isFullyTried() && own.pose.lift == Pose::noLift;
    const int shallow = givesUp ? movement.bodyOf(own.pose).bottom() + 3 : INT_MAX;
    const int middle = own.pose.x + own.width / 2;
    std::array<bool, 2> hasLandedBelow{};
    bool hasFlown = !own.pose.isResting();
    m_work += Flight(movement, effort)
                  .run(movement.posesOf(own, effort, Pose::anyTime), [&](Poses& poses, bool isWaypoint, int) {
                      hasFlown = hasFlown || !poses.pose.isResting();
                      isOnFoot = !hasFlown;
                      const CellRect cells = movement.cellsUnder(poses);
                      outcome.bounds = outcome.bounds.united(cells);
                      if (m_setting.targets.isAnySet(cells))
                          forEachTouch(poses, phase, touch);
                      if (isWaypoint && poses.pose.isResting() && poses.pose.y > own.pose.y) {
                          hasLandedBelow[0] = hasLandedBelow[0] || poses.lanes.first() < middle;
                          hasLandedBelow[1] = hasLandedBelow[1] || poses.lanes.last() >= middle;
                      }
                      if (isWaypoint || !m_phases[phase].keys.empty())
                          forEachArrival(poses, isWaypoint, phase, effort, link);
                      if (cells.bottom() > shallow && !poses.lanes.isEmpty())
                          poses.lanes =
                              poses.lanes.between(hasLandedBelow[0] ? middle : poses.lanes.first(),
                                                  hasLandedBelow[1] ? middle - 1 : poses.lanes.last());
                  });
    std::ranges::sort(outcome.touched, [](Cell a, Cell b) { return a < b; });
    outcome.touched.erase(std::unique(outcome.touched.begin(), outcome.touched.end()), outcome.touched.end());
    // Steps that a wall or a hazard ended are in no pose.
    const CellRect far = movement.bodyOf(own.pose.at(own.pose.x + movement.longestStep()));
    const int side = far.right() - movement.bodyOf(own.pose).right() + 2;
    outcome.bounds = CellRect::fromEdges(outcome.bounds.x - side, outcome.bounds.y - 2,
                                         outcome.bounds.right() + side, outcome.bounds.bottom() + 2);
    known = std::make_unique<Outcome>(std::move(outcome));
    return *known;
}

} // namespace tw::path
