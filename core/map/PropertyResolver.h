/// The value that a property has in the game: its owner's own, or else its template's, its tile's or its
/// class's default. The docks, the analyses and the playtest all ask here.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// `own`, and those of `defaults` that it does not have.
Properties overridden(Properties defaults, const Properties& own);
/// Its own, or else its template's or its tile's.
QString classNameOf(const Map& map, const MapObject& object);
/// What the object would have if it set nothing.
Properties inheritedProperties(const Map& map, const MapObject& object);

Properties resolvedProperties(const Map& map);
Properties resolvedProperties(const Map& map, const LayerSettings& layer);
Properties resolvedProperties(const Map& map, const MapObject& object);
Properties resolvedProperties(const Map& map, const Tileset& tileset);
Properties resolvedProperties(const Map& map, const Tile& tile);

} // namespace tw
