#include "core/playtest/game/World.h"

namespace tw::sim {

const Thing* World::thing(int id) const
{
    const auto found = std::ranges::lower_bound(things, id, {}, &Thing::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

const Thing* World::companion() const
{
    return things.size() > 1 && things[1].kind == Kind::Companion ? &things[1] : nullptr;
}

const Thing* World::targetFrom(Vec from) const
{
    const auto rankOf = [this](const Thing& foe) {
        return (foe.at - player().at).length() + foe.health * one;
    };
    const Thing* best = nullptr;
    for (const Thing& each : things)
        if (isThreat(each) && canShoot(from, each) && (!best || rankOf(each) < rankOf(*best)))
            best = &each;
    return best;
}

Thing& World::add(const std::shared_ptr<const Role>& role, Vec at)
{
    Thing& thing = things.emplace_back(Thing{nextId++, role->kind, role, at, Vec::towards(role->facing)});
    thing.isHostile = thing.isFoe();
    thing.health = thing.isHero() ? heroHealth : role->abilities.health;
    if (thing.isHero() || thing.isFoe())
        ground->place(thing, at.cell());
    return thing;
}

void World::note(Event::Type type, const Thing& whom, std::string text)
{
    events.push_back({tick, type, whom.kind, whom.object(), whom.at.cell(), std::move(text)});
}

void World::fire(const Thing& shooter, Vec way)
{
    const int speed = shooter.isHostile ? one / 7 : one / 4;
    things.push_back({.id = nextId++,
                      .kind = Kind::Bullet,
                      .at = shooter.at,
                      .heading = way.withLength(speed),
                      .half = {24, 24},
                      .health = (range + one) / speed,
                      .isHostile = shooter.isHostile});
}

void World::hurt(Thing& thing)
{
    if (thing.shield > 0 || thing.isSpent)
        return;
    thing.shield = thing.isHero() ? 3 * ticksPerSecond / 4 : 4;
    if (--thing.health <= 0)
        return kill(thing);
    if (thing.isHero())
        note(Event::Type::Hurt, thing);
    thing.alarm = 3 * ticksPerSecond;
    thing.lastSeen = ground->cellOf(player());
}

void World::kill(Thing& thing)
{
    thing.health = 0;
    thing.isSpent = thing.kind != Kind::Player;
    note(thing.isHero() ? Event::Type::Death : Event::Type::Defeat, thing);
    if (thing.kind == Kind::Player && outcome == Outcome::Playing)
        outcome = Outcome::Died;
}

void World::move(Thing& thing, Buttons buttons, int speed)
{
    if (!ground->move(thing, buttons, speed))
        kill(thing);
    // Paths lead over hazards in a top-down view, so there they never take the last point of health.
    else if (thing.isHero() && thing.health > 1 && !ground->jumps(thing) && !thing.anchor &&
             ground->isHarmful(thing.at.cell()))
        hurt(thing);
}

void World::open(const std::string& lock)
{
    if (lock.empty() || !openLocks.insert(lock).second)
        return;
    for (Thing& each : things) {
        if (each.kind == Kind::Door && each.role->lock == lock) {
            each.isSpent = true;
            note(Event::Type::Door, each, lock);
        }
    }
    layGround(ground->sharedStage());
}

void World::layGround(std::shared_ptr<const Stage> stage)
{
    std::vector<CellRect> shut;
    for (const Thing& each : things)
        if (each.kind == Kind::Door && !each.isSpent && !each.role->lock.empty())
            shut.push_back(each.role->cells);
    ground = std::make_shared<Ground>(std::move(stage), shut);
    navigator = std::make_unique<Navigator>(ground);
}

std::uint64_t World::hash() const
{
    std::uint64_t sum = random.state();
    const auto mix = [&sum](std::initializer_list<int> values) {
        for (const int value : values)
            sum = scrambled(sum + static_cast<std::uint32_t>(value));
    };
    mix({tick, static_cast<int>(outcome), score, nextId});
    for (const Thing& each : things)
        mix({each.id, each.at.x, each.at.y, each.heading.x, each.heading.y, each.health, each.reload,
             each.shield, each.alarm, each.pose.x, each.pose.y, each.pose.tick, each.beat});
    for (const Event& event : events) {
        mix({event.tick, static_cast<int>(event.type), event.object});
        for (const char letter : event.text)
            mix({static_cast<unsigned char>(letter)});
    }
    return sum;
}

} // namespace tw::sim
