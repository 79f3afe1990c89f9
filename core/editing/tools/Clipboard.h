/// Cutting, copying and pasting. What travels is a small map, which is also what Tiled's clipboard holds.
#pragma once

#include "core/editing/tools/MapEditor.h"

namespace tw {

/// The selected objects on an object layer, otherwise the selected cells; nothing when neither is selected.
std::optional<Map> copySelection(const MapEditor& editor);
/// Removes what `copySelection` would take. `name` is that of the step in the history.
void deleteSelection(MapEditor& editor, const QString& name);
void selectAll(MapEditor& editor);
void invertSelection(MapEditor& editor);

/// Objects are added to the current layer, around `point` of the picture. Tiles become the brush's stamp.
/// Without a point, both go back to where they were copied from.
Status paste(MapEditor& editor, const Map& clip, std::optional<QPointF> point);
bool holdsTiles(const Map& clip);

/// The selected layers, whole.
Map copyLayers(const MapEditor& editor);
/// Above the current layer. Refuses where cells would be cut off.
Status pasteLayers(MapEditor& editor, const Map& clip);

Result<QByteArray> clipToTmx(const Formats& formats, const Map& clip);
Result<Map> clipFromTmx(const Formats& formats, const QByteArray& bytes);

} // namespace tw
