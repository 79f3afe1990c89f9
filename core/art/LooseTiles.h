/// Taking a tileset that the program made apart, and putting its next version into a map.
#pragma once

#include "core/map/Map.h"
#include "core/render/PictureCache.h"

namespace tw {

struct LooseTiles {
    /// Those of a sheet that show or say anything.
    static LooseTiles of(const TilesetRef& ref, PictureCache& pictures);

    /// With a new sheet, which is embedded. Each picture lies at its id, in a tile that the largest fits.
    Result<Tileset> joined() const;

    Tileset tileset;
    int columns = 0;
    std::map<int, QImage> pictures = {};
};

/// Gives the map's tileset at `index` that content. An embedded sheet goes into a new file, so that this can
/// be undone. What was placed follows `moves`, from the ids that were to those that are.
Status replaceTileset(Map& map, int index, Tileset next, const QHash<int, int>& moves = {});

} // namespace tw
