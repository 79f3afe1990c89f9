/// The stage with its doors as they are now, and how things move over it.
#pragma once

#include "core/playtest/game/Entity.h"

namespace tw::game {

class Ground {
public:
    Ground(std::shared_ptr<const Stage> stage, const std::vector<CellRect>& shutDoors,
           const std::set<std::string>& openLocks);

    const Stage& stage() const { return *m_stage; }
    const std::shared_ptr<const Stage>& sharedStage() const { return m_stage; }
    const BitGrid& walls() const { return m_walls; }
    const BitGrid& opaque() const { return m_opaque; }
    const path::Jumper& jumperOf(const Entity& entity) const
    {
        return entity.kind == Kind::Enemy ? m_small : m_jumper;
    }

    /// That of the player and the companion in a side view.
    const std::shared_ptr<const path::Movement>& movement() const { return m_movement; }
    /// Foes always move in whole cells.
    bool isInPixels(const Entity& entity) const
    {
        return m_stage->isSideView && m_stage->mobility.scenery && entity.isHero();
    }

    bool isClear(Vec from, Vec to) const;
    /// Lit as the stealth view means it: to two thirds.
    bool isLit(Vec place) const;
    bool isHarmful(Cell cell) const { return (m_stage->mobility.kindAt(cell) & path::Jumper::Hazard) != 0; }
    bool canStandIn(Cell cell) const
    {
        return m_stage->isSideView ? m_jumper.canStandIn(cell) : !m_walls.isSolid(cell);
    }
    /// Whether it is in a side view and does not fly.
    bool jumps(const Entity& entity) const;
    bool isSettled(const Entity& entity) const
    {
        return !entity.anchor && (!jumps(entity) || (entity.beat == 0 && entity.pose.isResting()));
    }
    /// By the measure of `map check`: the cells of its body after a step, or the one under its middle.
    CellRect reachOf(const Entity& entity) const;
    Cell cellOf(const Entity& entity) const;

    /// Puts it in that cell, or the nearest one where it fits.
    void place(Entity& entity, Cell cell) const;
    bool fits(const Entity& entity) const;
    /// One tick. `speed` is in cells a second. Returns false when the move is fatal.
    bool move(Entity& entity, Buttons buttons, int speed) const;

private:
    const BitGrid& barrierFor(const Entity& entity) const;
    Vec middleOf(const Entity& entity) const;
    void walk(Entity& entity, Cell way, int speed) const;
    void throwHook(Entity& entity, Cell way) const;
    path::Pose reelIn(Entity& entity, Vec anchor) const;
    bool beginStep(Entity& entity, Buttons buttons) const;
    bool stepInPixels(Entity& entity, Buttons buttons) const;
    const path::Movement& movementOf(const Entity& entity) const
    {
        return entity.kind == Kind::Enemy ? *m_smallMovement
               : entity.isHero()          ? *m_movement
                                          : *m_guardMovement;
    }

    std::shared_ptr<const Stage> m_stage;
    BitGrid m_walls;
    BitGrid m_opaque;
    path::Jumper m_jumper;
    path::Jumper m_small;
    std::shared_ptr<const path::Movement> m_movement;
    std::shared_ptr<const path::Movement> m_guardMovement;
    std::shared_ptr<const path::Movement> m_smallMovement;
};

} // namespace tw::game
