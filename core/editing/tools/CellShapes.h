/// The sets of cells that tools work on: lines, ellipses, and areas of the same tile.
#pragma once

#include "core/base/CellRegion.h"
#include "core/map/Projection.h"

namespace tw {

/// From `from` to `to` without a gap, both included.
std::vector<Cell> lineBetween(const Projection& projection, Cell from, Cell to);
/// The cells whose centres lie in the ellipse that fills `box`.
CellRegion ellipseIn(CellRect box);

/// What a brush of that many cells across covers while it moves along `way`.
CellRegion brushCells(const Projection& projection, const std::vector<Cell>& way, int size, bool isRound);
/// The edge of the circle around `centre` that goes through `rim`.
std::vector<Cell> circleThrough(Cell centre, Cell rim);

/// The cells that hold the same gid as `start` and are joined to it by edges. On an infinite map, a flood
/// of empty cells ends at the rectangle around the map's tiles, its stated size and `start`.
Result<CellRegion> floodRegion(const Map& map, LayerId layer, Cell start);
/// All cells of the layer that hold the same gid as `sample`.
Result<CellRegion> sameTileRegion(const Map& map, LayerId layer, Cell sample);

} // namespace tw
