/// A tile apart from any map.
#pragma once

#include "core/map/Tileset.h"

namespace tw {

struct TileName {
    TilesetRef tileset;
    int id = 0;
};

} // namespace tw
