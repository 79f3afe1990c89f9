/// The tools that select cells. Shift adds, Ctrl subtracts, both intersect, and a right click clears.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

/// A right click beside the selection clears it.
class CellSelectTool : public Tool {
public:
    RightClick rightClick(MapEditor& editor, const Pointer& pointer) override
    {
        const bool isBeside =
            !editor.selectedCells().isEmpty() && !editor.selectedCells().contains(cellUnder(editor, pointer));
        return isBeside || pointer.holds(Qt::ControlModifier) ? RightClick::OwnOrPicksLayer
                                                              : RightClick::Menu;
    }
};

/// A drag that starts inside the selection moves its tiles.
class RectangleSelectTool : public CellSelectTool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

/// Selects, with one click, the region that a function finds from the clicked cell.
class RegionSelectTool : public CellSelectTool {
public:
    using Find = Result<CellRegion> (*)(const Map&, LayerId, Cell);

    explicit RegionSelectTool(Find find) : m_find(find) {}

    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Find m_find;
};

} // namespace tw
