/// Recognises the usual layouts of 16 and 47 terrain tiles from their pixels.
#pragma once

#include "core/map/Tileset.h"
#include "core/render/PictureCache.h"

namespace tw {

/// Tries the layouts whose top-left tile is that of `block`, and which fill it.
Result<WangSet> recogniseWangSet(const TilesetRef& tileset, PictureCache& pictures, CellRect block);

/// In the order that they are tried. A mask has a bit for each place of a `WangId` that is terrain, and -1
/// stands for no tile.
struct WangLayout {
    WangKind kind;
    int columns;
    std::vector<int> masks;
};
std::vector<WangLayout> usualWangLayouts(int columns);

} // namespace tw
