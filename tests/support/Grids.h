/// Grids of walls for tests.
#pragma once

#include "core/sight/BitGrid.h"
#include "tests/support/Maps.h"

namespace tw::test {

/// Rows split by "/", with "#" for a wall.
BitGrid wallsFrom(const QString& rows, Cell origin = {});
QString textOf(const BitGrid& grid);
/// Up to `side` cells each way, somewhere about the origin, from nearly empty to nearly half full.
BitGrid randomWalls(Dice& dice, int side);
Cell randomCell(Dice& dice, CellRect area);

/// `mapFrom`, with its layer named so that every tile is a wall.
Map walledMap(const QStringList& rows, Orientation orientation = Orientation::Orthogonal);
/// A point object of that class in the middle of the cell, on the map's first object layer or a new one.
ObjectId addMarker(Map& map, const QString& className, Cell cell, const Properties& properties = {});

} // namespace tw::test
