#include "core/playtest/Warping.h"

namespace tw {

std::optional<MapRole> WarpWatcher::warpTaken(const Playtest& playtest, game::Buttons buttons)
{
    const game::GameState& state = playtest.gameState();
    const Cell cell = state.player().at.cell();
    m_heldSinceLanding = m_lastCell ? m_heldSinceLanding & buttons : buttons;
    const Cell last = std::exchange(m_lastCell, cell).value_or(cell);
    const bool isHeldUp = std::exchange(m_lastPlace, state.player().at) == state.player().at;
    const Cell way = game::wayOf(buttons & ~m_heldSinceLanding);
    const bool isSideView = playtest.staged().stage->isSideView;
    for (const MapRole& warp : playtest.staged().warps) {
        const bool isIn = warp.cells.contains(cell);
        const bool isEntered = isIn && !warp.cells.contains(last) && !isSideView;
        const bool isPushed = way != Cell() && isHeldUp && (isIn || warp.cells.contains(cell + way));
        if (isEntered || isPushed || (isSideView && isIn && way.y < 0))
            return warp;
    }
    return std::nullopt;
}

} // namespace tw
