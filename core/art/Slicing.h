/// Making tilesets and maps out of pictures that are not a plain grid of tiles.
#pragma once

#include "core/map/Map.h"

#include <QImage>

namespace tw {

/// Each island of pixels that are not transparent becomes a tile that refers to its part of the image.
Result<Tileset> sliceByTransparency(const QString& name, const Picture& picture, const QImage& image);

/// A map that looks like the picture, with an embedded tileset that has each tile once.
Result<Map> mapFromPicture(const QImage& picture, QSize tileSize, bool findsFlips, const QString& name);

} // namespace tw
