/// Changes to the tilesets of a map, and bringing in tiles from elsewhere.
#pragma once

#include "core/map/Map.h"

#include <functional>

namespace tw {

/// Returns the tileset's index. One that the map already has is not added again.
int addTileset(Map& map, TilesetRef tileset);
/// Also erases its tiles and removes its tile objects. Other tilesets keep their ids.
void removeTileset(Map& map, int index);
/// Makes a copy of it a part of its map. It must not be missing.
void embedTileset(TilesetRef& ref);
bool usesTileset(const Map& map, int index);
void changeTileset(Map& map, int index, const std::function<void(Tileset&)>& change);

/// Translates gids that count from other tilesets into gids of `map`, adding tilesets as they are needed.
class TileImporter {
public:
    TileImporter(Map& map, QList<TilesetRef> source) : m_map(map), m_source(std::move(source)) {}

    Gid operator()(Gid gid);
    /// Imports every tile first. Making room for one tile may renumber others, so gids that are collected
    /// before they are written need this.
    void prepare(const TileGrid& tiles);

private:
    void makeRoom(int index, int tileId);

    Map& m_map;
    QList<TilesetRef> m_source;
    QHash<Gid, Gid> m_known;
};

} // namespace tw
