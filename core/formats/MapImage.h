/// A map that stands where an image would: as the sheet of a tileset, as a tile, or in an image layer.
#pragma once

#include "core/formats/MapLoader.h"

namespace tw {

/// Fails where the maps behind the image lead back to one of them, or are too many. So whoever opens those in
/// turn comes to an end.
Result<LoadedMap> openMapImage(const Formats& formats, const QString& path, const Cancel& cancel = {});
/// Fails past the limit of pixels.
Result<QSize> sizeAsImage(const LoadedMap& loaded);

} // namespace tw
