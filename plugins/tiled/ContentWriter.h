/// Writes a map, tileset or template as the tree that Tiled would write for it.
#pragma once

#include "plugins/tiled/ObjectRuns.h"

namespace tw::tiled {

struct Trees {
    /// Of the model as it was when the patched source was read.
    Element before;
    /// With references as they are spelled in a file at the path.
    Element after;
    ObjectRuns runs;
};

/// `patched` is the content's source if that is in the format that is written, and otherwise null.
Trees writeTrees(const Content& content, const QString& path, const TiledSource* patched);
Element writeObjectTree(const MapObject& object, const WriteContext& context);

} // namespace tw::tiled
