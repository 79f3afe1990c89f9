/// Straight lines between the centres of cells.
#pragma once

#include "core/path/Board.h"

namespace tw::path {

/// Adds Bresenham's line from the last cell to `to`.
void appendLine(std::vector<Cell>& cells, Cell to);
/// Its length times the highest cost of the cells that it enters. Infinite if it touches a wall, even at a
/// corner.
double costOfLine(const Board& board, Cell from, Cell to);
/// The turns that remain of a path when lines take the place of all parts that cost no less.
std::vector<Cell> pulledTaut(const Board& board, std::vector<Cell> cells);

} // namespace tw::path
