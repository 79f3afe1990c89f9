/// Plans routes over the ground, and presses the buttons that follow them.
#pragma once

#include "core/path/MoveGraph.h"
#include "core/path/Search.h"
#include "core/playtest/game/Ground.h"

namespace tw::game {

/// A search remembers earlier ones, so whatever is not part of the game needs a navigator of its own.
class Navigator {
public:
    /// With a `whim`, it likes some parts of a top-down level better than others.
    explicit Navigator(std::shared_ptr<const Ground> ground, std::uint32_t whim = 0)
        : m_ground(std::move(ground)), m_whim(whim)
    {
    }

    /// To touch one of those cells. In a side view it comes to rest, and in whole cells looks no further than
    /// `mostPoses`.
    std::optional<Route> routeTo(const Entity& entity, CellRect cells, std::size_t mostPoses = 20'000);

private:
    std::shared_ptr<const Ground> m_ground;
    std::uint32_t m_whim;
    std::unique_ptr<path::Board> m_board;
    std::unique_ptr<path::Searcher> m_searcher;
    std::unique_ptr<path::MoveGraph> m_graph;
};

/// Ends the route when the thing has come off it.
Buttons follow(const Entity& entity, Route& route);
/// In a straight line.
Buttons steer(Vec way);

} // namespace tw::game
