#include "tests/support/EveryPose.h"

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

EveryPose::EveryPose(Jumper jumper, Cell start, std::span<const Lock> locks, const std::stop_token& stop)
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

std::optional<Cell> EveryPose::cellStoodIn(Pose pose) const
{
    const Cell cell{pose.x / 2, pose.y};
    if (pose.isResting() && pose.x % 2 == 0 && m_jumper.area().contains(cell))
        return cell;
    return std::nullopt;
}

std::size_t EveryPose::slotOf(Pose pose, int phase) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = (scrambled(pose.key()) + scrambled(phase)) & mask;
    while (m_slots[slot] != none &&
           (m_states[m_slots[slot]].pose != pose || m_states[m_slots[slot]].phase != phase))
        slot = (slot + 1) & mask;
    return slot;
}

void EveryPose::add(Pose pose, int phase, int parent)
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

BitGrid EveryPose::strandedFrom(const BitGrid& targets) const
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

LockPhases::LockPhases(Jumper jumper, std::span<const Lock> locks) : m_jumper(std::move(jumper))
{
    for (const Lock& lock : locks)
        if (!lock.doors.empty())
            m_locks.push_back(lock);
    phaseWith(std::vector<bool>(m_locks.size()));
}

int LockPhases::after(int phase, Pose pose)
{
    if (m_locks.empty())
        return phase;
    const auto isTouched = [body = m_jumper.bodyOf(pose).intersected(m_jumper.area())](CellRect key) {
        return !key.intersected(body).isEmpty();
    };
    for (std::size_t i = 0; i < m_locks.size(); ++i) {
        if (!m_phases[phase].isOpen[i] && std::ranges::any_of(m_locks[i].keys, isTouched)) {
            std::vector<bool> isOpen = m_phases[phase].isOpen;
            isOpen[i] = true;
            phase = phaseWith(isOpen);
        }
    }
    return phase;
}

int LockPhases::phaseWith(const std::vector<bool>& isOpen)
{
    const auto [found, isNew] = m_numbers.try_emplace(isOpen, static_cast<int>(m_phases.size()));
    if (isNew) {
        std::vector<CellRect> shut;
        for (std::size_t i = 0; i < m_locks.size(); ++i)
            if (!isOpen[i])
                shut.insert(shut.end(), m_locks[i].doors.begin(), m_locks[i].doors.end());
        m_phases.push_back({isOpen, m_jumper.withWalls(shut)});
    }
    return found->second;
}

} // namespace tw::path
