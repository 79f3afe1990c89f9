/// What can be touched from each place at which a player comes into a side view of a game.
#pragma once

#include "core/analysis/reach/JumpMemory.h"

namespace tw {

struct SideWays {
    /// There may be several to one target.
    struct Access {
        int target = 0;
        /// The gates and abilities that it takes.
        QStringList locks = {};
        bool isDoubtful = false;
    };
    enum class State { Known, NoRoom, TooMany };

    /// One for each of the cells.
    static std::map<Cell, SideWays> from(const Level& level, const std::set<Cell>& cells,
                                         const std::vector<CellRect>& targets, const Cancel& cancel);

    State state = State::Known;
    std::vector<Access> accesses = {};
};

} // namespace tw
