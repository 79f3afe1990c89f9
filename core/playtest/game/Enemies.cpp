#include "core/playtest/game/Enemies.h"

namespace tw::game {
namespace {

using sprite::Movement;
using sprite::Weapon;

bool notices(const GameState& gameState, const Entity& guard)
{
    const Vec place = gameState.player().at;
    const Vec way = place - guard.at;
    return way.isWithin(guard.role->radius) &&
           (guard.alarm > 0 || way.isInCone(guard.heading, guard.role->cone)) &&
           gameState.ground->isClear(guard.at, place) &&
           (way.isWithin(2 * one) || gameState.ground->isLit(place));
}

void attack(GameState& gameState, Entity& foe, Vec way)
{
    const Weapon weapon = foe.role->abilities.weapon;
    if (foe.reload > 0 || (weapon != Weapon::Shot && weapon != Weapon::Spread))
        return;
    foe.reload = ticksPerSecond + gameState.random.below(ticksPerSecond);
    const Vec across = Vec{-way.y, way.x}.scaled(1, 4);
    gameState.fire(foe, way + across.scaled(gameState.random.below(9) - 4, 8));
    if (weapon == Weapon::Spread)
        for (const Vec side : {way + across, way - across})
            gameState.fire(foe, side);
}

void planWalk(GameState& gameState, Entity& guard)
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
    guard.route = gameState.navigator->routeTo(guard, CellRect::of(goal), 4000).value_or(Route());
}

/// Whether it would still stand after a step that way, or for a hop, after each of three cells.
bool hasFooting(const Ground& ground, const Entity& enemy, int side, int steps)
{
    std::optional<path::Pose> pose = enemy.pose;
    for (int i = 0; i < steps && pose; ++i) {
        const std::optional<path::Pose> next = ground.jumperOf(enemy).step(*pose, {{side, 0}});
        pose = next && next->isResting() && next != pose ? next : std::nullopt;
    }
    return pose.has_value();
}

} // namespace

void actAsGuard(GameState& gameState, Entity& guard)
{
    const bool sees = notices(gameState, guard);
    if (sees) {
        if (guard.alarm == 0) {
            gameState.note(Event::Type::Alarm, guard);
            guard.reload = ticksPerSecond / 2;
        }
        guard.alarm = 3 * ticksPerSecond;
        guard.lastSeen = gameState.ground->cellOf(gameState.player());
        guard.heading = gameState.player().at - guard.at;
        attack(gameState, guard, guard.heading);
    }
    if (gameState.ground->isSettled(guard)) {
        if (sees)
            guard.route = {};
        else if (guard.route.isOver() && (gameState.tick + guard.id) % 20 == 0)
            planWalk(gameState, guard);
    }
    gameState.move(guard, follow(guard, guard.route),
                   guard.role->abilities.speed + (guard.alarm > 0 ? 2 : 0));
}

void actAsEnemy(GameState& gameState, Entity& enemy)
{
    const sprite::Abilities& abilities = enemy.role->abilities;
    const Entity* prey = nullptr;
    for (const Entity* hero : {&gameState.player(), gameState.companion()})
        if (hero && gameState.canShoot(enemy.at, *hero) &&
            (!prey || (hero->at - enemy.at).isWithin((prey->at - enemy.at).length())))
            prey = hero;
    Buttons buttons = enemy.held & ~Hop;
    if (prey) {
        const Vec way = prey->at - enemy.at;
        attack(gameState, enemy, way);
        const bool flees = abilities.weapon == Weapon::None;
        buttons = flees || abilities.weapon == Weapon::Claws || !way.isWithin(4 * one)
                      ? steer(flees ? Vec() - way : way)
                      : 0;
    } else if (gameState.random.below(ticksPerSecond) == 0) {
        buttons = buttonsFor({gameState.random.below(3) - 1, gameState.random.below(3) - 1});
    }
    const bool hops = abilities.movement == Movement::Hop;
    if (const int side = wayOf(buttons).x; gameState.ground->jumps(enemy)) {
        buttons = buttonsFor({side, 0});
        if (gameState.ground->isSettled(enemy) && side != 0)
            buttons = !hasFooting(*gameState.ground, enemy, side, 1)
                          ? buttonsFor({prey ? 0 : -side, 0})
                          : buttons | (hops && hasFooting(*gameState.ground, enemy, side, 6) ? Hop : 0);
    } else if (hops && (gameState.tick + 7 * enemy.id) % 40 >= 25) {
        return;
    }
    gameState.move(enemy, abilities.movement == Movement::Still || abilities.speed == 0 ? 0 : buttons,
                   abilities.speed);
}

} // namespace tw::game
