/// When a player walks into a warp.
#pragma once

#include "core/playtest/Playtest.h"

namespace tw {

class WarpWatcher {
public:
    /// After each step. Seen from above, a warp is taken by stepping into it, and in a side view by pressing
    /// up. In both, so is walking against it, or against a wall while in it.
    std::optional<MapRole> warpTaken(const Playtest& playtest, game::Buttons buttons);

private:
    /// Nothing before the first step.
    std::optional<Cell> m_lastCell;
    game::Vec m_lastPlace;
    game::Buttons m_heldSinceLanding = 0;
};

} // namespace tw
