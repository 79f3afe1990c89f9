/// Animating many tiles of a sheet at once.
#pragma once

#include "core/base/Problem.h"
#include "core/map/Tileset.h"

namespace tw {

/// Each tile gets `count` frames that lie `step` cells apart on the sheet, beginning with itself.
Status animateBlock(Tileset& tileset, CellSize sheet, const QList<int>& ids, Cell step, int count,
                    int milliseconds);

} // namespace tw
