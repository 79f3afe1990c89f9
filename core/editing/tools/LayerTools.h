/// Working with whole layers: finding one by its picture, shifting it, and making one from the selection.
#pragma once

#include "core/editing/tools/Tool.h"

namespace tw {

/// The topmost visible one that has a tile at that point of the picture, or 0.
LayerId layerShowingAt(MapEditor& editor, QPointF point);

/// The current layer if it is of that kind and can be edited, or else the topmost that is; 0 for none.
LayerId nearestEditableLayer(const MapEditor& editor, LayerKind kind);

/// A new layer above the current one, with copies of the selected tiles or objects, or with `moves` with
/// those themselves.
Status layerFromSelection(MapEditor& editor, bool moves);

/// Drags the offset of the selected layers. Ctrl switches snapping to whole cells on or off.
class OffsetTool : public Tool {
public:
    Preview hover(MapEditor& /*editor*/, const Pointer& /*pointer*/) override { return {.grabs = true}; }
    Started press(MapEditor& editor, const Pointer& pointer) override;
};

} // namespace tw
