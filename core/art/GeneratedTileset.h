/// Putting generated pictures into a map, again and again.
#pragma once

#include "core/art/Artwork.h"
#include "core/render/PictureCache.h"

namespace tw {

struct GeneratedTiles {
    int tileset = 0;
    /// The id of each artwork's first frame.
    QList<int> firstTiles = {};
};

/// Adds them to the map's generated tileset of that name, which is made if need be. One that is there under
/// its name is replaced, and what was placed from it follows; but if it is still made the same way, its tiles
/// stay as the user has painted them. All other tiles keep their ids. The sheet goes into a new file, so that
/// this can be undone.
Result<GeneratedTiles> useArtworks(Map& map, PictureCache& pictures, const QString& name,
                                   QList<Artwork> artworks);

} // namespace tw
