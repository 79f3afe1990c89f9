/// Gives tiles their new ids, in their tileset and wherever a map uses them.
#pragma once

#include "core/map/Map.h"

#include <set>

namespace tw {

/// The new id of a tile, or a negative one if it is gone.
using NewTileId = std::function<int(int)>;

/// What went with the tiles that are gone.
struct Erased {
    std::set<int> tileIds;
    qint64 cells = 0;
    qint64 objects = 0;
    /// A tile's own data, its terrain, a frame that shows it, or its wall rule.
    qint64 settings = 0;

    bool isEmpty() const { return tileIds.empty(); }
    void add(const Erased& other);
};

/// What the tileset says about its tiles. Its size is left to the caller.
Erased renumberTileset(Tileset& tileset, const NewTileId& newId);
/// The cells and objects of the tileset at `index`. Later tilesets make room for `idCount` ids.
/// With `keeper`, the index of another tileset, tiles that are gone become that one's instead of being
/// erased.
Erased renumberUses(Map& map, int index, const NewTileId& newId, int idCount, std::optional<int> keeper = {});
Erased renumberWallRules(Map& map, const TilesetRef& tileset, const NewTileId& newId);

/// A template as a map of one object, and back.
Map asMap(const ObjectTemplate& file);
void adoptMap(ObjectTemplate& file, const Map& map);

} // namespace tw
