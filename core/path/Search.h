/// Shortest paths. A straight step costs 1 and a diagonal one √2, times the cost of the cell that it enters.
#pragma once

#include "core/path/JumpPoints.h"

#include <memory>

namespace tw::path {

enum class Algorithm { AStar, JumpPoints, Quadtree, AnyAngle };

struct Query {
    Cell from;
    Cell to;
    Algorithm algorithm = Algorithm::JumpPoints;
    bool hasDiagonals = true;
    /// Gets the cells that were expanded, if it is given. It has the board's area.
    BitGrid* searched = nullptr;
};

struct Route {
    /// A* stands in for an algorithm that cannot handle the board's costs, or four directions.
    Algorithm algorithm = Algorithm::AStar;
    /// Each cell on the way, or with any angle each turn. Empty when there is no way.
    std::vector<Cell> cells = {};
    double length = 0;
    double cost = 0;
    int expanded = 0;
};

/// For one thread. It keeps its memory between searches, and touches only as much of it as they do.
class Searcher {
public:
    explicit Searcher(const Board& board);

    Route find(const Query& query);
    /// The quadtree's empty square that holds an open cell.
    CellRect squareAt(Cell cell);

private:
    struct Node {
        Cost cost;
        std::uint32_t parent;
        std::uint32_t search : 31;
        std::uint32_t isClosed : 1;
    };

    // Cells here count from the area's corner.
    std::uint32_t indexOf(Cell cell) const { return cell.y * m_size.width + cell.x; }
    Cell cellOf(std::uint32_t index) const
    {
        return {static_cast<int>(index % m_size.width), static_cast<int>(index / m_size.width)};
    }
    void reach(Cell cell, Cost cost);
    void search(const Query& query, Algorithm algorithm, Route& route);
    void expandSteps(Cell cell, Cost cost);
    void expandSquare(Cell cell, Cost cost);
    std::vector<Cell> turnsOfSearch() const;
    void divide(Cell corner, int level);

    const Board& m_board;
    CellSize m_size;
    std::unique_ptr<Node[], void (*)(void*)> m_nodes;
    OpenList<Cell> m_open;

    std::uint32_t m_search = 0;
    std::uint32_t m_expanding = 0;
    Cell m_goal;
    bool m_hasDiagonals = true;
    std::unique_ptr<JumpPointSearch> m_jumpPoints;
    /// For each cell, the logarithm of its square's side.
    std::vector<std::uint8_t> m_squares;
};

} // namespace tw::path
