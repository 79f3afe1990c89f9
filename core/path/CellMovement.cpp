#include "core/path/CellMovement.h"

namespace tw::path {
namespace {

/// In the order of the bits of `Jumper::Kind`.
enum CellPlane { SolidCells, OneWayCells, LadderCells, HazardCells };

} // namespace

CellMovement::CellMovement(Jumper jumper)
    : m_jumper(std::move(jumper)),
      m_planes({2 * m_jumper.area().x, m_jumper.area().y, 2 * m_jumper.area().width, m_jumper.area().height},
               [this](BitPlanes::Square& square) { paint(square); })
{
}

/// A bit tells whether a body of one row would cover that kind there.
void CellMovement::paint(BitPlanes::Square& square) const
{
    const CellRect area = m_jumper.area();
    const CellRect part = square.area();
    const auto put = [&](int kinds, CellRect cells) {
        const auto [first, last] = placesTouching(cells);
        for (int plane = 0; kinds >> plane != 0; ++plane)
            if ((kinds >> plane & 1) != 0)
                square.fill(plane, CellRect::fromEdges(first, cells.y, last + 1, cells.bottom()));
    };
    const CellRect cells = area.intersected({part.x / 2, part.y, 33 + m_jumper.character().size.width, 64});
    for (Cell cell = cells.origin(); cell.y < cells.bottom(); ++cell.y)
        for (cell.x = cells.x; cell.x < cells.right(); ++cell.x)
            if (const int kinds = m_jumper.m_kindAt(cell); kinds != 0)
                put(kinds, CellRect::of(cell));
    for (const CellRect wall : m_jumper.m_walls)
        if (!wall.intersected(cells).isEmpty())
            put(Jumper::Solid, wall.intersected(cells));
    for (const int x : {area.x - 128, area.right()})
        put(Jumper::Solid, {x, part.y, 128, 64});
}

CellRect CellMovement::cellsUnder(const Poses& poses) const
{
    CellRect cells = bodyOf(poses.pose.at(poses.lanes.first()));
    cells.width = floorDiv(poses.lanes.last() + 1, 2) + m_jumper.character().size.width - cells.x;
    return cells;
}

Word CellMovement::kindIn(int plane, int index, int top, int bottom) const
{
    Word bits = 0;
    for (int row = top; row <= bottom; ++row)
        bits |= m_planes.word(plane, index, row);
    return bits;
}

Word CellMovement::isFree(int index, int row) const
{
    const int top = row + 1 - m_jumper.character().size.height;
    return ~(kindIn(SolidCells, index, top, row) | kindIn(HazardCells, index, top, row));
}

Word CellMovement::hasFloor(int index, int row) const
{
    return m_planes.word(SolidCells, index, row + 1) | m_planes.word(OneWayCells, index, row + 1) |
           (m_planes.word(LadderCells, index, row + 1) & ~m_planes.word(LadderCells, index, row));
}

Word CellMovement::isHeld(int index, int row) const
{
    constexpr Word wholeCells = 0x5555'5555'5555'5555;
    const Word floor = hasFloor(index, row);
    return (floor & ~m_planes.word(HazardCells, index, row + 1)) |
           (~floor & wholeCells & m_planes.word(LadderCells, index, row));
}

Stretch CellMovement::stretchAt(Pose pose, int lowest, int highest, Effort /*effort*/) const
{
    if (!pose.isResting() || !m_jumper.isHeld(pose.x, pose.y))
        return {pose};
    const auto [first, last] = runAround(
        pose.x, lowest, highest, [&](int index) { return isFree(index, pose.y) & isHeld(index, pose.y); });
    return {pose.at(first), last + 1 - first};
}

void CellMovement::branch(const Poses& from, Effort /*effort*/, const Visit& visit) const
{
    if (!from.pose.isResting())
        return fly(from.pose, from.lanes, Move::None, visit);
    const int row = from.pose.y;
    // What it stood on has gone.
    if (!m_jumper.isHeld(from.lanes.first(), row))
        return visit({}, {m_jumper.takingOff(from.pose, Move::None), from.lanes});
    offerStep(from.pose.at(from.lanes.first()), {{-1, 0}}, visit);
    offerStep(from.pose.at(from.lanes.last()), {{1, 0}}, visit);
    from.lanes.where([&](int index) { return kindIn(LadderCells, index, row, row + 1); }).forEach([&](int x) {
        offerStep(from.pose.at(x), {{0, -1}}, visit);
        offerStep(from.pose.at(x), {{0, 1}}, visit);
    });
    for (const Move::Leap leap : {Move::Jump, Move::Hop})
        fly(m_jumper.takingOff(from.pose, leap), from.lanes, leap, visit);
}

/// `Jumper::fly`, for every way of steering.
void CellMovement::fly(Pose pose, const LaneSet& from, Move::Leap leap, const Visit& visit) const
{
    const int unit = m_jumper.m_unit;
    const Character& character = m_jumper.character();
    const int level = m_jumper.levelOf(pose);
    const int to = m_jumper.levelOf({0, pose.y, pose.tick + 1});
    const auto offer = [&](const Pose& next, LaneSet&& lanes, int up = 0) {
        if (!lanes.isEmpty())
            visit({{0, -up}, leap}, {next, std::move(lanes)});
    };
    LaneSet flying = from;
    const CellRect body = m_jumper.bodyOf(pose);
    const int lastRow = m_jumper.area().y + floorDiv(to, unit);
    const unsigned kinds = m_planes.planesIn((from.first() - 1) >> 6, ((from.last() + 1) >> 6) + 1,
                                             std::min(body.y, lastRow - character.size.height) - 1,
                                             std::max(body.bottom(), lastRow) + 1);
    const bool hasHazards = (kinds & Jumper::Hazard) != 0;
    const bool isPlain = !hasHazards && (kinds & Jumper::Ladder) == 0;
    // Those who press against a wall.
    std::array<LaneSet, 2> pressing;
    for (int side = 0; side < 2 && (character.jumpDistance > 0 || (pose.tick >= 0 && level % unit != 0));
         ++side) {
        LaneSet ahead = from.shifted(2 * side - 1);
        if (hasHazards)
            ahead.take([&](int index) { return kindIn(HazardCells, index, body.y, body.bottom() - 1); });
        if (const LaneSet stopped =
                ahead.take([&](int index) { return kindIn(SolidCells, index, body.y, body.bottom() - 1); });
            !stopped.isEmpty() && character.jumpDistance > 0)
            pressing[side] = stopped.shifted(1 - 2 * side);
        flying |= ahead;
    }
    LaneSet onLadders;
    const int sign = to < level ? -1 : 1;
    for (int line = sign > 0 ? floorDiv(level - 1, unit) + 1 : floorDiv(level, unit);
         line * unit * sign <= to * sign && !flying.isEmpty(); line += sign) {
        const int row = m_jumper.area().y + line - 1;
        if (row >= m_jumper.area().bottom())
            return;
        const auto floor = [&](int index) { return hasFloor(index, row); };
        LaneSet landed = sign > 0 ? flying.take(floor) : LaneSet();
        if (!isPlain) {
            const LaneSet held = flying.where([&](int index) { return isHeld(index, row) & ~floor(index); });
            offer({0, row}, held - onLadders, 1);
            onLadders |= held;
        }
        const LaneSet doomed = hasHazards ? landed.take(m_planes.row(HazardCells, row + 1)) : LaneSet();
        offer({0, row}, std::move(landed));
        for (int side = 0; side < 2; ++side) {
            if (pressing[side].isEmpty())
                continue;
            const LaneSet beside =
                pressing[side]
                    .where([&](int index) { return flying.word(index) | doomed.word(index); })
                    .shifted(2 * side - 1)
                    .where([&](int index) { return isFree(index, row) & floor(index) & isHeld(index, row); });
            if (!beside.isEmpty()) {
                offer({0, row}, LaneSet(beside));
                pressing[side] = pressing[side] - beside.shifted(1 - 2 * side);
            }
        }

        if (line * unit == to)
            break;
        const int entered = sign > 0 ? row + 1 : row - character.size.height;
        if (hasHazards)
            flying.take(m_planes.row(HazardCells, entered));
        if (sign < 0)
            offer({0, line * unit, 0}, flying.take(m_planes.row(SolidCells, entered)));
    }
    offer({0, pose.y, pose.tick + 1}, std::move(flying));
}

} // namespace tw::path
