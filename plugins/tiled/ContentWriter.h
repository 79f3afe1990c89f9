/// Writes a map, tileset or template as the tree that Tiled would write for it.
#pragma once

#include "plugins/tiled/Element.h"
#include "plugins/tiled/TiledSource.h"

namespace tw::tiled {

/// With references as they are spelled in a file at `path`.
Element writeTree(const Content& content, const QString& path);
/// The tree of the model as it was when `source` was read, to be compared with that of `now`.
Element writeOriginalTree(const TiledSource& source, const Content& now);

} // namespace tw::tiled
