/// Whether a map's parts fit together, whatever they mean to a game.
#pragma once

#include "core/analysis/reach/Finding.h"
#include "core/base/Cancel.h"
#include "core/map/Map.h"

namespace tw {

/// Tile ids outside every tileset, repeated object ids and dangling references.
QList<Finding> checkStructure(const Map& map, const Cancel& cancel = {});
/// Whether it would find a tile id outside every tileset. This leaves packed objects packed.
bool hasUnknownTiles(const Map& map);

} // namespace tw
