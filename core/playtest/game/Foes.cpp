#include "core/playtest/game/Foes.h"

namespace tw::sim {
namespace {

using sprite::Movement;
using sprite::Weapon;

bool notices(const World& world, const Thing& guard)
{
    const Vec place = world.player().at;
    const Vec way = place - guard.at;
    return way.isWithin(guard.role->radius) &&
           (guard.alarm > 0 || way.isInCone(guard.heading, guard.role->cone)) &&
           world.ground->isClear(guard.at, place) && (way.isWithin(2 * one) || world.ground->isLit(place));
}

void attack(World& world, Thing& foe, Vec way)
{
    const Weapon weapon = foe.role->abilities.weapon;
    if (foe.reload > 0 || (weapon != Weapon::Shot && weapon != Weapon::Spread))
        return;
    foe.reload = ticksPerSecond + world.random.below(ticksPerSecond);
    const Vec across = Vec{-way.y, way.x}.scaled(1, 4);
    world.fire(foe, way + across.scaled(world.random.below(9) - 4, 8));
    if (weapon == Weapon::Spread)
        for (const Vec side : {way + across, way - across})
            world.fire(foe, side);
}

void planWalk(World& world, Thing& guard)
{
    const std::vector<Cell>& patrol = guard.role->patrol;
    Cell goal = guard.alarm > 0 ? guard.lastSeen : guard.role->at.cell();
    if (const int count = static_cast<int>(patrol.size()); guard.alarm == 0 && count > 1) {
        const int turn = guard.waypoint++ % (patrol.front() == patrol.back() ? count - 1 : 2 * count - 2);
        goal = patrol[turn < count ? turn : 2 * count - 2 - turn];
    } else if (guard.alarm == 0 && guard.at.cell() == goal) {
        guard.heading = Vec::towards(guard.role->facing);
        return;
    }
    guard.route = world.navigator->routeTo(guard, CellRect::of(goal), 4000).value_or(Route());
}

/// Whether it would still stand after a step that way, or for a hop, after each of three cells.
bool hasFooting(const Ground& ground, const Thing& enemy, int side, int steps)
{
    std::optional<path::Pose> pose = enemy.pose;
    for (int i = 0; i < steps && pose; ++i) {
        const std::optional<path::Pose> next = ground.jumperOf(enemy).step(*pose, {{side, 0}});
        pose = next && next->isResting() && next != pose ? next : std::nullopt;
    }
    return pose.has_value();
}

} // namespace

void actAsGuard(World& world, Thing& guard)
{
    const bool sees = notices(world, guard);
    if (sees) {
        if (guard.alarm == 0) {
            world.note(Event::Type::Alarm, guard);
            guard.reload = ticksPerSecond / 2;
        }
        guard.alarm = 3 * ticksPerSecond;
        guard.lastSeen = world.ground->cellOf(world.player());
        guard.heading = world.player().at - guard.at;
        attack(world, guard, guard.heading);
    }
    if (world.ground->isSettled(guard)) {
        if (sees)
            guard.route = {};
        else if (guard.route.isOver() && (world.tick + guard.id) % 20 == 0)
            planWalk(world, guard);
    }
    world.move(guard, follow(guard, guard.route), guard.role->abilities.speed + (guard.alarm > 0 ? 2 : 0));
}

void actAsEnemy(World& world, Thing& enemy)
{
    const sprite::Abilities& abilities = enemy.role->abilities;
    const Thing* prey = nullptr;
    for (const Thing* hero : {&world.player(), world.companion()})
        if (hero && world.canShoot(enemy.at, *hero) &&
            (!prey || (hero->at - enemy.at).isWithin((prey->at - enemy.at).length())))
            prey = hero;
    Buttons buttons = enemy.held & ~Hop;
    if (prey) {
        const Vec way = prey->at - enemy.at;
        attack(world, enemy, way);
        const bool flees = abilities.weapon == Weapon::None;
        buttons = flees || abilities.weapon == Weapon::Claws || !way.isWithin(4 * one)
                      ? steer(flees ? Vec() - way : way)
                      : 0;
    } else if (world.random.below(ticksPerSecond) == 0) {
        buttons = buttonsFor({world.random.below(3) - 1, world.random.below(3) - 1});
    }
    const bool hops = abilities.movement == Movement::Hop;
    if (const int side = wayOf(buttons).x; world.ground->jumps(enemy)) {
        buttons = buttonsFor({side, 0});
        if (world.ground->isSettled(enemy) && side != 0)
            buttons = !hasFooting(*world.ground, enemy, side, 1)
                          ? buttonsFor({prey ? 0 : -side, 0})
                          : buttons | (hops && hasFooting(*world.ground, enemy, side, 6) ? Hop : 0);
    } else if (hops && (world.tick + 7 * enemy.id) % 40 >= 25) {
        return;
    }
    world.move(enemy, abilities.movement == Movement::Still || abilities.speed == 0 ? 0 : buttons,
               abilities.speed);
}

} // namespace tw::sim
