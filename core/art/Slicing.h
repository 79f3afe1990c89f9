/// Making tilesets and maps out of pictures that are not a plain grid of tiles.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/Map.h"

#include <QImage>

namespace tw {

/// Each island of pixels that are not transparent becomes a tile that refers to its part of the image.
Result<Tileset> sliceByTransparency(const QString& name, const Picture& picture, const QImage& image);

/// An Aseprite sheet, in either of its JSON forms. Each tag becomes an animation of its first frame. Frames
/// on a plain grid keep their image; trimmed or packed ones get a new one, which is embedded.
Result<Tileset> readAtlas(const Locations& locations, const SourceFile& file);

/// A map that looks like the picture, with an embedded tileset that has each tile once.
Result<Map> mapFromPicture(const QImage& picture, QSize tileSize, bool findsFlips, const QString& name);

} // namespace tw
