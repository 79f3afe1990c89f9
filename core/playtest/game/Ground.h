/// The stage with its doors as they are now, and how things move over it.
#pragma once

#include "core/playtest/game/Thing.h"

namespace tw::sim {

class Ground {
public:
    Ground(std::shared_ptr<const Stage> stage, const std::vector<CellRect>& shutDoors);

    const Stage& stage() const { return *m_stage; }
    const std::shared_ptr<const Stage>& sharedStage() const { return m_stage; }
    const BitGrid& walls() const { return m_walls; }
    const BitGrid& opaque() const { return m_opaque; }
    const path::Jumper& jumperOf(const Thing& thing) const
    {
        return thing.kind == Kind::Enemy ? m_small : m_jumper;
    }

    bool isClear(Vec from, Vec to) const;
    /// Lit as the stealth view means it: to two thirds.
    bool isLit(Vec place) const;
    bool isHarmful(Cell cell) const { return (m_stage->kindAt(cell) & path::Jumper::Hazard) != 0; }
    bool canStandIn(Cell cell) const
    {
        return m_stage->isSideView ? m_jumper.canStandIn(cell) : !m_walls.isSolid(cell);
    }
    /// Whether it is in a side view and does not fly.
    bool jumps(const Thing& thing) const;
    bool isSettled(const Thing& thing) const
    {
        return !thing.anchor && (!jumps(thing) || (thing.beat == 0 && thing.pose.isResting()));
    }
    /// By the measure of `map check`: the cells of its body after a step, or the one under its middle.
    CellRect reachOf(const Thing& thing) const;
    Cell cellOf(const Thing& thing) const;

    /// Puts it in that cell, or the nearest one where it fits.
    void place(Thing& thing, Cell cell) const;
    bool fits(const Thing& thing) const;
    /// One tick. `speed` is in cells a second. Returns false when the move is fatal.
    bool move(Thing& thing, Buttons buttons, int speed) const;

private:
    const BitGrid& barrierFor(const Thing& thing) const;
    Vec middleOf(const Thing& thing) const;
    void walk(Thing& thing, Cell way, int speed) const;
    void throwHook(Thing& thing, Cell way) const;
    path::Pose reelIn(Thing& thing, Vec anchor) const;
    bool beginStep(Thing& thing, Buttons buttons) const;

    std::shared_ptr<const Stage> m_stage;
    BitGrid m_walls;
    BitGrid m_opaque;
    path::Jumper m_jumper;
    path::Jumper m_small;
};

} // namespace tw::sim
