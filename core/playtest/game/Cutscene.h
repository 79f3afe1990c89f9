/// A scene: a list of cues, which are carried out one after another while the game goes on.
#pragma once

#include "core/playtest/game/GameState.h"

namespace tw::game {

struct Cue {
    enum class Type { Say, Move, Wait, Spawn, Open, Sound, Win };

    Type type = Type::Wait;
    /// What to say, or the name of a lock or a sound.
    std::string text = {};
    int object = 0;
    std::optional<Cell> cell = {};
    int ticks = 0;
};

constexpr auto namesOf(Cue::Type)
{
    return std::array{"say", "move", "wait", "spawn", "open", "sound", "win"};
}

class CutsceneQueue {
public:
    void add(const std::vector<Cue>& cues) { m_cues.insert(m_cues.end(), cues.begin(), cues.end()); }
    bool isEmpty() const { return m_cues.empty(); }
    /// Whether a scene is moving the thing, which then does nothing of its own.
    bool isMoving(const Entity& entity) const
    {
        return !isEmpty() && m_cues.front().type == Cue::Type::Move &&
               m_cues.front().object == entity.object() && entity.role;
    }
    void advance(GameState& gameState);

private:
    /// Returns whether it is done.
    bool perform(GameState& gameState, const Cue& cue) const;

    std::deque<Cue> m_cues;
    /// Since the first cue began.
    int m_ticks = 0;
};

} // namespace tw::game
