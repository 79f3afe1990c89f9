#include "core/base/CellRegion.h"

namespace tw {

CellRegion::CellRegion(CellRect rect)
{
    if (rect.isEmpty())
        return;
    for (int y = rect.y; y < rect.bottom(); ++y)
        m_runs.push_back({y, rect.x, rect.right()});
}

CellRegion::CellRegion(std::vector<Run> runs)
{
    const auto inReadingOrder = [](Run a, Run b) { return Cell{a.left, a.y} < Cell{b.left, b.y}; };
    if (!std::ranges::is_sorted(runs, inReadingOrder))
        std::ranges::sort(runs, inReadingOrder);
    for (const Run run : runs) {
        if (run.right <= run.left)
            continue;
        if (!m_runs.empty() && m_runs.back().y == run.y && m_runs.back().right >= run.left)
            m_runs.back().right = std::max(m_runs.back().right, run.right);
        else
            m_runs.push_back(run);
    }
}

CellRegion CellRegion::ofCells(std::span<const Cell> cells)
{
    std::vector<Run> runs;
    for (const Cell cell : cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return CellRegion(std::move(runs));
}

bool CellRegion::contains(Cell cell) const
{
    return !overlapping({cell.y, cell.x, cell.x + 1}).empty();
}

CellRect CellRegion::bounds() const
{
    CellRect result;
    for (const Run run : m_runs)
        result = result.united(run.rect());
    return result;
}

std::int64_t CellRegion::cellCount() const
{
    std::int64_t count = 0;
    for (const Run run : m_runs)
        count += run.right - run.left;
    return count;
}

std::span<const CellRegion::Run> CellRegion::runsInRows(int top, int bottom) const
{
    return {std::ranges::lower_bound(m_runs, top, {}, &Run::y),
            std::ranges::lower_bound(m_runs, std::max(top, bottom), {}, &Run::y)};
}

std::span<const CellRegion::Run> CellRegion::overlapping(Run run) const
{
    const auto row = runsInRows(run.y, run.y + 1);
    return {std::ranges::upper_bound(row, run.left, {}, &Run::right),
            std::ranges::lower_bound(row, run.right, {}, &Run::left)};
}

CellRegion CellRegion::united(const CellRegion& other) const
{
    std::vector<Run> runs = m_runs;
    runs.insert(runs.end(), other.m_runs.begin(), other.m_runs.end());
    return CellRegion(std::move(runs));
}

CellRegion CellRegion::subtracted(const CellRegion& other) const
{
    std::vector<Run> runs;
    for (Run rest : m_runs) {
        for (const Run hole : other.overlapping(rest)) {
            runs.push_back({rest.y, rest.left, hole.left});
            rest.left = hole.right;
        }
        runs.push_back(rest);
    }
    return CellRegion(std::move(runs));
}

CellRegion CellRegion::intersected(const CellRegion& other) const
{
    std::vector<Run> runs;
    for (const Run run : m_runs)
        for (const Run met : other.overlapping(run))
            runs.push_back({run.y, std::max(run.left, met.left), std::min(run.right, met.right)});
    return CellRegion(std::move(runs));
}

CellRegion CellRegion::intersected(CellRect rect) const
{
    std::vector<Run> runs;
    for (const Run run : runsInRows(rect.y, rect.bottom()))
        runs.push_back({run.y, std::max(run.left, rect.x), std::min(run.right, rect.right())});
    return CellRegion(std::move(runs));
}

CellRegion CellRegion::translated(Cell by) const
{
    CellRegion result = *this;
    for (Run& run : result.m_runs)
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    return result;
}

} // namespace tw
