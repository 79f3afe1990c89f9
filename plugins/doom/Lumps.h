/// Doom's pictures, flats, palettes and sounds.
#pragma once

#include "core/formats/AssetEncoder.h"

namespace tw {

/// Throws `Malformed` where there is none.
QByteArray paletteFor(const AssetFile& file);

/// Lumps have no signatures, so this goes by the file's type, and without one by whether the bytes make
/// sense.
std::optional<Asset> decodeLump(const AssetFile& file);
std::optional<QByteArray> encodeLump(const AssetFile& old, const Replacement& replacement);

} // namespace tw
