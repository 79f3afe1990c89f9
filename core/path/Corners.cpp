#include "core/path/Corners.h"

namespace tw::path {

Corners::Corners(const Board& board)
{
    const Lanes& rows = board.rows();
    const CellSize size = board.area().size();
    for (int y = 0; y < size.height; ++y) {
        m_firstOfRow.push_back(static_cast<Corner>(m_cells.size()));
        constexpr int atOnce = 48;
        for (int x = 0; x < size.width; x += atOnce) {
            // Bit i is the cell at x - 1 + i.
            const std::uint64_t open = ~rows.bitsFrom(y, x - 1);
            std::uint64_t corners = 0;
            for (const int other : {y - 1, y + 1}) {
                const std::uint64_t walls = rows.bitsFrom(other, x - 1);
                corners |= open & ~walls & ((walls & open) << 1 | (walls & open) >> 1);
            }
            for (corners = corners >> 1 & ((1ULL << atOnce) - 1); corners != 0; corners &= corners - 1)
                m_cells.push_back({x + std::countr_zero(corners), y});
        }
    }
    m_firstOfRow.push_back(static_cast<Corner>(m_cells.size()));
}

} // namespace tw::path
