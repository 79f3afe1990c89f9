#include "core/playtest/game/GameState.h"

namespace tw::game {

const Entity* GameState::entity(int id) const
{
    const auto found = std::ranges::lower_bound(entities, id, {}, &Entity::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
}

const Entity* GameState::companion() const
{
    return entities.size() > 1 && entities[1].kind == Kind::Companion ? &entities[1] : nullptr;
}

const Entity* GameState::targetFrom(Vec from) const
{
    const auto rankOf = [this](const Entity& foe) {
        return (foe.at - player().at).length() + foe.health * one;
    };
    const Entity* best = nullptr;
    for (const Entity& each : entities)
        if (isThreat(each) && canShoot(from, each) && (!best || rankOf(each) < rankOf(*best)))
            best = &each;
    return best;
}

Entity& GameState::add(const std::shared_ptr<const Role>& role, Vec at)
{
    Entity& entity =
        entities.emplace_back(Entity{nextId++, role->kind, role, at, Vec::towards(role->facing)});
    entity.isHostile = entity.isFoe();
    entity.health = entity.isHero() ? heroHealth : role->abilities.health;
    if (entity.isHero() || entity.isFoe())
        ground->place(entity, at.cell());
    return entity;
}

void GameState::note(Event::Type type, const Entity& whom, std::string text)
{
    events.push_back({tick, type, whom.kind, whom.object(), whom.at.cell(), std::move(text)});
}

void GameState::fire(const Entity& shooter, Vec way)
{
    const int speed = shooter.isHostile ? one / 7 : one / 4;
    entities.push_back({.id = nextId++,
                        .kind = Kind::Bullet,
                        .at = shooter.at,
                        .heading = way.withLength(speed),
                        .half = {24, 24},
                        .health = (range + one) / speed,
                        .isHostile = shooter.isHostile});
}

void GameState::hurt(Entity& entity)
{
    if (entity.shield > 0 || entity.isSpent)
        return;
    entity.shield = entity.isHero() ? 3 * ticksPerSecond / 4 : 4;
    if (--entity.health <= 0)
        return kill(entity);
    if (entity.isHero())
        note(Event::Type::Hurt, entity);
    entity.alarm = 3 * ticksPerSecond;
    entity.lastSeen = ground->cellOf(player());
}

void GameState::kill(Entity& entity)
{
    entity.health = 0;
    entity.isSpent = entity.kind != Kind::Player;
    note(entity.isHero() ? Event::Type::Death : Event::Type::Defeat, entity);
    if (entity.kind == Kind::Player && outcome == Outcome::Playing)
        outcome = Outcome::Died;
}

void GameState::move(Entity& entity, Buttons buttons, int speed)
{
    if (!ground->move(entity, buttons, speed))
        kill(entity);
    // Paths lead over hazards in a top-down view, so there they never take the last point of health.
    else if (entity.isHero() && entity.health > 1 && !ground->jumps(entity) && !entity.anchor &&
             ground->isHarmful(entity.at.cell()))
        hurt(entity);
}

void GameState::open(const std::string& lock)
{
    if (lock.empty() || !openLocks.insert(lock).second)
        return;
    for (Entity& each : entities) {
        if (each.kind == Kind::Door && each.role->lock == lock) {
            each.isSpent = true;
            note(Event::Type::Door, each, lock);
        }
    }
    layGround(ground->sharedStage());
}

std::set<std::string> GameState::locksHeldIn(const Stage& stage) const
{
    std::set<std::string> held = stage.abilities;
    held.insert(openLocks.begin(), openLocks.end());
    return held;
}

void GameState::layGround(const std::shared_ptr<const Stage>& stage)
{
    std::vector<CellRect> shut;
    for (const Entity& each : entities)
        if (each.kind == Kind::Door && !each.isSpent && !each.role->lock.empty())
            shut.push_back(each.role->cells);
    ground = std::make_shared<Ground>(stage, shut, locksHeldIn(*stage));
    navigator = std::make_unique<Navigator>(ground);
}

std::uint64_t GameState::hash() const
{
    std::uint64_t sum = random.state();
    const auto mix = [&sum](std::initializer_list<int> values) {
        for (const int value : values)
            sum = scrambled(sum + static_cast<std::uint32_t>(value));
    };
    mix({tick, static_cast<int>(outcome), score, nextId});
    for (const Entity& each : entities)
        mix({each.id, each.at.x, each.at.y, each.heading.x, each.heading.y, each.health, each.reload,
             each.shield, each.alarm, each.pose.x, each.pose.y, each.pose.tick, each.beat});
    for (const Event& event : events) {
        mix({event.tick, static_cast<int>(event.type), event.object});
        for (const char letter : event.text)
            mix({static_cast<unsigned char>(letter)});
    }
    return sum;
}

} // namespace tw::game
