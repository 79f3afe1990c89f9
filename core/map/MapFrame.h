/// The extent of a map's picture.
#pragma once

#include "core/map/Map.h"

#include <QRectF>

namespace tw {

/// Around the cells, with room for the offsets of layers, in whole pixels.
QRectF frameOf(const Map& map);

} // namespace tw
