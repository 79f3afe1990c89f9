/// The colours of a map or a picture, for sprites that are to belong there.
#pragma once

#include "core/art/generators/Palette.h"
#include "core/map/Map.h"
#include "core/render/PictureCache.h"

namespace tw {

/// At most 64, the commonest first. Where all are light or all are dark, it gains one for outlines or for
/// eyes.
Result<sprite::Palette> paletteOf(const QImage& picture);
/// Of the tiles that it has placed and its image layers, or else of its tilesets. Generated sprites do not
/// count.
Result<sprite::Palette> paletteOf(const Map& map, PictureCache& pictures);

} // namespace tw
