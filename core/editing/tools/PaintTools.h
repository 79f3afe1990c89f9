/// The tools that change cells. With the first three, a right-drag captures a stamp from the selected
/// layers, and with Shift from all visible ones.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

class PaintTool : public Tool {
public:
    RightClick rightClick(MapEditor& /*editor*/, const Pointer& /*pointer*/) override
    {
        return RightClick::OwnOrPicksLayer;
    }
};

/// With Shift, a drag or two clicks paint a straight line, and with Ctrl too a circle.
class StampTool : public PaintTool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    /// Where the last stroke ended, until the pointer leaves that cell without Shift.
    std::optional<Cell> m_lineStart;
};

/// With Shift, it fills the selection.
class FillTool : public PaintTool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

/// A rectangle or an ellipse; with Shift, a square or a circle; with Alt, from its middle.
class ShapeFillTool : public PaintTool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

/// A right-drag erases a rectangle, and Shift all layers.
class EraserTool : public PaintTool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

} // namespace tw
