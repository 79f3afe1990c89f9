/// The frame around the selected objects: the handles that resize and turn them, and aligning them in it.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

struct Held {
    MapObject object;
    /// That of its layer.
    QPointF shift;
    /// In the picture.
    QRectF bounds;
};

/// The selected objects that can be changed, in the order of the map.
std::vector<Held> heldObjects(MapEditor& editor);
/// From the space of the object's own box.
QTransform toPictureOf(MapEditor& editor, const Held& held);
/// The index of the nearest one within reach, or -1.
qsizetype handleUnder(const QList<QPointF>& handles, const Pointer& pointer);

/// In the picture: eight around the selection, and then the one that turns it. None for a single point.
QList<QPointF> handlesOf(MapEditor& editor, double unit);

/// Null when the pointer is on none. Shift keeps the proportions, or turns in steps of 15 degrees.
std::unique_ptr<Gesture> grabHandle(MapEditor& editor, const Pointer& pointer);

/// Lines the selected objects up with the edge, or the middle, of the frame around them all.
void alignObjects(MapEditor& editor, Qt::Alignment alignment);

} // namespace tw
