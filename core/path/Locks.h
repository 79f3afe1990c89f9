/// Keys and the doors that they open, for searches in a side view.
#pragma once

#include "core/path/Jumper.h"

#include <deque>
#include <map>
#include <span>
#include <string>

namespace tw::path {

/// Touching any of its keys opens all its doors.
struct Lock {
    std::vector<CellRect> keys;
    std::vector<CellRect> doors;
};

/// Pairs keys with doors by the names of their locks.
class Locks {
public:
    void addKey(const std::string& name, CellRect cells) { named(name).keys.push_back(cells); }
    void addDoor(const std::string& name, CellRect cells) { named(name).doors.push_back(cells); }
    std::span<const Lock> all() const { return m_locks; }

private:
    Lock& named(const std::string& name);

    std::vector<Lock> m_locks;
    std::map<std::string, std::size_t> m_indexes;
};

/// Numbers the sets of open locks that a search comes to. In phase 0 all are shut.
class LockPhases {
public:
    /// The jumper has none of the doors.
    LockPhases(Jumper jumper, std::span<const Lock> locks);

    /// With the doors that are shut in that phase. It stays valid.
    const Jumper& jumperIn(int phase) const { return m_phases[phase].jumper; }
    int openLocksIn(int phase) const;
    /// After taking the keys that the pose touches.
    int after(int phase, Pose pose);

private:
    struct Phase {
        std::vector<bool> isOpen;
        Jumper jumper;
    };

    int phaseWith(const std::vector<bool>& isOpen);

    Jumper m_jumper;
    /// Those that have doors.
    std::vector<Lock> m_locks;
    std::deque<Phase> m_phases;
    std::map<std::vector<bool>, int> m_numbers;
};

} // namespace tw::path
