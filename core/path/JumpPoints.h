/// Jump point search: of all equally short paths it follows only those that take their diagonal steps first,
/// from corner to corner. It remembers its jumps, and over many searches it learns landmarks.
#pragma once

#include "core/path/Landmarks.h"

namespace tw::path {

/// For one thread, and a board of one cost that does not change. Cells count from the area's corner.
class JumpPointSearch {
public:
    explicit JumpPointSearch(const Board& board);

    /// The ends of a shortest path and its turns. There must be a path. `searched` has the board's area, or
    /// is null.
    std::vector<Cell> turnsBetween(Cell from, Cell to, int& expanded, BitGrid* searched);

private:
    struct Landing {
        Corner corner : 30;
        /// The direction of its last step.
        std::uint32_t way : 2;
    };
    struct Node {
        Cost cost;
        Cost rest;
        Cell cell;
        Corner parent;
        std::uint32_t search : 29;
        std::uint32_t isClosed : 1;
        std::uint32_t way : 2;
    };
    /// In `m_landings`. It is not known while `end` is 0.
    struct Jumps {
        std::uint32_t begin;
        std::uint32_t end;
    };

    template <int way>
    void jumpStraight(Cell cell);
    template <int across, int down>
    void jumpDiagonally(Cell cell);
    /// Adds where the jumps in those directions land, a bit for each.
    void jump(Cell cell, unsigned ways);
    Jumps jumpsFrom(Corner corner, int way);
    void reach(Jumps jumps, Cell from, Cost cost, Corner parent);
    void learnLandmark(Corner near);

    const Board& m_board;
    Corners m_corners;
    std::vector<Node> m_nodes;
    /// For each corner, and each direction that it is reached in.
    std::vector<std::array<Jumps, 4>> m_jumps;
    std::vector<Landing> m_landings{1};

    OpenList<Corner> m_open;
    std::uint32_t m_search = 0;
    Cell m_goal;
    std::optional<Landmarks> m_landmarks;
    std::size_t m_workSinceLandmark = 0;
};

} // namespace tw::path
