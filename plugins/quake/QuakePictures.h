/// The pictures, wall textures and sprites of Quake and Half-Life.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw {

/// Throws `Malformed`.
std::optional<Asset> quakePicture(const AssetFile& file);

} // namespace tw
