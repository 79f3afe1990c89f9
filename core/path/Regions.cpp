#include "core/path/Regions.h"

#include <deque>

namespace tw::path {

Regions::Regions(const BitGrid& walls) : m_area(walls.area())
{
    // Until the end, a run's region is the index of an earlier run that it is joined to, or its own.
    const auto rootOf = [this](int run) {
        while (m_runs[run].region != run)
            run = m_runs[run].region = m_runs[m_runs[run].region].region;
        return run;
    };
    for (int y = 0; y < m_area.height; ++y) {
        int above = y == 0 ? 0 : m_rows.back();
        m_rows.push_back(static_cast<int>(m_runs.size()));
        const BitRow row = walls.row(y);
        for (int x = 0; (x = row.find<false>(x, m_area.width)) < m_area.width; x = m_runs.back().to) {
            const int own = static_cast<int>(m_runs.size());
            m_runs.push_back({x, row.find<true>(x, m_area.width), own});
            while (above < m_rows.back() && m_runs[above].to <= x)
                ++above;
            for (int other = above; other < m_rows.back() && m_runs[other].from < m_runs[own].to; ++other) {
                const int a = rootOf(own);
                const int b = rootOf(other);
                m_runs[std::max(a, b)].region = std::min(a, b);
            }
        }
    }
    m_rows.push_back(static_cast<int>(m_runs.size()));
    for (int i = 0; i < std::ssize(m_runs); ++i)
        m_runs[i].region = m_runs[i].region == i ? m_count++ : m_runs[m_runs[i].region].region;
}

Regions::Regions(const BitGrid& walls, const Tiling& tiling, const std::function<bool(Cell, int)>& joins)
    : m_area(walls.area())
{
    std::vector<int> labels(m_area.area(), none);
    const auto labelOf = [&](Cell cell) -> int& {
        return labels[static_cast<std::size_t>(cell.y - m_area.y) * m_area.width + cell.x - m_area.x];
    };
    const auto flood = [&](Cell seed) {
        labelOf(seed) = m_count;
        for (std::vector<Cell> waiting{seed}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (int side = 0; side < tiling.sideCount; ++side) {
                if (const Cell next = tiling.beside(cell, side);
                    !walls.isSolid(next) && labelOf(next) == none && joins(cell, side)) {
                    labelOf(next) = m_count;
                    waiting.push_back(next);
                }
            }
        }
        ++m_count;
    };
    for (int y = 0; y < m_area.height; ++y) {
        m_rows.push_back(static_cast<int>(m_runs.size()));
        for (int x = 0; x < m_area.width; ++x) {
            const Cell cell = m_area.origin() + Cell{x, y};
            if (walls.at(cell))
                continue;
            if (labelOf(cell) == none)
                flood(cell);
            if (std::ssize(m_runs) > m_rows.back() && m_runs.back().to == x &&
                m_runs.back().region == labelOf(cell))
                ++m_runs.back().to;
            else
                m_runs.push_back({x, x + 1, labelOf(cell)});
        }
    }
    m_rows.push_back(static_cast<int>(m_runs.size()));
}

int Regions::at(Cell cell) const
{
    if (!m_area.contains(cell))
        return none;
    cell = cell - m_area.origin();
    const auto end = m_runs.begin() + m_rows[cell.y + 1];
    const auto run = std::partition_point(m_runs.begin() + m_rows[cell.y], end,
                                          [&](const Run& each) { return each.to <= cell.x; });
    return run != end && run->from <= cell.x ? run->region : none;
}

BitGrid Regions::cellsOf(int region) const
{
    BitGrid cells(m_area);
    for (int y = 0; y < m_area.height; ++y)
        for (int i = m_rows[y]; i < m_rows[y + 1]; ++i)
            if (m_runs[i].region == region)
                cells.fill(y, m_runs[i].from, m_runs[i].to);
    return cells;
}

std::pair<Cell, Cell> Regions::closestCells(int a, int b) const
{
    BitGrid visited = cellsOf(a);
    const BitGrid own = visited;
    const BitGrid wanted = cellsOf(b);
    // Each cell of the spreading front, with the cell of the region that it came from.
    std::deque<std::pair<Cell, Cell>> front;
    const auto spread = [&](Cell source, Cell cell) {
        for (const Cell next : {cell + Cell{1, 0}, cell + Cell{0, 1}, cell - Cell{1, 0}, cell - Cell{0, 1}}) {
            if (!visited.isSolid(next)) {
                visited.set(next);
                front.emplace_back(source, next);
            }
        }
    };
    own.forEachSet(m_area, [&](Cell cell) { spread(cell, cell); });
    for (; !front.empty() && !wanted.at(front.front().second); front.pop_front())
        spread(front.front().first, front.front().second);
    return front.empty() ? std::pair<Cell, Cell>() : front.front();
}

BitGrid findChokepoints(const BitGrid& walls)
{
    BitGrid found(walls.area());
    walls.forEachSet(walls.area(), [&](Cell wall) {
        for (const Cell across : {Cell{1, 0}, Cell{0, 1}}) {
            const Cell first = wall + across;
            const Cell last = walls.isSolid(first + across) ? first : first + across;
            const Cell along{across.y, across.x};
            const auto leadsOn = [&](Cell way) {
                return !walls.isSolid(first + way) || !walls.isSolid(last + way);
            };
            const auto widens = [&](Cell way) {
                return !walls.isSolid(wall + way) || !walls.isSolid(last + across + way);
            };
            if (!walls.isSolid(first) && walls.at(last + across) && leadsOn(along) && leadsOn(-along) &&
                (widens(along) || widens(-along))) {
                found.set(first);
                found.set(last);
            }
        }
    });
    return found;
}

} // namespace tw::path
