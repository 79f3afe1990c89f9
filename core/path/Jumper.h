/// How a character moves in whole cells. In each step it may move half a cell sideways, on the ground or in
/// the air, and then rises or falls along a parabola until a ceiling or a floor stops it.
#pragma once

#include "core/path/Pose.h"
#include "core/sight/Geometry.h"

#include <functional>
#include <optional>
#include <vector>

namespace tw::path {

/// In cells.
struct Character {
    static constexpr int most = 64;

    CellSize size{1, 1};
    /// The highest ledge, and the widest level gap, that it clears.
    int jumpHeight = 3;
    int jumpDistance = 4;

    friend bool operator==(const Character&, const Character&) = default;
};

class Jumper {
public:
    enum Kind { Solid = 1, OneWay = 2, Ladder = 4, Hazard = 8 };
    using KindAt = std::function<int(Cell)>;

    /// The area's sides are walls, its top is open, and a fall out of its bottom is fatal.
    Jumper(CellRect area, KindAt kindAt, Character character);
    [[nodiscard]] Jumper withWalls(std::vector<CellRect> walls) const;

    CellRect area() const { return m_area; }
    const Character& character() const { return m_character; }
    /// Of one cell of the area, with the walls.
    int kindsOf(Cell cell) const;
    /// A character is known by the bottom-left cell of its body. It rests there, or begins to fall.
    std::optional<Pose> poseIn(Cell cell) const;
    bool canStandIn(Cell cell) const { return isFree(2 * cell.x, cell.y) && isHeld(2 * cell.x, cell.y); }
    CellRect bodyOf(Pose pose) const;
    /// The middle of its feet, in that many parts of a cell.
    Cell feetOf(Pose pose, int parts) const;
    /// The same in cells, for drawing.
    sight::Point pointOf(Pose pose) const
    {
        return {(pose.x + m_character.size.width) / 2.0, m_area.y + 1.0 * levelOf(pose) / m_unit};
    }
    /// Of all that the body would cover that many half cells further on.
    int kindsAround(Pose pose, int ahead = 0) const;

    /// Nothing when the move is fatal.
    std::optional<Pose> step(Pose pose, Move move) const;
    /// Visits every pose that one step leads to, with a move that does.
    void forEachStep(Pose pose, const std::function<void(Move, Pose)>& visit) const;
    /// Half a cell that way, on a rope; nothing when something is in the way.
    std::optional<Pose> pulled(Pose pose, Cell way) const;
    /// Also in mid-air.
    Pose takingOff(Pose pose, Move::Leap leap) const;

private:
    friend class CellMovement;

    int kindsIn(int x, int top, int bottom) const;
    bool isFree(int x, int row) const
    {
        return (kindsIn(x, row + 1 - m_character.size.height, row) & (Solid | Hazard)) == 0;
    }
    bool hasFloor(int x, int row) const;
    bool isHeld(int x, int row) const;
    int levelOf(Pose pose) const;
    Pose settled(int x, int row) const;
    std::optional<Pose> walk(Pose pose, Cell way) const;
    std::optional<Pose> fly(Pose pose, Cell way, bool& passesLadder) const;

    CellRect m_area;
    KindAt m_kindAt;
    std::vector<CellRect> m_walls;
    Character m_character;
    /// The steps that a full jump rises for, the height of a cell, and how far the first step of a fall
    /// drops.
    int m_rise;
    int m_unit;
    int m_gravity;
};

} // namespace tw::path
