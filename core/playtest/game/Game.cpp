#include "core/playtest/game/Game.h"

#include "core/playtest/game/Foes.h"

#include <map>

namespace tw::sim {

Game::Game(const std::shared_ptr<const Stage>& stage, std::uint32_t seed, bool hasCompanion,
           Director director)
    : m_director(std::move(director))
{
    m_world.random = Random(seed);
    m_world.layGround(stage);
    for (const Role& role : stage->roles) {
        cast(role);
        if (role.kind == Kind::Player && hasCompanion) {
            Thing& companion = m_world.add(std::make_shared<Role>(Role{Kind::Companion}), role.at);
            if (const Cell beside = role.at.cell() - Cell{1, 0}; m_world.ground->canStandIn(beside))
                m_world.ground->place(companion, beside);
        }
    }
    m_world.layGround(stage);
    collide();
}

void Game::cast(const Role& role)
{
    if (!role.isDormant && (role.kind != Kind::Door || !m_world.openLocks.contains(role.lock)))
        m_world.add(std::make_shared<Role>(role), role.at);
}

void Game::restage(const std::shared_ptr<const Stage>& stage)
{
    const std::shared_ptr<const Stage> old = m_world.ground->sharedStage();
    std::map<int, const Role*> outdated;
    for (const Role& role : old->roles)
        outdated[role.object] = &role;
    std::vector<const Role*> added;
    for (const Role& role : std::span(stage->roles).subspan(1))
        if (const auto before = outdated.find(role.object);
            before != outdated.end() && *before->second == role)
            outdated.erase(before);
        else
            added.push_back(&role);
    std::erase_if(m_world.things, [&](const Thing& thing) {
        return !thing.isHero() && thing.role && outdated.contains(thing.object());
    });
    m_world.layGround(stage);
    for (const Role* role : added)
        cast(*role);
    m_world.layGround(stage);
    // Poses are measured from the area's top, in units that follow from the jump.
    const bool keepsPoses = old->isSideView == stage->isSideView && old->character == stage->character &&
                            old->walls.area().y == stage->walls.area().y;
    for (Thing& thing : m_world.things)
        if ((thing.isHero() || thing.isFoe()) && (!keepsPoses || !m_world.ground->fits(thing)))
            m_world.ground->place(thing, thing.at.cell());
}

void Game::act(Thing& thing, Buttons buttons)
{
    for (int* timer : {&thing.reload, &thing.shield, &thing.alarm})
        *timer = std::max(0, *timer - 1);
    if (m_scenes.isMoving(thing))
        return;
    if (thing.kind == Kind::Player) {
        m_world.move(thing, buttons, World::heroSpeed);
        if ((buttons & Fire) != 0 && thing.reload == 0) {
            const Thing* target = m_world.targetFrom(thing.at);
            m_world.fire(thing, target ? target->at - thing.at : thing.heading);
            thing.reload = ticksPerSecond / 3;
        }
    } else if (thing.kind == Kind::Companion) {
        m_companion.act(m_world, thing);
    } else if (thing.kind == Kind::Guard) {
        actAsGuard(m_world, thing);
    } else if (thing.kind == Kind::Enemy) {
        actAsEnemy(m_world, thing);
    } else if (thing.kind == Kind::Bullet) {
        thing.isSpent = --thing.health < 0 || !m_world.ground->isClear(thing.at, thing.at + thing.heading);
        thing.at = thing.at + thing.heading;
    }
}

void Game::step(Buttons buttons)
{
    if (m_world.outcome != Outcome::Playing)
        return;
    ++m_world.tick;
    for (std::size_t i = 0, count = m_world.things.size(); i < count; ++i)
        act(m_world.things[i], buttons);
    m_scenes.advance(m_world);
    collide();
}

void Game::collide()
{
    std::vector<Box> boxes(m_world.things.size());
    std::ranges::transform(m_world.things, boxes.begin(), [](const Thing& thing) {
        // A hero touches whole cells.
        if (thing.isHero())
            return Box::around(thing.at, thing.half + Vec{one, one});
        return thing.isFoe() || !thing.role ? thing.box() : Box::of(thing.role->cells);
    });
    std::vector<Quadtree::Pair> pairs = m_quadtree.overlapsAmong(boxes);
    std::ranges::sort(pairs);
    for (const auto& [first, second] : pairs) {
        meet(m_world.things[first], m_world.things[second]);
        meet(m_world.things[second], m_world.things[first]);
    }
    std::erase_if(m_world.things, [](const Thing& thing) { return thing.isSpent; });
}

/// What `other` does to a hero or a foe.
void Game::meet(Thing& thing, Thing& other)
{
    if (thing.isSpent || other.isSpent || other.isHero() || !(thing.isHero() || thing.isFoe()) ||
        m_world.outcome != Outcome::Playing)
        return;
    if (other.kind != Kind::Bullet && !other.isFoe()) {
        if (thing.isHero() && !m_world.ground->reachOf(thing).intersected(other.role->cells).isEmpty())
            touch(thing, other);
    } else if (thing.isHostile != other.isHostile && thing.box().overlaps(other.box())) {
        other.isSpent = other.kind == Kind::Bullet;
        if (other.isSpent || other.role->abilities.weapon != sprite::Weapon::None)
            m_world.hurt(thing);
    }
}

void Game::touch(const Thing& hero, Thing& thing)
{
    if (thing.kind == Kind::Pickup) {
        ++m_world.score;
        m_world.note(Event::Type::Pickup, thing);
    } else if (hero.kind != Kind::Player || thing.kind == Kind::Prop) {
        return;
    } else if (thing.kind == Kind::Key) {
        m_world.note(Event::Type::Key, thing, thing.role->lock);
        m_world.open(thing.role->lock);
    } else if (thing.kind == Kind::Door) {
        m_world.note(Event::Type::Door, thing);
    } else if (thing.kind == Kind::Trigger) {
        m_world.note(Event::Type::Scene, thing);
        if (const std::uint32_t seed = m_world.random.next(); m_director)
            m_scenes.add(m_director(m_world, thing.object(), seed));
    } else {
        m_world.note(Event::Type::Exit, thing);
        m_world.outcome = Outcome::Finished;
        return;
    }
    thing.isSpent = true;
}

} // namespace tw::sim
