#include "core/playtest/game/Game.h"

#include "core/playtest/game/Enemies.h"

#include <map>

namespace tw::game {

Game::Game(const std::shared_ptr<const Stage>& stage, std::uint32_t seed, bool hasCompanion,
           Director director)
    : m_director(std::move(director))
{
    m_gameState.random = Random(seed);
    m_gameState.layGround(stage);
    for (const Role& role : stage->roles) {
        cast(role);
        if (role.kind == Kind::Player && hasCompanion) {
            Entity& companion = m_gameState.add(std::make_shared<Role>(Role{Kind::Companion}), role.at);
            if (const Cell beside = role.at.cell() - Cell{1, 0}; m_gameState.ground->canStandIn(beside))
                m_gameState.ground->place(companion, beside);
        }
    }
    m_gameState.layGround(stage);
    collide();
}

void Game::cast(const Role& role)
{
    if (!role.isDormant && (role.kind != Kind::Door || !m_gameState.openLocks.contains(role.lock)))
        m_gameState.add(std::make_shared<Role>(role), role.at);
}

void Game::restage(const std::shared_ptr<const Stage>& stage)
{
    const std::shared_ptr<const Stage> old = m_gameState.ground->sharedStage();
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
    std::erase_if(m_gameState.entities, [&](const Entity& entity) {
        return !entity.isHero() && entity.role && outdated.contains(entity.object());
    });
    m_gameState.layGround(stage);
    for (const Role* role : added)
        cast(*role);
    m_gameState.layGround(stage);
    // Poses are measured from the area's top, in units that follow from the jump.
    const path::Mobility& before = old->mobility;
    const path::Mobility& now = stage->mobility;
    const bool keepsLifts = before.scenery && now.scenery ? before.scenery->lifts == now.scenery->lifts
                                                          : before.scenery == now.scenery;
    const bool keepsPoses = old->isSideView == stage->isSideView && before.character == now.character &&
                            keepsLifts && before.area.y == now.area.y;
    for (Entity& entity : m_gameState.entities)
        if ((entity.isHero() || entity.isFoe()) && (!keepsPoses || !m_gameState.ground->fits(entity)))
            m_gameState.ground->place(entity, entity.at.cell());
}

void Game::act(Entity& entity, Buttons buttons)
{
    for (int* timer : {&entity.reload, &entity.shield, &entity.alarm})
        *timer = std::max(0, *timer - 1);
    if (m_scenes.isMoving(entity))
        return;
    if (entity.kind == Kind::Player) {
        m_gameState.move(entity, buttons, GameState::heroSpeed);
        if ((buttons & Fire) != 0 && entity.reload == 0) {
            const Entity* target = m_gameState.targetFrom(entity.at);
            m_gameState.fire(entity, target ? target->at - entity.at : entity.heading);
            entity.reload = ticksPerSecond / 3;
        }
    } else if (entity.kind == Kind::Companion) {
        m_companion.act(m_gameState, entity);
    } else if (entity.kind == Kind::Guard) {
        actAsGuard(m_gameState, entity);
    } else if (entity.kind == Kind::Enemy) {
        actAsEnemy(m_gameState, entity);
    } else if (entity.kind == Kind::Bullet) {
        entity.isSpent =
            --entity.health < 0 || !m_gameState.ground->isClear(entity.at, entity.at + entity.heading);
        entity.at = entity.at + entity.heading;
    }
}

void Game::step(Buttons buttons)
{
    if (m_gameState.outcome != Outcome::Playing)
        return;
    ++m_gameState.tick;
    for (std::size_t i = 0, count = m_gameState.entities.size(); i < count; ++i)
        act(m_gameState.entities[i], buttons);
    m_scenes.advance(m_gameState);
    // Lifts go on while a scene holds someone, or puts them elsewhere.
    for (Entity& entity : m_gameState.entities)
        if (m_gameState.ground->isInPixels(entity) && m_gameState.ground->movement()->longestWait() > 0)
            entity.pose.clock = m_gameState.tick;
    collide();
}

void Game::collide()
{
    std::vector<Box> boxes(m_gameState.entities.size());
    std::ranges::transform(m_gameState.entities, boxes.begin(), [](const Entity& entity) {
        // A hero touches whole cells.
        if (entity.isHero())
            return Box::around(entity.at, entity.half + Vec{one, one});
        return entity.isFoe() || !entity.role ? entity.box() : Box::of(entity.role->cells);
    });
    std::vector<Quadtree::Pair> pairs = m_quadtree.overlapsAmong(boxes);
    std::ranges::sort(pairs);
    for (const auto& [first, second] : pairs) {
        meet(m_gameState.entities[first], m_gameState.entities[second]);
        meet(m_gameState.entities[second], m_gameState.entities[first]);
    }
    std::erase_if(m_gameState.entities, [](const Entity& entity) { return entity.isSpent; });
}

/// What `other` does to a hero or a foe.
void Game::meet(Entity& entity, Entity& other)
{
    if (entity.isSpent || other.isSpent || other.isHero() || !(entity.isHero() || entity.isFoe()) ||
        m_gameState.outcome != Outcome::Playing)
        return;
    if (other.kind != Kind::Bullet && !other.isFoe()) {
        if (entity.isHero() && !m_gameState.ground->reachOf(entity).intersected(other.role->cells).isEmpty())
            touch(entity, other);
    } else if (entity.isHostile != other.isHostile && entity.box().overlaps(other.box())) {
        other.isSpent = other.kind == Kind::Bullet;
        if (other.isSpent || other.role->abilities.weapon != sprite::Weapon::None)
            m_gameState.hurt(entity);
    }
}

void Game::touch(const Entity& hero, Entity& entity)
{
    if (entity.kind == Kind::Pickup) {
        ++m_gameState.score;
        m_gameState.note(Event::Type::Pickup, entity);
    } else if (hero.kind != Kind::Player || entity.kind == Kind::Prop) {
        return;
    } else if (entity.kind == Kind::Key) {
        m_gameState.note(Event::Type::Key, entity, entity.role->lock);
        m_gameState.open(entity.role->lock);
    } else if (entity.kind == Kind::Door) {
        m_gameState.note(Event::Type::Door, entity);
    } else if (entity.kind == Kind::Trigger) {
        m_gameState.note(Event::Type::Scene, entity);
        if (const std::uint32_t seed = m_gameState.random.next(); m_director)
            m_scenes.add(m_director(m_gameState, entity.object(), seed));
    } else {
        m_gameState.note(Event::Type::Exit, entity);
        m_gameState.outcome = Outcome::Finished;
        return;
    }
    entity.isSpent = true;
}

} // namespace tw::game
