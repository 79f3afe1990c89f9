#include "core/playtest/game/Ground.h"

#include "core/path/CellMovement.h"
#include "core/path/PixelMovement.h"
#include "core/sight/Ray.h"

#include <utility>

namespace tw::game {
namespace {

/// How far around a cell `place` looks.
constexpr int farthestPlace = 64;

bool isOpen(const BitGrid& walls, const Box& box)
{
    const CellRect cells = box.cells();
    return cells.intersected(walls.area()) == cells && !walls.isAnySet(cells);
}

const path::PixelMovement& inPixels(const path::Movement& movement)
{
    return dynamic_cast<const path::PixelMovement&>(movement);
}

Vec halfBodyOf(const path::PixelMovement& movement, path::Pose pose)
{
    const CellRect body = movement.pixelsOf(pose);
    return {body.width * one / 2 / movement.scenery().cell.width,
            body.height * one / 2 / movement.scenery().cell.height};
}

bool flies(const Entity& entity)
{
    return entity.kind == Kind::Enemy && entity.role->abilities.movement == sprite::Movement::Fly;
}

} // namespace

Ground::Ground(std::shared_ptr<const Stage> stage, const std::vector<CellRect>& shutDoors,
               const std::set<std::string>& openLocks)
    : m_stage(std::move(stage)), m_walls(m_stage->walls), m_opaque(m_stage->opaque),
      m_jumper(m_stage->mobility.jumper().withWalls(shutDoors)),
      m_small(path::Jumper(m_walls.area(), m_stage->mobility.kindAt, {}).withWalls(shutDoors))
{
    if (m_stage->isSideView) {
        m_movement = m_stage->mobility.movementWith(shutDoors, openLocks);
        m_guardMovement = std::make_shared<path::CellMovement>(m_jumper);
        m_smallMovement = std::make_shared<path::CellMovement>(m_small);
    }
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

bool Ground::jumps(const Entity& entity) const
{
    return m_stage->isSideView && !flies(entity);
}

const BitGrid& Ground::barrierFor(const Entity& entity) const
{
    return flies(entity) ? m_opaque : m_walls;
}

CellRect Ground::reachOf(const Entity& entity) const
{
    if (!jumps(entity))
        return CellRect::of(entity.at.cell());
    return entity.beat == 0 ? movementOf(entity).bodyOf(entity.pose).intersected(m_walls.area()) : CellRect();
}

Cell Ground::cellOf(const Entity& entity) const
{
    const CellRect body = jumps(entity) ? movementOf(entity).bodyOf(entity.pose) : reachOf(entity);
    return {body.x, body.bottom() - 1};
}

Vec Ground::middleOf(const Entity& entity) const
{
    if (isInPixels(entity)) {
        const CellRect body = inPixels(*m_movement).pixelsOf(entity.pose);
        const CellSize cell = m_stage->mobility.scenery->cell;
        return {Vec{2 * body.x + body.width, 0}.scaled(one / 2, cell.width).x,
                Vec{0, 2 * body.y + body.height}.scaled(one / 2, cell.height).y};
    }
    const Cell feet = jumperOf(entity).feetOf(entity.pose, one);
    return {feet.x, feet.y - jumperOf(entity).character().size.height * one / 2};
}

bool Ground::fits(const Entity& entity) const
{
    if (isInPixels(entity))
        return inPixels(*m_movement).fits(entity.pose);
    return jumps(entity) ? (jumperOf(entity).kindsAround(entity.pose) & path::Jumper::Solid) == 0
                         : entity.anchor || isOpen(barrierFor(entity), entity.box());
}

void Ground::place(Entity& entity, Cell cell) const
{
    const auto hasRoom = [&](Cell each) {
        return jumps(entity) ? movementOf(entity).poseIn(each).has_value()
                             : !barrierFor(entity).isSolid(each);
    };
    Cell best = cell;
    for (int ring = 1; ring <= farthestPlace && !hasRoom(best); ++ring)
        for (const Cell way : {Cell{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            if (const Cell each = cell + Cell{way.x * ring, way.y * ring}; !hasRoom(best) && hasRoom(each))
                best = each;
    entity.at = Vec::centreOf(best);
    entity.beat = 0;
    entity.anchor.reset();
    entity.route = {};
    if (jumps(entity)) {
        const CellSize size = jumperOf(entity).character().size;
        entity.pose = movementOf(entity).poseIn(best).value_or(path::Pose{2 * best.x, best.y});
        entity.half = isInPixels(entity) ? halfBodyOf(inPixels(*m_movement), entity.pose)
                                         : Vec{size.width * one / 2 - 40, size.height * one / 2 - 16};
        entity.at = middleOf(entity);
    }
}

void Ground::walk(Entity& entity, Cell way, int speed) const
{
    const BitGrid& barrier = barrierFor(entity);
    const Cell cell = entity.at.cell();
    const int slowness = flies(entity) ? 1 : m_stage->slownessAt(cell);
    const int stride =
        std::max(1, speed * (way.x != 0 && way.y != 0 ? 181 : one) / ticksPerSecond / slowness);
    const auto tryMove = [&](int x, int y) {
        const Vec next = entity.at + Vec{x * stride, y * stride};
        const bool isFenced = m_stage->mayStep && next.cell() != entity.at.cell() &&
                              !m_stage->mayStep(entity.at.cell(), next.cell());
        const bool isFree = !isFenced && isOpen(barrier, Box::around(next, entity.half));
        if (isFree)
            entity.at = next;
        return isFree;
    };
    // Caught on a corner, it slides into the opening ahead.
    const Vec toCentre = Vec::centreOf(cell) - entity.at;
    if (way.x != 0 && !tryMove(way.x, 0) && way.y == 0 && !barrier.isSolid(cell + way))
        tryMove(0, signOf(toCentre.y));
    if (way.y != 0 && !tryMove(0, way.y) && way.x == 0 && !barrier.isSolid(cell + way))
        tryMove(signOf(toCentre.x), 0);
}

void Ground::throwHook(Entity& entity, Cell way) const
{
    const Vec aim = m_stage->isSideView ? Vec{way == Cell{0, -1} ? 0 : entity.heading.x, way.y > 0 ? 0 : -one}
                                        : entity.heading;
    const Cell hit = sight::castRay(m_opaque, entity.at.point(), aim.point()).cell;
    const Cell before = hit - Cell{signOf(aim.x), signOf(aim.y)};
    if (m_opaque.at(hit) && (Vec::centreOf(hit) - entity.at).isWithin(m_stage->hookLength) &&
        (m_stage->isSideView || (!m_walls.isSolid(before) && isClear(entity.at, Vec::centreOf(before))))) {
        entity.anchor = Vec::centreOf(hit);
        entity.landing = Vec::centreOf(before);
    }
}

/// A cell nearer to the anchor. Where the rope ends or catches, it lets go with a hop.
path::Pose Ground::reelIn(Entity& entity, Vec anchor) const
{
    for (int half = 0; half < 2; ++half) {
        const Vec rest = anchor - middleOf(entity);
        const Cell way{signOf(rest.x / (one / 2)), std::min(0, signOf(rest.y / (one / 2)))};
        std::optional<path::Pose> next;
        for (const Cell each : {way, Cell{0, way.y}, Cell{way.x, 0}})
            if (!next && each != Cell())
                next = m_jumper.pulled(entity.pose, each);
        if (!next) {
            entity.anchor.reset();
            return m_jumper.takingOff(entity.pose, path::Move::Hop);
        }
        entity.pose = *next;
    }
    return entity.pose;
}

bool Ground::beginStep(Entity& entity, Buttons buttons) const
{
    const path::Jumper& jumper = jumperOf(entity);
    path::Move move{wayOf(buttons), (buttons & Jump) != 0  ? path::Move::Jump
                                    : (buttons & Hop) != 0 ? path::Move::Hop
                                                           : path::Move::None};
    // Half a cell beside a ladder is near enough.
    if (const path::Pose pose = entity.pose; pose.isResting() && pose.x % 2 != 0 && move.way.x == 0 &&
                                             move.way.y != 0 && move.leap == path::Move::None)
        for (const int side : {-1, 1})
            if ((jumper.kindsAround({pose.x, pose.y + std::max(0, move.way.y)}, side) &
                 path::Jumper::Ladder) != 0)
                move.way.x = side;
    const std::optional<path::Pose> next =
        entity.anchor ? reelIn(entity, *entity.anchor) : movementOf(entity).step(entity.pose, move);
    entity.from = entity.at;
    entity.pose = next.value_or(entity.pose);
    return next.has_value();
}

bool Ground::stepInPixels(Entity& entity, Buttons buttons) const
{
    const path::PixelMovement& movement = inPixels(*m_movement);
    const bool dashes =
        (buttons & ~std::exchange(entity.held, buttons) & Hop) != 0 && movement.physics().dashTicks > 0;
    const path::Move move{wayOf(buttons), dashes                  ? path::Move::Hop
                                          : (buttons & Jump) != 0 ? path::Move::Jump
                                                                  : path::Move::None};
    const std::optional<path::Pose> next = movement.step(entity.pose, move);
    entity.pose = next.value_or(entity.pose);
    entity.heading = move.way.x != 0 ? Vec{move.way.x * one, 0} : entity.heading;
    entity.at = middleOf(entity);
    entity.half = halfBodyOf(movement, entity.pose);
    return next.has_value();
}

bool Ground::move(Entity& entity, Buttons buttons, int speed) const
{
    if (isInPixels(entity))
        return stepInPixels(entity, buttons);
    entity.tapped |= buttons & ~std::exchange(entity.held, buttons);
    if (entity.beat == 0) {
        const Buttons tapped = std::exchange(entity.tapped, 0);
        const Cell way = wayOf(buttons | tapped);
        if (jumps(entity) ? way.x != 0 : way != Cell())
            entity.heading = {way.x * one, jumps(entity) ? 0 : way.y * one};
        if ((tapped & Hook) != 0 && !entity.anchor)
            throwHook(entity, way);
        if (!jumps(entity)) {
            const Vec rest = entity.landing - entity.at;
            if (!entity.anchor)
                walk(entity, way, speed);
            else
                entity.at = entity.at + (rest.isWithin(one / 4) ? rest : rest.withLength(one / 4));
            if (entity.at == entity.landing)
                entity.anchor.reset();
            return true;
        }
        if (!beginStep(entity, buttons | tapped)) {
            // A fall ends on what it would have hit.
            for (int rows = 0; rows <= 4 && !entity.pose.isResting() && !isHarmful(entity.at.cell()); ++rows)
                entity.at.y += isHarmful(entity.at.cell() + Cell{0, rows}) ? rows * one : 0;
            return false;
        }
        if (entity.pose.isResting() && middleOf(entity) == entity.at)
            return true;
    }
    // A step is half a cell; nothing falls more slowly than at six cells a second.
    const int ticks = ticksPerSecond / 2 / std::max(speed, entity.pose.isResting() ? 1 : 6);
    entity.at =
        entity.from + (middleOf(entity) - entity.from).scaled(std::min(ticks, entity.beat + 1), ticks);
    entity.beat = entity.beat + 1 < ticks ? entity.beat + 1 : 0;
    return true;
}

} // namespace tw::game
