#include "core/path/Jumps.h"

#include "core/base/Random.h"

#include <utility>

namespace tw::path {
namespace {

/// The same jumper, but it asks what a cell is only once. For one thread.
Jumper remembering(const Jumper& jumper)
{
    constexpr std::uint8_t unknown = 0xFF;
    const CellRect area = jumper.area();
    return {area,
            [&jumper, area, known = std::vector(area.area(), unknown)](Cell cell) mutable {
                std::uint8_t& kinds =
                    known[static_cast<std::size_t>(cell.y - area.y) * area.width + cell.x - area.x];
                if (kinds == unknown)
                    kinds = static_cast<std::uint8_t>(jumper.kindsOf(cell));
                return int{kinds};
            },
            jumper.character()};
}

} // namespace

JumpGraph::JumpGraph(Jumper jumper, Cell start, const std::stop_token& stop)
    : m_jumper(std::move(jumper)), m_stood(m_jumper.area()), m_touched(m_jumper.area())
{
    const Jumper quick = remembering(m_jumper);
    if (const std::optional<Pose> first = quick.poseIn(start))
        add(*first, 0);
    for (int current = 0; current < std::ssize(m_states) && m_isComplete; ++current) {
        quick.forEachStep(m_states[current].pose, [&](Move, Pose next) { add(next, current); });
        m_isComplete = m_states.size() <= mostStates && !stop.stop_requested();
    }
}

std::size_t JumpGraph::slotOf(Pose pose) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = scrambled(pose.key()) & mask;
    while (m_slots[slot] != none && m_states[m_slots[slot]].pose != pose)
        slot = (slot + 1) & mask;
    return slot;
}

void JumpGraph::add(Pose pose, int parent)
{
    if (2 * m_states.size() >= m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), none);
        for (int i = 0; i < std::ssize(m_states); ++i)
            m_slots[slotOf(m_states[i].pose)] = i;
    }
    int& index = m_slots[slotOf(pose)];
    const bool isNew = index == none;
    if (isNew) {
        index = static_cast<int>(m_states.size());
        m_states.push_back({pose, parent});
    }
    m_links.push_back({parent, std::exchange(m_states[index].lastLink, static_cast<int>(m_links.size()))});
    if (!isNew)
        return;
    m_touched.fill(m_jumper.bodyOf(pose));
    if (const Cell cell{pose.x / 2, pose.y};
        pose.isResting() && pose.x % 2 == 0 && m_jumper.area().contains(cell))
        m_stood.set(cell);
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
    m_stood.forEachSet(m_stood.area(), [&](Cell cell) { stranded.set(cell, !getsThere[indexOf(cell)]); });
    return stranded;
}

std::vector<sight::Point> JumpGraph::routeTo(Cell cell) const
{
    std::vector<sight::Point> points;
    for (int index = m_stood.at(cell) ? indexOf(cell) : -1; index >= 0;
         index = index == 0 ? -1 : m_states[index].parent)
        points.push_back(m_jumper.pointOf(m_states[index].pose));
    std::ranges::reverse(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

} // namespace tw::path
