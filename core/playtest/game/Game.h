/// The game. A stage, a seed and the buttons of each tick decide all that happens in it.
#pragma once

#include "core/playtest/game/Companion.h"
#include "core/playtest/game/Cutscene.h"
#include "core/playtest/game/Quadtree.h"

namespace tw::game {

class Game {
public:
    /// Writes the scene of a trigger that the player has touched.
    using Director =
        std::function<std::vector<Cue>(const GameState& gameState, int trigger, std::uint32_t seed)>;

    Game(const std::shared_ptr<const Stage>& stage, std::uint32_t seed, bool hasCompanion,
         Director director = {});

    void step(Buttons buttons);
    /// Goes on in a level that was edited. Things whose objects changed start anew.
    void restage(const std::shared_ptr<const Stage>& stage);

    const GameState& gameState() const { return m_gameState; }
    const Blackboard& blackboard() const { return m_companion.blackboard(); }
    const Quadtree& quadtree() const { return m_quadtree; }
    bool isInScene() const { return !m_scenes.isEmpty(); }

private:
    void cast(const Role& role);
    void act(Entity& entity, Buttons buttons);
    void collide();
    void meet(Entity& entity, Entity& other);
    void touch(const Entity& hero, Entity& entity);

    GameState m_gameState;
    Director m_director;
    Companion m_companion;
    CutsceneQueue m_scenes;
    Quadtree m_quadtree;
};

} // namespace tw::game
