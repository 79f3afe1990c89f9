/// Small pictures for lists and previews.
#pragma once

#include "core/map/Tileset.h"
#include "core/render/PictureCache.h"

#include <QBrush>

namespace tw {

QIcon tileIcon(TileRef tile, PictureCache& pictures);
/// Greys that show where a picture is transparent.
QBrush checkerboard(const QPalette& palette);

} // namespace tw
