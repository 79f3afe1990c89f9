/// A tBIN file as a map, in the way of Tiled: the properties of a cell are those of an object "TileData" over
/// it, on an object layer with the name of the tile layer. What else a map has no place for becomes a
/// property that begins with "@".
#pragma once

#include "core/map/Map.h"
#include "plugins/xnb/Tbin.h"

namespace tw::tbin {

constexpr auto tileData = "TileData";
/// Of a sheet: the start of a key that belongs to one tile, as in "@TileIndex@12@Water".
constexpr auto tilePrefix = "@TileIndex@";

namespace key {
constexpr auto id = "@Id";
constexpr auto description = "@Description";
/// As the file spells it, where that is not the path from the map.
constexpr auto image = "@Image";
/// These three are "WxH", where the map's or the tileset's own figure does not tell it.
constexpr auto margin = "@Margin";
constexpr auto spacing = "@Spacing";
constexpr auto tileSize = "@TileSize";
/// Of a cell that does not move as its tile does: "INTERVAL GID GID..." or, where it stands still, only its
/// gid.
constexpr auto frames = "@Frames";
/// Before the number of a frame, "@", and either the name of a property or `additive`.
constexpr auto frame = "@Frame@";
constexpr auto additive = "@Additive";
} // namespace key

/// A sheet's image without an extension is an XNB when the map is one, and otherwise a PNG. Throws
/// `Malformed`.
Map mapOf(const File& file, const QString& path);
/// Adds what the format cannot hold to `losses`, once each. Throws `Malformed`.
File fileOf(const Map& map, const QString& path, QStringList& losses);

} // namespace tw::tbin
