/// Plays a row of stretches through, step by step, as a player would.
#pragma once

#include "core/path/Way.h"

namespace tw::path {

class Pilot {
public:
    /// Of the poses that a flight shows, those that are wanted. It takes away those that end the flight.
    using Aim = std::function<LaneSet(Poses&, bool isWaypoint)>;

    Pilot(MoveGraph& graph, Pose start);

    Pose pose() const { return m_pose; }
    int phase() const { return m_phase; }
    Way& way() { return m_way; }

    /// Holds one key for as long as that leads along those nodes, also over edges. Returns the index of the
    /// last that it came to.
    std::size_t runAlong(std::span<const int> nodes);
    /// By holding one key, if that touches those cells without leaving the ground.
    bool walkInto(CellRect cells);
    /// Along its stretch, and then waits for that clock. On a lift, `x` is where it is to be by then.
    bool walkTo(int x, int clock);
    /// From the node that it is in. It waits for lifts. False where no flight gets there.
    bool flyTo(int node, Effort effort, const Aim& aim);

private:
    bool take(Move move);
    bool standStill();

    std::optional<std::vector<Leg>> plan(int node, Effort effort, int clock, const Aim& aim) const;
    bool follow(const std::vector<Leg>& legs);

    MoveGraph& m_graph;
    Pose m_pose;
    int m_phase = 0;
    Way m_way;
};

} // namespace tw::path
