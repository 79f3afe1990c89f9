/// Doom's pictures, flats, palettes and sounds.
#pragma once

#include "core/formats/AssetEncoder.h"

namespace tw {

/// A picture with holes.
struct Patch {
    static constexpr qint16 hole = -1;

    QSize size;
    QPoint offset = {};
    /// Row by row, into the palette.
    std::vector<qint16> pixels = std::vector(static_cast<std::size_t>(size.width()) * size.height(), hole);
};

/// Throws `Malformed` for bytes that are not a picture.
Patch readPatch(const QByteArray& bytes);
/// With the whole palette, so that an artist paints in the game's colours.
QImage imageOf(const Patch& patch, const QByteArray& palette);
/// Throws `Malformed` where there is none.
QByteArray paletteFor(const AssetFile& file);

/// Lumps have no signatures, so this goes by the file's type, and without one by whether the bytes make
/// sense.
std::optional<Asset> decodeLump(const AssetFile& file);
/// TEXTURE1 and TEXTURE2, which say how walls are put together from patches.
Asset wallTexturesOf(const AssetFile& file);
/// For the marker of a map.
Asset drawingOfMap(const AssetFile& marker);
std::optional<QByteArray> encodeLump(const AssetFile& old, const Replacement& replacement);

} // namespace tw
