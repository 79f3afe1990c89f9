/// A `Jumper`'s steps, for many places at once.
#pragma once

#include "core/path/BitPlanes.h"
#include "core/path/Jumper.h"
#include "core/path/Movement.h"

namespace tw::path {

class CellMovement : public Movement {
public:
    explicit CellMovement(Jumper jumper);

    std::optional<Pose> step(Pose pose, Move move) const override { return m_jumper.step(pose, move); }
    std::optional<Pose> poseIn(Cell cell) const override { return m_jumper.poseIn(cell); }
    CellRect bodyOf(Pose pose) const override { return m_jumper.bodyOf(pose); }
    sight::Point pointOf(Pose pose) const override { return m_jumper.pointOf(pose); }
    CellRect cellsUnder(const Poses& poses) const override;
    std::pair<int, int> placesTouching(CellRect cells) const override
    {
        return {2 * (cells.x - m_jumper.character().size.width) + 1, 2 * cells.right() - 1};
    }
    int longestStep() const override { return 1; }
    bool isFullyTried() const override { return true; }
    Stretch stretchAt(Pose pose, int lowest, int highest, Effort effort) const override;
    void branch(const Poses& from, Effort effort, const Visit& visit) const override;

private:
    void paint(BitPlanes::Square& square) const;
    Word kindIn(int plane, int index, int top, int bottom) const;
    Word isFree(int index, int row) const;
    Word hasFloor(int index, int row) const;
    Word isHeld(int index, int row) const;
    void fly(Pose pose, const LaneSet& from, Move::Leap leap, const Visit& visit) const;

    Jumper m_jumper;
    BitPlanes m_planes;
};

} // namespace tw::path
