/// All that can happen from one stretch until the next, for every way of steering at once.
#pragma once

#include "core/path/Movement.h"

namespace tw::path {

class Flight {
public:
    /// Is shown all poses once, with a number for `legsTo`. The flight goes on with those that it leaves,
    /// unless they are waypoints.
    using Watch = std::function<void(Poses& poses, bool isWaypoint, int number)>;

    Flight(const Movement& movement, Effort effort, bool keepsRecord = false)
        : m_movement(movement), m_effort(effort), m_keepsRecord(keepsRecord)
    {
    }

    /// Returns how many sets of poses it went through.
    int run(std::vector<Poses> starts, const Watch& watch);
    /// With a record: from a start to one of the poses that were shown, which is returned too. It steers as
    /// little as it can.
    std::pair<std::vector<Leg>, Pose> legsTo(int number, int x) const;

private:
    struct Cause {
        int from = 0;
        Move move;
    };
    struct Entry {
        Poses poses;
        std::vector<Cause> causes = {};
    };
    struct Record {
        Entry entry;
        /// Those that the watch left.
        LaneSet goesOn = {};
    };

    std::optional<std::pair<int, Leg>> legBefore(const Entry& entry, int x, int aim) const;

    const Movement& m_movement;
    Effort m_effort;
    bool m_keepsRecord;
    std::vector<Record> m_record;
};

} // namespace tw::path
