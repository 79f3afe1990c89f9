/// The way between two places of a game, through its warps.
#pragma once

#include "core/analysis/warps/GameCheck.h"
#include "core/formats/MapLoader.h"

namespace tw {

struct GamePlace {
    int map = Warp::noMap;
    /// Without it, anywhere in the map.
    std::optional<Cell> cell = {};
};

struct GameRoute {
    /// The part that lies in one map.
    struct Leg {
        GamePlace from;
        /// The warp's cell, or the goal.
        std::optional<Cell> to = {};
        /// An index into the game's warps; -1 for the last leg.
        int warp = -1;
        /// Filled by `walk`.
        std::vector<Cell> cells = {};
    };

    /// None where there is no way.
    QList<Leg> legs;
    /// Those that it passes, whose keys can be had.
    QStringList locks;

    /// One with the fewest locks, then the fewest warps of scripts, then the fewest warps.
    static GameRoute find(const GameCheck& game, GamePlace from, GamePlace to);
    /// Finds the cells of its legs. Maps that are not `open` are read.
    void walk(const GameGraph& graph, const Formats& formats, const QHash<QString, Map>& open,
              const Cancel& cancel = {});
    /// A line for each leg, and one for the locks.
    QStringList describe(const GameGraph& graph) const;
};

} // namespace tw
