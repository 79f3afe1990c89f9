#include "core/path/Locks.h"

#include <algorithm>

namespace tw::path {

Lock& Locks::named(const std::string& name)
{
    const auto [found, isNew] = m_indexes.try_emplace(name, m_locks.size());
    return isNew ? m_locks.emplace_back() : m_locks[found->second];
}

LockPhases::LockPhases(Jumper jumper, std::span<const Lock> locks) : m_jumper(std::move(jumper))
{
    for (const Lock& lock : locks)
        if (!lock.doors.empty())
            m_locks.push_back(lock);
    phaseWith(std::vector<bool>(m_locks.size()));
}

int LockPhases::openLocksIn(int phase) const
{
    const std::vector<bool>& isOpen = m_phases[phase].isOpen;
    return static_cast<int>(std::count(isOpen.begin(), isOpen.end(), true));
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
