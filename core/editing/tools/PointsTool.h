/// The tool that edits the points of a polygon or polyline.
#pragma once

#include "core/editing/tools/ObjectTools.h"

namespace tw {

/// On the selected polygon or polyline, a drag moves a point, a press on an edge adds one, and a right click
/// removes one.
class PointsTool : public ObjectSelectTool {
public:
    Preview idle(MapEditor& editor, double unit) override;
    Preview hover(MapEditor& editor, const Pointer& pointer) override;
    Started press(MapEditor& editor, const Pointer& pointer) override;
    RightClick rightClick(MapEditor& editor, const Pointer& pointer) override;
};

/// The edge of the one selected polygon or polyline that is nearest to a point of the picture, by its first
/// point.
qsizetype edgeNear(MapEditor& editor, QPointF point);

} // namespace tw
