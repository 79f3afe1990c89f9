/// The built-in player. It only presses buttons, as a person would.
#pragma once

#include "core/playtest/game/Game.h"

namespace tw::game {

/// It heads for an exit, by way of keys, and of triggers where no exit can be reached. It stands and fights
/// what threatens it, and never uses the hook. The seed gives it a taste in routes and moments of hesitation.
class Bot {
public:
    explicit Bot(std::uint32_t seed) : m_random(scrambled(seed)), m_whim(m_random.next() | 1) {}

    /// Nothing when it sees no way on.
    std::optional<Buttons> decide(const Game& game);

private:
    std::optional<Route> routeToAny(const GameState& gameState, Kind kind);
    std::optional<Route> jumpsToAny(const GameState& gameState, Kind kind);

    Random m_random;
    std::uint32_t m_whim;
    std::shared_ptr<const Ground> m_ground;
    std::unique_ptr<Navigator> m_navigator;
    std::unique_ptr<path::MoveGraph> m_graph;
    std::vector<CellRect> m_targets;
    Route m_route;
    int m_pause = 0;
    /// The ticks that it has stood and fought for since the way was last clear.
    int m_fought = 0;
};

} // namespace tw::game
