/// The tool that picks and moves objects. Positions are whole pixels; Ctrl switches snapping to the
/// grid on or off.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

/// Those that can be edited, the topmost first.
QList<ObjectId> objectsUnder(MapEditor& editor, const Pointer& pointer);

/// Alt picks the next one down. Picks from every layer that is visible and not locked. Shift adds to the
/// selection or takes from it.
class ObjectSelectTool : public Tool {
public:
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Preview idle(MapEditor& editor, double unit) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;

    RightClick rightClick(MapEditor& editor, const Pointer& pointer) override;

protected:
    /// A press that is on no handle.
    static Started pick(MapEditor& editor, const Pointer& pointer);
};

} // namespace tw
