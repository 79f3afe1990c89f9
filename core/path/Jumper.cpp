#include "core/path/Jumper.h"

namespace tw::path {

// A full jump peaks a quarter of a cell above the highest ledge, and lasts two steps for each cell of the
// gap.
Jumper::Jumper(CellRect area, KindAt kindAt, Character character)
    : m_area(area), m_kindAt(std::move(kindAt)), m_character(character),
      m_rise(std::max(1, character.jumpDistance)), m_unit(4 * m_rise * m_rise),
      m_gravity(4 * character.jumpHeight + 1)
{
}

Jumper Jumper::withWalls(std::vector<CellRect> walls) const
{
    Jumper other = *this;
    other.m_walls = std::move(walls);
    return other;
}

int Jumper::kindsOf(Cell cell) const
{
    const bool isWall = std::ranges::any_of(m_walls, [cell](CellRect wall) { return wall.contains(cell); });
    return m_kindAt(cell) | (isWall ? Solid : 0);
}

int Jumper::kindsIn(int x, int top, int bottom) const
{
    const CellRect cells =
        CellRect::fromEdges(floorDiv(x, 2), top, floorDiv(x + 1, 2) + m_character.size.width, bottom + 1);
    const CellRect inside = cells.intersected(m_area);
    int kinds = cells.x < m_area.x || cells.right() > m_area.right() ? Solid : 0;
    for (int row = inside.y; row < inside.bottom(); ++row)
        for (int column = inside.x; column < inside.right(); ++column)
            kinds |= m_kindAt({column, row});
    for (const CellRect wall : m_walls)
        kinds |= wall.intersected(inside).isEmpty() ? 0 : Solid;
    return kinds;
}

int Jumper::kindsAround(Pose pose, int ahead) const
{
    const CellRect body = bodyOf(pose);
    return kindsIn(pose.x + ahead, body.y, body.bottom() - 1);
}

/// Under `row`. The top of a ladder bears like a platform.
bool Jumper::hasFloor(int x, int row) const
{
    const int below = kindsIn(x, row + 1, row + 1);
    return (below & (Solid | OneWay)) != 0 || ((below & Ladder) != 0 && (kindsIn(x, row, row) & Ladder) == 0);
}

bool Jumper::isHeld(int x, int row) const
{
    if (hasFloor(x, row))
        return (kindsIn(x, row + 1, row + 1) & Hazard) == 0;
    return x % 2 == 0 && (kindsIn(x, row, row) & Ladder) != 0;
}

/// Of the feet, from the area's top.
int Jumper::levelOf(Pose pose) const
{
    return pose.isResting() ? (pose.y + 1 - m_area.y) * m_unit : pose.y + m_gravity * pose.tick * pose.tick;
}

CellRect Jumper::bodyOf(Pose pose) const
{
    const int level = levelOf(pose);
    return CellRect::fromEdges(
        floorDiv(pose.x, 2), m_area.y + floorDiv(level, m_unit) - m_character.size.height,
        floorDiv(pose.x + 1, 2) + m_character.size.width, m_area.y + floorDiv(level - 1, m_unit) + 1);
}

Cell Jumper::feetOf(Pose pose, int parts) const
{
    return {(pose.x + m_character.size.width) * (parts / 2),
            m_area.y * parts + static_cast<int>(std::int64_t{levelOf(pose)} * parts / m_unit)};
}

Pose Jumper::settled(int x, int row) const
{
    return isHeld(x, row) ? Pose{x, row} : Pose{x, levelOf({x, row}), 0};
}

std::optional<Pose> Jumper::poseIn(Cell cell) const
{
    return m_area.contains(cell) && isFree(2 * cell.x, cell.y) ? std::optional(settled(2 * cell.x, cell.y))
                                                               : std::nullopt;
}

Pose Jumper::takingOff(Pose pose, Move::Leap leap) const
{
    const int steps = leap == Move::Jump ? m_rise : leap == Move::Hop ? (m_rise + 1) / 2 : 0;
    return {pose.x, levelOf(pose) - m_gravity * steps * steps, -steps};
}

std::optional<Pose> Jumper::pulled(Pose pose, Cell way) const
{
    const Pose next{pose.x + way.x, levelOf(pose) + way.y * m_unit / 2, 0};
    return (kindsAround(next) & (Solid | Hazard)) == 0 ? std::optional(next) : std::nullopt;
}

std::optional<Pose> Jumper::walk(Pose pose, Cell way) const
{
    const auto isOnLadder = [&](int row) {
        return pose.x % 2 == 0 && (kindsIn(pose.x, row, row) & Ladder) != 0;
    };
    const bool climbs =
        way.y < 0 ? isOnLadder(pose.y) : way.y > 0 && (isOnLadder(pose.y + 1) || !hasFloor(pose.x, pose.y));
    if (climbs && isFree(pose.x, pose.y + way.y))
        return settled(pose.x, pose.y + way.y);
    const int kinds = kindsAround(pose, way.x);
    if ((kinds & Hazard) != 0)
        return std::nullopt;
    return (kinds & Solid) != 0 ? pose : settled(pose.x + way.x, pose.y);
}

std::optional<Pose> Jumper::fly(Pose pose, Cell way, bool& passesLadder) const
{
    const int from = levelOf(pose);
    const int to = levelOf({0, pose.y, pose.tick + 1});
    // Without any jump distance it steers only from the peak on, or it would get over a gap of one cell.
    const bool isRooted = m_character.jumpDistance == 0 && (pose.tick < 0 || from % m_unit == 0);
    const int ahead = way.x == 0 ? 0 : isRooted ? Solid : kindsAround(pose, way.x);
    if ((ahead & Hazard) != 0)
        return std::nullopt;
    const int x = pose.x + ((ahead & Solid) != 0 ? 0 : way.x);
    const int sign = to < from ? -1 : 1;
    // Each grid line that the feet come to, with `row` just above it.
    for (int line = sign > 0 ? floorDiv(from - 1, m_unit) + 1 : floorDiv(from, m_unit);
         line * m_unit * sign <= to * sign; line += sign) {
        const int row = m_area.y + line - 1;
        if (row >= m_area.bottom())
            return std::nullopt;
        const bool isOverFloor = hasFloor(x, row);
        if (isHeld(x, row)) {
            passesLadder = passesLadder || !isOverFloor;
            if (isOverFloor ? sign > 0 : way.y < 0)
                return Pose{x, row};
        }
        // Pressing against a wall, it slips into an opening as it passes.
        if (const int beside = pose.x + way.x; beside != x && m_character.jumpDistance > 0 &&
                                               isFree(beside, row) && hasFloor(beside, row) &&
                                               isHeld(beside, row))
            return Pose{beside, row};
        if (sign > 0 && isOverFloor)
            return std::nullopt;
        if (line * m_unit == to)
            break;
        const int entered = sign > 0 ? row + 1 : row - m_character.size.height;
        if (const int kinds = kindsIn(x, entered, entered); (kinds & (Solid | Hazard)) != 0)
            return (kinds & Hazard) != 0 ? std::nullopt : std::optional(Pose{x, line * m_unit, 0});
    }
    return Pose{x, pose.y, pose.tick + 1};
}

std::optional<Pose> Jumper::step(Pose pose, Move move) const
{
    bool passesLadder = false;
    if (!pose.isResting())
        return fly(pose, move.way, passesLadder);
    // What it stood on may be gone.
    if (!isHeld(pose.x, pose.y))
        return takingOff(pose, Move::None);
    return move.leap == Move::None ? walk(pose, move.way)
                                   : fly(takingOff(pose, move.leap), move.way, passesLadder);
}

void Jumper::forEachStep(Pose pose, const std::function<void(Move, Pose)>& visit) const
{
    const auto offer = [&](Move move, std::optional<Pose> next) {
        if (next && *next != pose)
            visit(move, *next);
    };
    const auto offerFlights = [&](Pose from, Move::Leap leap) {
        for (const int side : {0, -1, 1}) {
            bool passesLadder = false;
            offer({{side, 0}, leap}, fly(from, {side, 0}, passesLadder));
            if (passesLadder)
                offer({{side, -1}, leap}, fly(from, {side, -1}, passesLadder));
        }
    };
    if (!pose.isResting())
        return offerFlights(pose, Move::None);
    if (!isHeld(pose.x, pose.y))
        return offer({}, step(pose, {}));
    for (const Cell way : {Cell{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
        offer({way}, walk(pose, way));
    for (const Move::Leap leap : {Move::Jump, Move::Hop})
        offerFlights(takingOff(pose, leap), leap);
}

} // namespace tw::path
