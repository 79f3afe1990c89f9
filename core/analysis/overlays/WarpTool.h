/// The tool that inspects a map of a game, follows its warps and drags their landings.
#pragma once

#include "core/analysis/overlays/WarpMarks.h"
#include "core/editing/tools/Tool.h"

namespace tw {

class WarpTool : public Tool {
public:
    struct Host {
        /// Null until the map is analysed.
        std::function<std::shared_ptr<const WarpMarks>()> marks;
        std::function<void(const Pointer&)> showMenu;
        std::function<void(const Warp&)> goToLanding;
        std::function<void(const Warp&)> goToWarp;
        /// The warps that land at `from` are to land at `to`.
        std::function<void(Cell from, Cell to)> moveLanding;
    };

    explicit WarpTool(Host host) : m_host(std::move(host)) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
    /// Where a landing is being dragged to.
    std::optional<Cell> dragged() const { return m_dragged; }

private:
    Host m_host;
    std::optional<Cell> m_dragged;
};

} // namespace tw
