#include "core/path/Jumps.h"

#include "core/base/Random.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace tw::path {
namespace {

/// The same jumper, but it asks what a cell is only once. For one thread.
Jumper remembering(const Jumper& jumper)
{
    constexpr std::uint8_t unknown = 0xFF;
    const CellRect area = jumper.area();
    return {area,
            [&jumper, area,
             known = std::make_shared<std::vector<std::uint8_t>>(area.area(), unknown)](Cell cell) {
                std::uint8_t& kinds =
                    (*known)[static_cast<std::size_t>(cell.y - area.y) * area.width + cell.x - area.x];
                if (kinds == unknown)
                    kinds = static_cast<std::uint8_t>(jumper.kindsOf(cell));
                return int{kinds};
            },
            jumper.character()};
}

} // namespace

JumpGraph::JumpGraph(Jumper jumper, Cell start, std::span<const Lock> locks, const std::stop_token& stop)
    : m_jumper(std::move(jumper)), m_stood(m_jumper.area()), m_touched(m_jumper.area())
{
    LockPhases phases(remembering(m_jumper), locks);
    if (const std::optional<Pose> first = phases.jumperIn(0).poseIn(start))
        add(*first, phases.after(0, *first), 0);
    for (int current = 0; current < std::ssize(m_states) && m_isComplete; ++current) {
        const State state = m_states[current];
        phases.jumperIn(state.phase).forEachStep(state.pose, [&](Move, Pose next) {
            add(next, phases.after(state.phase, next), current);
        });
        m_isComplete = m_states.size() <= mostStates && !stop.stop_requested();
    }
}

std::optional<Cell> JumpGraph::cellStoodIn(Pose pose) const
{
    const Cell cell{pose.x / 2, pose.y};
    if (pose.isResting() && pose.x % 2 == 0 && m_jumper.area().contains(cell))
        return cell;
    return std::nullopt;
}

std::size_t JumpGraph::slotOf(Pose pose, int phase) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = (scrambled(pose.key()) + scrambled(phase)) & mask;
    while (m_slots[slot] != none &&
           (m_states[m_slots[slot]].pose != pose || m_states[m_slots[slot]].phase != phase))
        slot = (slot + 1) & mask;
    return slot;
}

void JumpGraph::add(Pose pose, int phase, int parent)
{
    if (2 * m_states.size() >= m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), none);
        for (int i = 0; i < std::ssize(m_states); ++i)
            m_slots[slotOf(m_states[i].pose, m_states[i].phase)] = i;
    }
    int& index = m_slots[slotOf(pose, phase)];
    const bool isNew = index == none;
    if (isNew) {
        index = static_cast<int>(m_states.size());
        m_states.push_back({pose, phase, parent});
    }
    m_links.push_back({parent, std::exchange(m_states[index].lastLink, static_cast<int>(m_links.size()))});
    if (!isNew)
        return;
    m_touched.fill(m_jumper.bodyOf(pose));
    if (const std::optional<Cell> cell = cellStoodIn(pose))
        m_stood.set(*cell);
}

BitGrid JumpGraph::strandedFrom(const BitGrid& targets) const
{
    std::vector<bool> getsThere(m_states.size());
    std::vector<int> waiting;
    const auto mark = [&](int index) {
        if (!getsThere[index])
            waiting.push_back(index);
        getsThere[index] = true;
    };
    for (int i = 0; i < std::ssize(m_states); ++i)
        targets.forEachSet(m_jumper.bodyOf(m_states[i].pose), [&](Cell) { mark(i); });
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        for (int link = m_states[index].lastLink; link != none; link = m_links[link].before)
            mark(m_links[link].from);
    }
    BitGrid stranded(m_stood.area());
    for (int i = 0; i < std::ssize(m_states); ++i)
        if (const std::optional<Cell> cell = cellStoodIn(m_states[i].pose); cell && !getsThere[i])
            stranded.set(*cell);
    return stranded;
}

std::vector<sight::Point> JumpGraph::routeTo(Cell cell) const
{
    std::vector<sight::Point> points;
    if (!m_stood.at(cell))
        return points;
    // States are in the order of their distance from the start.
    const auto first = std::ranges::find(m_states, Pose{2 * cell.x, cell.y}, &State::pose);
    for (auto index = static_cast<int>(first - m_states.begin()); index >= 0;
         index = index == 0 ? -1 : m_states[index].parent)
        points.push_back(m_jumper.pointOf(m_states[index].pose));
    std::ranges::reverse(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

} // namespace tw::path
