/// What has become of a tileset's tiles between the files that a version saw and those after the merge.
#pragma once

#include "core/project/Renumbering.h"
#include "core/project/merge/FileTree.h"

namespace tw {

struct SeenTileset {
    TilesetRef ref;
    const FileTree& files;

    /// Null for a collection, and for an image that cannot be read.
    QImage image(const Locations& locations) const;
    /// Quick, and false where that is not certain.
    bool hasImageOf(const SeenTileset& other) const;
};

struct SheetChange {
    /// Empty while all tiles keep their ids.
    NewTileId newId = {};
    int idCount = 0;
    /// Why the tiles cannot be followed for certain.
    QString doubt = {};

    /// `isSameSheet` tells that the image is a later version of the same file, and so may be repainted.
    static SheetChange between(const Locations& locations, const SeenTileset& before,
                               const SeenTileset& after, bool isSameSheet);
};

/// Whether both cut the same file in the same way.
bool isCutAlike(const Tileset& a, const Tileset& b);

} // namespace tw
