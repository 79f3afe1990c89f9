/// A plain search over every pose of a `Jumper`, which the search over stretches is held against.
#pragma once

#include "core/path/Mobility.h"
#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

#include <deque>
#include <map>
#include <span>
#include <stop_token>

namespace tw::path {

/// Numbers the sets of open locks that a search comes to. In phase 0 all are shut.
class LockPhases {
public:
    /// The jumper has none of the doors.
    LockPhases(Jumper jumper, std::span<const Lock> locks);

    /// With the doors that are shut in that phase. It stays valid.
    const Jumper& jumperIn(int phase) const { return m_phases[phase].jumper; }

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

class EveryPose {
public:
    static constexpr std::size_t mostStates = 1 << 22;

    EveryPose(Jumper jumper, Cell start, const std::stop_token& stop = {})
        : EveryPose(std::move(jumper), start, std::span<const Lock>(), stop)
    {
    }
    /// A door is a wall until the character has touched its key. The jumper has none of the doors.
    EveryPose(Jumper jumper, Cell start, std::span<const Lock> locks, const std::stop_token& stop = {});

    /// False when the search was stopped, or came to `mostStates`.
    bool isComplete() const { return m_isComplete; }
    bool fitsAtStart() const { return !m_states.empty(); }

    /// The cells that it can come to stand in, on ladders too, and all that its body can touch alive.
    const BitGrid& stood() const { return m_stood; }
    const BitGrid& touched() const { return m_touched; }
    /// The cells that it can stand in, with some set of keys, but then never touch one of `targets`.
    BitGrid strandedFrom(const BitGrid& targets) const;

private:
    static constexpr int none = -1;

    struct State {
        Pose pose;
        int phase = 0;
        int parent = 0;
        int lastLink = none;
    };
    /// A step into a state. Those into the same one form a chain, from its `lastLink` back.
    struct Link {
        int from = 0;
        int before = none;
    };

    void add(Pose pose, int phase, int parent);
    /// The one that holds the pose's state, or the empty one that would.
    std::size_t slotOf(Pose pose, int phase) const;
    /// Nothing for a pose between two cells or in the air.
    std::optional<Cell> cellStoodIn(Pose pose) const;

    Jumper m_jumper;
    std::vector<State> m_states;
    /// A hash table of indexes into `m_states`. Its size is a power of two, and it is at most half full.
    std::vector<int> m_slots = std::vector(256, none);
    std::vector<Link> m_links;
    bool m_isComplete = true;
    BitGrid m_stood;
    BitGrid m_touched;
};

} // namespace tw::path
