/// The companion's mind. In each tick six experts may offer a plan on a blackboard, and the highest wins.
#pragma once

#include "core/playtest/game/GameState.h"

namespace tw::game {

/// Highest first.
enum class Expert { Avoid, Engage, Shoot, CatchUp, Rethink, Pickup };

constexpr auto namesOf(Expert)
{
    return std::array{"AVOID", "ENGAGE", "SHOOT", "CATCHUP", "RETHINK", "PICKUP"};
}

struct Plan {
    Expert expert = Expert::Avoid;
    /// Where to go, and the id of the thing that it is about.
    Cell place = {};
    int target = 0;
};

struct Blackboard {
    std::array<std::optional<Plan>, 6> offers;
    /// Its state; none while it has nothing to do.
    std::optional<Plan> plan;
    int since = 0;
    /// What the plan cut short, or took over from when that finished.
    std::optional<Expert> interrupted;
    std::optional<Expert> handedOverBy;
};

class Companion {
public:
    const Blackboard& blackboard() const { return m_board; }
    void act(GameState& gameState, Entity& self);

private:
    std::optional<Plan> offerOf(Expert expert, const GameState& gameState, const Entity& self) const;
    void begin(GameState& gameState, Entity& self, const Plan& plan);
    /// Returns whether the plan is finished.
    bool pursue(GameState& gameState, Entity& self, const Plan& plan);
    void rethink(GameState& gameState, Entity& self);

    Blackboard m_board;
    /// An expert whose plan led nowhere is silent until that tick.
    std::array<int, 6> m_silentUntil{};
    /// Whether its route is the one to the player.
    bool m_isOnTrail = false;
    int m_timesLost = 0;
};

} // namespace tw::game
