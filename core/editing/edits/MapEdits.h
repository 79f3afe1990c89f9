/// Making a map, and changing its extent.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// With no layers.
Map bareMapOn(const MapGrid& grid);
/// With one empty tile layer.
Result<Map> makeMap(const MapGrid& grid, Encoding encoding = Encoding::Csv);

/// Makes `area`, which may reach outside the map, the whole map. Objects and images move with the cells,
/// and none is removed. An infinite map keeps its coordinates, and loses only the tiles outside.
Status resizeMap(Map& map, CellRect area);
/// Around the tiles of all layers.
CellRect contentArea(const Map& map);

/// Moves the contents of the layers. What leaves a finite map is dropped, or with `wraps` enters on the other
/// side; an infinite map loses nothing.
Status offsetLayers(Map& map, const QList<LayerId>& layers, Cell by, bool wraps);

/// A map that becomes finite is first made large enough for all its tiles.
Status setInfinite(Map& map, bool infinite);

} // namespace tw
