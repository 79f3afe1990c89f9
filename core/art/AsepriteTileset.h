/// A tileset of an Aseprite file's frames, which follows that file.
#pragma once

#include "core/formats/Aseprite.h"
#include "core/map/Map.h"
#include "core/render/PictureCache.h"
#include "core/vfs/Files.h"

namespace tw {

/// As `tilesetOfFrames` makes it, with properties that name the file and its version.
Result<Tileset> tilesetFollowing(const Aseprite& sprite, const SourceFile& file, Problems& warnings);
/// Empty where it follows none.
QString asepriteFileOf(const TilesetRef& ref);
bool isMadeFrom(const TilesetRef& ref, const SourceFile& file);

/// Gives the map's tileset at `index` the file's frames, tags and slices. A tag keeps its tile, and a tile
/// what the user has given it. Where only pixels have changed, the sheet is written over, unless it has been
/// painted on. Otherwise there is a new one.
Status followAseprite(Map& map, int index, const SourceFile& file, PictureCache& pictures,
                      Problems& warnings);

/// Where undoing or redoing that has led from one tileset to the other, their sheet goes back with it.
Status restoreSheet(const TilesetRef& was, const TilesetRef& is, PictureCache& pictures);

} // namespace tw
