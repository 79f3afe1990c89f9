/// The state of a game, and what anything in it can do to that.
#pragma once

#include "core/base/Random.h"
#include "core/playtest/game/Navigator.h"

#include <deque>
#include <set>
#include <string>

namespace tw::game {

enum class Outcome { Playing, Finished, Died };

constexpr auto namesOf(Outcome)
{
    return std::array{"playing", "finished", "died"};
}

struct Event {
    enum class Type { Pickup, Key, Door, Alarm, Hurt, Defeat, Death, Rejoin, Scene, Say, Sound, Exit };

    int tick = 0;
    Type type = Type::Pickup;
    /// Whom it happened to.
    Kind kind = Kind::Player;
    int object = 0;
    Cell cell;
    std::string text;
};

constexpr auto namesOf(Event::Type)
{
    return std::array{"pickup", "key",    "door",  "alarm", "hurt",  "defeat",
                      "death",  "rejoin", "scene", "say",   "sound", "exit"};
}

struct GameState {
    static constexpr int heroHealth = 5;
    /// In cells a second, and as far as their bullets fly.
    static constexpr int heroSpeed = 7;
    static constexpr int range = 7 * one;

    int tick = 0;
    Random random{0};
    Outcome outcome = Outcome::Playing;
    int score = 0;
    /// The player first, and all in the order of their ids. Adding one moves no other.
    std::deque<Entity> entities;
    int nextId = 1;
    std::set<std::string> openLocks;
    /// What a scene is saying.
    std::string speech;
    std::vector<Event> events;
    std::shared_ptr<const Ground> ground;
    std::unique_ptr<Navigator> navigator;

    const Entity& player() const { return entities.front(); }
    const Entity* entity(int id) const;
    const Entity* companion() const;
    bool canShoot(Vec from, const Entity& target) const
    {
        return (target.at - from).isWithin(range) && ground->isClear(from, target.at);
    }
    /// An enemy, or a guard that is alarmed: nobody fires on one that has seen nothing, unless told to.
    static bool isThreat(const Entity& entity)
    {
        return entity.kind == Kind::Enemy || (entity.kind == Kind::Guard && entity.alarm > 0);
    }
    /// Of the threats that a bullet from there would reach, the one that is weakest and nearest to the
    /// player.
    const Entity* targetFrom(Vec from) const;

    Entity& add(const std::shared_ptr<const Role>& role, Vec at);
    void note(Event::Type type, const Entity& whom, std::string text = {});
    void fire(const Entity& shooter, Vec way);
    void hurt(Entity& entity);
    void kill(Entity& entity);
    /// Moves it for one tick, which it may not survive.
    void move(Entity& entity, Buttons buttons, int speed);
    void open(const std::string& lock);
    /// After the stage or the doors have changed.
    void layGround(const std::shared_ptr<const Stage>& stage);
    /// With the abilities that the player came with.
    std::set<std::string> locksHeldIn(const Stage& stage) const;

    std::uint64_t hash() const;
};

} // namespace tw::game
