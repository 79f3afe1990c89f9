/// Asks for the shape of a new map and for its first tileset.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// With a tileset, the map is made for that one and its size of tiles.
std::optional<Map> askForNewMap(Shell& shell, const std::optional<TilesetRef>& tileset = {});

} // namespace tw
