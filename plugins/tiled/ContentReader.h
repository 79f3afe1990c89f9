/// Reads a map, tileset or template from its tree.
#pragma once

#include "plugins/tiled/TiledSource.h"

namespace tw::tiled {

/// Throws `Damage` and `Stopped`.
Content readTree(const Element& root, TiledSource& source, const ReadOptions& options);

} // namespace tw::tiled
