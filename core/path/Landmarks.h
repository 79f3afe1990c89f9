/// Distances from a few far-apart cells. By the triangle inequality they bound any other distance from below,
/// much more tightly than a straight line does among rooms and mazes.
#pragma once

#include "core/path/Board.h"

namespace tw::path {

class Landmarks {
public:
    static constexpr int most = 8;
    /// They take 32 bytes a cell, so larger boards go without.
    static constexpr std::int64_t mostCells = 1 << 20;
    /// The length of a straight step.
    static constexpr int unit = 2048;

    int count() const { return m_count; }
    /// Adds one in the region of `seed`, as far from the others as it can be.
    void add(const Board& board, Cell seed);

    const int* distancesOf(std::uint32_t cell) const { return m_distances[cell].each.data(); }
    /// Cells are given by their index in reading order, and must be joined.
    int boundBetween(std::uint32_t a, std::uint32_t b) const
    {
        int bound = 0;
        for (int i = 0; i < most; ++i)
            bound = std::max(bound, std::abs(distancesOf(a)[i] - distancesOf(b)[i]));
        return bound;
    }

private:
    /// Within one cache line.
    struct alignas(32) Distances {
        std::array<int, most> each;
    };

    int m_count = 0;
    std::vector<Distances> m_distances;
    /// For each cell, a bit for each direction that it can be left in, and its distance to the nearest
    /// landmark.
    std::vector<std::uint8_t> m_exits;
    std::vector<int> m_nearest;
};

} // namespace tw::path
