#include "core/path/Board.h"

namespace tw::path {
namespace {

/// Swaps the two quarters off the diagonal, and then the same within each quarter.
void transpose(std::array<std::uint64_t, 64>& square)
{
    std::uint64_t mask = 0xFFFFFFFF;
    for (int half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
            const std::uint64_t differing = (square[row] >> half ^ square[row + half]) & mask;
            square[row] ^= differing << half;
            square[row + half] ^= differing;
        }
    }
}

} // namespace

Board::Board(const BitGrid& walls, int unitSize, Costs costs, std::optional<Steps> steps)
    : m_unitSize(unitSize), m_blocked(walls.area()), m_rows(walls.area().width, walls.area().height),
      m_columns(walls.area().height, walls.area().width)
{
    if (unitSize == 1) {
        m_costs = std::move(costs);
        m_steps = std::move(steps);
        copyWalls(walls);
        findRegions();
        return;
    }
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
    if (m_steps || isChanged)
        findRegions();
}

void Board::findRegions()
{
    if (m_steps)
        m_regions = Regions(m_blocked, m_steps->tiling, [this](Cell cell, int side) {
            return canStep(cell, side) && canStep(beside(cell, side), opposite(side));
        });
    else
        m_regions = Regions(m_blocked);
}

/// In squares of 64 x 64 cells.
void Board::copyWalls(const BitGrid& walls)
{
    m_blocked = walls;
    const CellSize size = area().size();
    std::array<std::uint64_t, 64> square{};
    for (int top = 0; top < size.height; top += 64) {
        for (int left = 0; left < size.width; left += 64) {
            const std::uint64_t outside = size.width - left < 64 ? ~0ULL << (size.width - left) : 0;
            square.fill(~0ULL);
            for (int y = top; y < std::min(top + 64, size.height); ++y) {
                square[y - top] = walls.row(y).bits(left, std::min(64, size.width - left)) | outside;
                m_rows.setWord(y, left, square[y - top]);
            }
            transpose(square);
            for (int x = left; x < std::min(left + 64, size.width); ++x)
                m_columns.setWord(x, top, square[x - left]);
        }
    }
}

bool Board::isClearDiagonalFirst(Cell from, Cell to) const
{
    const Cell step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (; from.x != to.x && from.y != to.y; from = from + step)
        if (!allows(from + area().origin(), step))
            return false;
    const int rest = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    return rest < (from.y == to.y ? m_rows.toNextWall(from.y, from.x, step.x, rest + 1)
                                  : m_columns.toNextWall(from.x, from.y, step.y, rest + 1));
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
