/// A way through a side view that takes keys in an order that works: there may be no way back from one.
#pragma once

#include "core/path/Locks.h"

#include <span>
#include <stop_token>

namespace tw::path {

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
