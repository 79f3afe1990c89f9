/// Distances from a few far-apart corners. By the triangle inequality they bound any other distance from
/// below, much more tightly than a straight line does among rooms and mazes.
#pragma once

#include "core/path/Corners.h"
#include "core/path/OpenList.h"

namespace tw::path {

/// They are measured along the links from each corner to those that it reaches directly: the subgoal graph of
/// Uras, Koenig and Hernández. Cells count from the area's corner.
class Landmarks {
public:
    Landmarks(const Board& board, const Corners& corners);

    bool isFull() const { return m_count == most; }
    /// About the work of adding one.
    std::size_t linkCount() const { return m_links.size(); }
    /// Adds one in the region of `near`, as far from the others as it can be.
    void add(Corner near);
    void aimAt(Cell goal);
    /// For a corner in the goal's region.
    Cost boundFrom(Corner corner) const
    {
        int bound = 0;
        for (int i = 0; i < most; ++i)
            bound = std::max(bound, std::abs(m_distances[corner].each[i] - m_toGoal.each[i]));
        return bound * (straightCost / unit);
    }

private:
    static constexpr int most = 16;
    /// The length of a straight step.
    static constexpr int unit = 2048;
    /// One cache line.
    struct alignas(64) Distances {
        std::array<int, most> each;
    };
    struct Link {
        Corner to;
        int length;
    };

    static int lengthOf(Cell way);
    /// Visits the corners that the cell reaches with none on the way.
    template <class Visit>
    void forEachInSight(Cell cell, Visit visit) const;
    std::vector<int> distancesFrom(Corner source) const;
    int regionOf(Cell cell) const { return m_board.regions().at(cell + m_board.area().origin()); }

    const Board& m_board;
    const Corners& m_corners;
    /// Walls and corners, which both end a look along a row or column.
    Lanes m_rowStops;
    Lanes m_columnStops;
    std::vector<Link> m_links;
    std::vector<std::size_t> m_firstLinks;

    int m_count = 0;
    std::array<int, most> m_regions{};
    std::vector<Distances> m_distances;
    /// For each corner, how far its nearest landmark is; -1 while none is joined to it.
    std::vector<int> m_nearest;
    Distances m_toGoal{};
};

} // namespace tw::path
