/// Reading the JSON sheets of Aseprite, TexturePacker and the like as tilesets.
#pragma once

#include "core/formats/Aseprite.h"
#include "core/formats/Locations.h"
#include "core/map/Tileset.h"

namespace tw {

/// In either of its JSON forms. Each tag becomes the animation of a tile of its own. Frames on a plain grid
/// keep their image; trimmed, turned or packed ones get a new one, which is embedded. Adds what it left out
/// to `warnings`.
Result<Tileset> readAtlas(const Locations& locations, const SourceFile& file, Problems* warnings = nullptr);

/// A tile for each frame, in a sheet that is embedded. Tags become animations as above, and slices the
/// frames' collision shapes.
Result<Tileset> tilesetOfFrames(const Aseprite& sprite, const QString& path, Problems& warnings);
/// A collection with a tile for each slice, which refers to that part of the file's first frame.
Tileset tilesetOfSlices(const Aseprite& sprite, const QString& path);

} // namespace tw
