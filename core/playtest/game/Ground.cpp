#include "core/playtest/game/Ground.h"

#include "core/sight/Ray.h"

#include <utility>

namespace tw::sim {
namespace {

/// How far around a cell `place` looks.
constexpr int farthestPlace = 64;

bool isOpen(const BitGrid& walls, const Box& box)
{
    const CellRect cells = box.cells();
    bool isFree = cells.intersected(walls.area()) == cells;
    walls.forEachSet(cells, [&](Cell) { isFree = false; });
    return isFree;
}

bool flies(const Thing& thing)
{
    return thing.kind == Kind::Enemy && thing.role->abilities.movement == sprite::Movement::Fly;
}

} // namespace

Ground::Ground(std::shared_ptr<const Stage> stage, const std::vector<CellRect>& shutDoors)
    : m_stage(std::move(stage)), m_walls(m_stage->walls), m_opaque(m_stage->opaque),
      m_jumper(path::Jumper(m_walls.area(), m_stage->kindAt, m_stage->character).withWalls(shutDoors)),
      m_small(path::Jumper(m_walls.area(), m_stage->kindAt, {}).withWalls(shutDoors))
{
    for (const CellRect door : shutDoors) {
        m_walls.fill(door);
        m_opaque.fill(door);
    }
}

bool Ground::isClear(Vec from, Vec to) const
{
    return sight::hasLineOfSight(m_opaque, from.point(), to.point());
}

bool Ground::isLit(Vec place) const
{
    std::int64_t light = m_stage->ambient;
    for (const Lamp& lamp : m_stage->lamps)
        if (const Vec way = place - lamp.at; lamp.radius > 0 && way.isWithin(lamp.radius) &&
                                             way.isInCone(Vec::towards(lamp.facing), lamp.cone) &&
                                             isClear(lamp.at, place))
            light += one - one * dot(way, way) / lamp.radius / lamp.radius;
    return 3 * light >= std::int64_t{2} * one;
}

bool Ground::jumps(const Thing& thing) const
{
    return m_stage->isSideView && !flies(thing);
}

const BitGrid& Ground::barrierFor(const Thing& thing) const
{
    return flies(thing) ? m_opaque : m_walls;
}

CellRect Ground::reachOf(const Thing& thing) const
{
    if (!jumps(thing))
        return CellRect::of(thing.at.cell());
    return thing.beat == 0 ? jumperOf(thing).bodyOf(thing.pose).intersected(m_walls.area()) : CellRect();
}

Cell Ground::cellOf(const Thing& thing) const
{
    const CellRect body = jumps(thing) ? jumperOf(thing).bodyOf(thing.pose) : reachOf(thing);
    return {body.x, body.bottom() - 1};
}

Vec Ground::middleOf(const Thing& thing) const
{
    const Cell feet = jumperOf(thing).feetOf(thing.pose, one);
    return {feet.x, feet.y - jumperOf(thing).character().size.height * one / 2};
}

bool Ground::fits(const Thing& thing) const
{
    return jumps(thing) ? (jumperOf(thing).kindsAround(thing.pose) & path::Jumper::Solid) == 0
                        : thing.anchor || isOpen(barrierFor(thing), thing.box());
}

void Ground::place(Thing& thing, Cell cell) const
{
    const auto hasRoom = [&](Cell each) {
        return jumps(thing) ? jumperOf(thing).poseIn(each).has_value() : !barrierFor(thing).isSolid(each);
    };
    Cell best = cell;
    for (int ring = 1; ring <= farthestPlace && !hasRoom(best); ++ring)
        for (const Cell way : {Cell{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            if (const Cell each = cell + Cell{way.x * ring, way.y * ring}; !hasRoom(best) && hasRoom(each))
                best = each;
    thing.at = Vec::centreOf(best);
    thing.beat = 0;
    thing.anchor.reset();
    thing.route = {};
    if (jumps(thing)) {
        const CellSize size = jumperOf(thing).character().size;
        thing.pose = jumperOf(thing).poseIn(best).value_or(path::Pose{2 * best.x, best.y});
        thing.half = {size.width * one / 2 - 40, size.height * one / 2 - 16};
        thing.at = middleOf(thing);
    }
}

void Ground::walk(Thing& thing, Cell way, int speed) const
{
    const BitGrid& barrier = barrierFor(thing);
    const Cell cell = thing.at.cell();
    const int slowness = flies(thing) ? 1 : m_stage->slownessAt(cell);
    const int stride =
        std::max(1, speed * (way.x != 0 && way.y != 0 ? 181 : one) / ticksPerSecond / slowness);
    const auto tryMove = [&](int x, int y) {
        const Vec next = thing.at + Vec{x * stride, y * stride};
        const bool isFree = isOpen(barrier, Box::around(next, thing.half));
        thing.at = isFree ? next : thing.at;
        return isFree;
    };
    // Caught on a corner, it slides into the opening ahead.
    const Vec toCentre = Vec::centreOf(cell) - thing.at;
    if (way.x != 0 && !tryMove(way.x, 0) && way.y == 0 && !barrier.isSolid(cell + way))
        tryMove(0, signOf(toCentre.y));
    if (way.y != 0 && !tryMove(0, way.y) && way.x == 0 && !barrier.isSolid(cell + way))
        tryMove(signOf(toCentre.x), 0);
}

void Ground::throwHook(Thing& thing, Cell way) const
{
    const Vec aim = m_stage->isSideView ? Vec{way == Cell{0, -1} ? 0 : thing.heading.x, way.y > 0 ? 0 : -one}
                                        : thing.heading;
    const Cell hit = sight::castRay(m_opaque, thing.at.point(), aim.point()).cell;
    const Cell before = hit - Cell{signOf(aim.x), signOf(aim.y)};
    if (m_opaque.at(hit) && (Vec::centreOf(hit) - thing.at).isWithin(m_stage->hookLength) &&
        (m_stage->isSideView || (!m_walls.isSolid(before) && isClear(thing.at, Vec::centreOf(before))))) {
        thing.anchor = Vec::centreOf(hit);
        thing.landing = Vec::centreOf(before);
    }
}

/// A cell nearer to the anchor. Where the rope ends or catches, it lets go with a hop.
path::Pose Ground::reelIn(Thing& thing, Vec anchor) const
{
    for (int half = 0; half < 2; ++half) {
        const Vec rest = anchor - middleOf(thing);
        const Cell way{signOf(rest.x / (one / 2)), std::min(0, signOf(rest.y / (one / 2)))};
        std::optional<path::Pose> next;
        for (const Cell each : {way, Cell{0, way.y}, Cell{way.x, 0}})
            if (!next && each != Cell())
                next = m_jumper.pulled(thing.pose, each);
        if (!next) {
            thing.anchor.reset();
            return m_jumper.takingOff(thing.pose, path::Move::Hop);
        }
        thing.pose = *next;
    }
    return thing.pose;
}

bool Ground::beginStep(Thing& thing, Buttons buttons) const
{
    const path::Jumper& jumper = jumperOf(thing);
    path::Move move{wayOf(buttons), (buttons & Jump) != 0  ? path::Move::Jump
                                    : (buttons & Hop) != 0 ? path::Move::Hop
                                                           : path::Move::None};
    // Half a cell beside a ladder is near enough.
    if (const path::Pose pose = thing.pose; pose.isResting() && pose.x % 2 != 0 && move.way.x == 0 &&
                                            move.way.y != 0 && move.leap == path::Move::None)
        for (const int side : {-1, 1})
            if ((jumper.kindsAround({pose.x, pose.y + std::max(0, move.way.y)}, side) &
                 path::Jumper::Ladder) != 0)
                move.way.x = side;
    const std::optional<path::Pose> next =
        thing.anchor ? reelIn(thing, *thing.anchor) : jumper.step(thing.pose, move);
    thing.from = thing.at;
    thing.pose = next.value_or(thing.pose);
    return next.has_value();
}

bool Ground::move(Thing& thing, Buttons buttons, int speed) const
{
    thing.tapped |= buttons & ~std::exchange(thing.held, buttons);
    if (thing.beat == 0) {
        const Buttons tapped = std::exchange(thing.tapped, 0);
        const Cell way = wayOf(buttons | tapped);
        if (jumps(thing) ? way.x != 0 : way != Cell())
            thing.heading = {way.x * one, jumps(thing) ? 0 : way.y * one};
        if ((tapped & Hook) != 0 && !thing.anchor)
            throwHook(thing, way);
        if (!jumps(thing)) {
            const Vec rest = thing.landing - thing.at;
            if (!thing.anchor)
                walk(thing, way, speed);
            else
                thing.at = thing.at + (rest.isWithin(one / 4) ? rest : rest.withLength(one / 4));
            if (thing.at == thing.landing)
                thing.anchor.reset();
            return true;
        }
        if (!beginStep(thing, buttons | tapped)) {
            // A fall ends on what it would have hit.
            for (int rows = 0; rows <= 4 && !thing.pose.isResting() && !isHarmful(thing.at.cell()); ++rows)
                thing.at.y += isHarmful(thing.at.cell() + Cell{0, rows}) ? rows * one : 0;
            return false;
        }
        if (thing.pose.isResting() && middleOf(thing) == thing.at)
            return true;
    }
    // A step is half a cell; nothing falls more slowly than at six cells a second.
    const int ticks = ticksPerSecond / 2 / std::max(speed, thing.pose.isResting() ? 1 : 6);
    thing.at = thing.from + (middleOf(thing) - thing.from).scaled(std::min(ticks, thing.beat + 1), ticks);
    thing.beat = thing.beat + 1 < ticks ? thing.beat + 1 : 0;
    return true;
}

} // namespace tw::sim
