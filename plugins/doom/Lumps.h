/// Doom's pictures, flats, palettes and sounds.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw {

/// Lumps have no signatures, so this goes by the file's type, and without one by whether the bytes make
/// sense.
std::optional<Asset> decodeLump(const AssetFile& file);

} // namespace tw
