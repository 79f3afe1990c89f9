/// The open cells at the outer corners of walls. A shortest path needs to turn nowhere else.
#pragma once

#include "core/path/Board.h"

namespace tw::path {

/// Its place among all, in reading order.
using Corner = std::uint32_t;

/// Cells count from the area's corner.
class Corners {
public:
    explicit Corners(const Board& board);

    const std::vector<Cell>& cells() const { return m_cells; }
    /// The cell must be one.
    Corner at(Cell cell) const
    {
        Corner first = m_firstOfRow[cell.y];
        for (Corner count = m_firstOfRow[cell.y + 1] - first; count > 1; count -= count / 2)
            first += m_cells[first + count / 2].x <= cell.x ? count / 2 : 0;
        return first;
    }

private:
    std::vector<Cell> m_cells;
    std::vector<Corner> m_firstOfRow;
};

} // namespace tw::path
