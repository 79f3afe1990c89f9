/// The tools that pick, move and place objects. Positions are whole pixels; Ctrl switches snapping to the
/// grid on or off.
#pragma once

#include "core/tools/Tool.h"

namespace tw {

/// Picks from every layer that is visible and not locked. Shift adds to the selection or takes from it.
class ObjectSelectTool : public Tool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

class PlaceObjectTool : public Tool {
public:
    /// A polyline takes a click for each point, and ends with Enter, a double click or a right click.
    /// A tile object shows the first tile of the brush.
    enum class Kind { Point, Rectangle, Polyline, Tile };

    explicit PlaceObjectTool(Kind kind) : m_kind(kind) {}

    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

private:
    Kind m_kind;
};

} // namespace tw
