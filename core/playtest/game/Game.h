/// The game. A stage, a seed and the buttons of each tick decide all that happens in it.
#pragma once

#include "core/playtest/game/Companion.h"
#include "core/playtest/game/Quadtree.h"
#include "core/playtest/game/Scene.h"

namespace tw::sim {

class Game {
public:
    /// Writes the scene of a trigger that the player has touched.
    using Director = std::function<std::vector<Cue>(const World& world, int trigger, std::uint32_t seed)>;

    Game(const std::shared_ptr<const Stage>& stage, std::uint32_t seed, bool hasCompanion,
         Director director = {});

    void step(Buttons buttons);
    /// Goes on in a level that was edited. Things whose objects changed start anew.
    void restage(const std::shared_ptr<const Stage>& stage);

    const World& world() const { return m_world; }
    const Blackboard& blackboard() const { return m_companion.blackboard(); }
    const Quadtree& quadtree() const { return m_quadtree; }
    bool isInScene() const { return !m_scenes.isEmpty(); }

private:
    void cast(const Role& role);
    void act(Thing& thing, Buttons buttons);
    void collide();
    void meet(Thing& thing, Thing& other);
    void touch(const Thing& hero, Thing& thing);

    World m_world;
    Director m_director;
    Companion m_companion;
    SceneQueue m_scenes;
    Quadtree m_quadtree;
};

} // namespace tw::sim
