/// Any set of cells, such as a selection or the area of a fill, stored as horizontal runs.
#pragma once

#include "core/base/Cell.h"

#include <span>
#include <vector>

namespace tw {

class CellRegion {
public:
    /// The cells of row `y` from `left` up to, but not including, `right`.
    struct Run {
        int y = 0;
        int left = 0;
        int right = 0;

        CellRect rect() const { return {left, y, right - left, 1}; }
        friend bool operator==(Run, Run) = default;
    };

    CellRegion() = default;
    explicit CellRegion(CellRect rect);
    /// The runs may overlap and come in any order.
    explicit CellRegion(std::vector<Run> runs);
    static CellRegion ofCells(std::span<const Cell> cells);

    bool isEmpty() const { return m_runs.empty(); }
    bool contains(Cell cell) const;
    CellRect bounds() const;
    std::int64_t cellCount() const;

    /// In reading order; no two touch.
    std::span<const Run> runs() const { return m_runs; }
    std::span<const Run> runsInRows(int top, int bottom) const;

    [[nodiscard]] CellRegion united(const CellRegion& other) const;
    [[nodiscard]] CellRegion subtracted(const CellRegion& other) const;
    [[nodiscard]] CellRegion intersected(const CellRegion& other) const;
    [[nodiscard]] CellRegion intersected(CellRect rect) const;
    [[nodiscard]] CellRegion translated(Cell by) const;

    template <class Visit>
    void forEachCell(Visit visit) const
    {
        for (const Run& run : m_runs)
            for (int x = run.left; x < run.right; ++x)
                visit(Cell{x, run.y});
    }

    friend bool operator==(const CellRegion&, const CellRegion&) = default;

private:
    /// The runs that share a cell with `run`.
    std::span<const Run> overlapping(Run run) const;

    std::vector<Run> m_runs;
};

} // namespace tw
