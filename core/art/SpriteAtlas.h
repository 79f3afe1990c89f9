/// Reading the JSON sheets of Aseprite, TexturePacker and the like as tilesets.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/Tileset.h"

namespace tw {

/// In either of its JSON forms. Each tag becomes the animation of a tile of its own. Frames on a plain grid
/// keep their image; trimmed, turned or packed ones get a new one, which is embedded. Adds what it left out
/// to `warnings`.
Result<Tileset> readAtlas(const Locations& locations, const SourceFile& file, Problems* warnings = nullptr);

} // namespace tw
