/// Old and generated files leave out figures that Tiled works out on reading, and that engines rely on.
#pragma once

#include "core/formats/MapFormat.h"

namespace tw {

/// For a file that is written anew: with the size, columns and count of each tileset, the size of each tile
/// object, and the place of each image layer as its offset. What the content states is kept.
Content withFiguresFilledIn(Content content);

} // namespace tw
