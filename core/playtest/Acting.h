/// What those in a game are seen and heard to do. It is read off the game, and is no part of it.
#pragma once

#include "core/art/generators/Poses.h"
#include "core/playtest/game/GameState.h"

#include <map>

namespace tw {

/// What a map can give a sound, in a property such as `sound_jump`.
enum class Deed { Jump, Shoot, Hurt, Pickup, Defeat, Exit };

constexpr auto namesOf(Deed)
{
    return std::array{"jump", "shoot", "hurt", "pickup", "defeat", "exit"};
}

struct Act {
    sprite::Pose pose = sprite::Pose::Idle;
    sprite::Facing facing = sprite::Facing::Right;
    /// The last way that it went along a row, for a sprite that only faces sideways.
    bool leansLeft = false;
    /// The tick at which the pose began.
    int since = 0;
};

class Acting {
public:
    struct Part {
        /// As it was last seen.
        game::Entity entity;
        Act act = {};
        int movedAt = -1000;
        bool isRising = false;
    };

    /// Call it after every tick or few. Returns what has been done since; nothing after a leap in time.
    std::vector<Deed> follow(const game::GameState& gameState);
    /// By entity. The defeated stay for a second, to be seen falling.
    const std::map<int, Part>& parts() const { return m_parts; }

private:
    static sprite::Pose poseOf(const Part& part, const game::Entity& now, const game::GameState& gameState);

    std::map<int, Part> m_parts;
    int m_tick = 0;
    std::size_t m_events = 0;
};

} // namespace tw
