/// Decides which chunks the file of an infinite map has.
#pragma once

#include "core/map/Map.h"

namespace tw::tiled {

/// The size that Tiled's editor settings in the map ask for; 16 x 16 without them.
CellSize chunkSizeOf(const MapSettings& map);

/// The chunks that were read, less those that have been emptied, with new ones of `size` for the tiles
/// outside them. New chunks go where reading order puts them.
QList<StoredChunk> layOutChunks(const Layer& layer, CellSize size);

} // namespace tw::tiled
