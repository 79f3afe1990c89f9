/// The handles that resize and turn the selected objects, and those on the points of a polygon.
#pragma once

#include "core/tools/ObjectTools.h"

namespace tw {

/// In the picture: eight around the selection, and then the one that turns it. None for a single point.
QList<QPointF> handlesOf(MapEditor& editor, double unit);

/// Null when the pointer is on none. Shift keeps the proportions, or turns in steps of 15 degrees.
std::unique_ptr<Gesture> grabHandle(MapEditor& editor, const Pointer& pointer);

/// Lines the selected objects up with the edge, or the middle, of the frame around them all.
void alignObjects(MapEditor& editor, Qt::Alignment alignment);

/// On the selected polygon or polyline, a drag moves a point, a press on an edge adds one, and a right click
/// removes one.
class PointsTool : public ObjectSelectTool {
public:
    Preview idle(MapEditor& editor, double unit) override;
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

} // namespace tw
