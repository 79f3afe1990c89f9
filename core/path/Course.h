/// A way through a side view that takes keys in an order that works: there may be no way back from one.
#pragma once

#include "core/path/Jumper.h"

#include <map>
#include <span>
#include <stop_token>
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

struct Course {
    struct Leg {
        Pose from;
        Move move;
    };

    std::vector<Leg> legs;
    bool isFound = false;
    /// False when the search gave up.
    bool isComplete = true;
};

/// The jumper has none of the doors. It tries no more than `mostStates` poses.
Course findCourse(const Jumper& jumper, std::span<const Lock> locks, Pose from,
                  const std::function<bool(Pose)>& isGoal, std::size_t mostStates,
                  const std::stop_token& stop = {});

} // namespace tw::path
