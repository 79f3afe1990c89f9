#include "core/path/Board.h"

namespace tw::path {

Board::Board(const BitGrid& walls, int unitSize, Costs costs, std::optional<Steps> steps)
    : m_unitSize(unitSize), m_blocked(walls.area()), m_rows(walls.area().width, walls.area().height),
      m_columns(walls.area().height, walls.area().width)
{
    // Everything starts blocked, as the lanes do.
    for (int y = 0; y < area().height; ++y)
        m_blocked.fill(y, 0, area().width);
    const CellRect all = area();
    update(walls, {&all, 1}, std::move(costs), std::move(steps));
}

void Board::update(const BitGrid& walls, std::span<const CellRect> changed, Costs costs,
                   std::optional<Steps> steps)
{
    m_costs = std::move(costs);
    const CellRect all = area();
    bool isChanged = m_steps.has_value();
    m_steps = std::move(steps);
    for (const CellRect given : changed) {
        const CellRect part = given.grown(m_unitSize - 1).intersected(all).translated(-all.origin());
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x) {
                bool isBlocked =
                    x + m_unitSize > all.width || y + m_unitSize > all.height || walls.row(y).at(x);
                for (int i = 0; m_unitSize > 1 && i < m_unitSize && !isBlocked; ++i)
                    isBlocked = walls.row(y + i).find<true>(x, x + m_unitSize) < x + m_unitSize;
                if (isBlocked == m_rows.isWall(y, x))
                    continue;
                isChanged = true;
                m_blocked.set(all.origin() + Cell{x, y}, isBlocked);
                m_rows.set(y, x, isBlocked);
                m_columns.set(x, y, isBlocked);
            }
        }
    }
    if (m_steps)
        m_regions = Regions(m_blocked, m_steps->tiling, [this](Cell cell, int side) {
            return canStep(cell, side) && canStep(beside(cell, side), opposite(side));
        });
    else if (isChanged)
        m_regions = Regions(m_blocked);
}

bool Board::mayLead(Cell from, Cell to) const
{
    return !m_blocked.isSolid(from) && !m_blocked.isSolid(to) &&
           (m_steps || m_regions.at(from) == m_regions.at(to));
}

bool Board::canStepBySides(Cell from, int way) const
{
    if (way < sideCount())
        return !m_blocked.isSolid(beside(from, way)) && m_steps && m_steps->isSideOpen(from, way);
    const int first = way - 4;
    const int second = (way - 3) % 4;
    return canStep(from, first) && canStep(from, second) && canStep(beside(from, first), second) &&
           canStep(beside(from, second), first);
}

double Board::costOf(Cell cell) const
{
    double cost = 1;
    for (int i = 0; m_costs && i < m_unitSize * m_unitSize; ++i)
        cost = std::max(cost, m_costs(cell + Cell{i % m_unitSize, i / m_unitSize}));
    return cost;
}

} // namespace tw::path
