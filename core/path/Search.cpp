#include "core/path/Search.h"

#include "core/path/Lines.h"
#include "core/path/StepSearch.h"

#include <cmath>
#include <cstdlib>

namespace tw::path {
namespace {

/// Every cell of a path through those turns. Each part takes its diagonal steps first.
std::vector<Cell> cellsThrough(const std::vector<Cell>& turns, Cell origin, double& length)
{
    std::size_t steps = 0;
    std::size_t diagonals = 0;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const auto [shorter, longer] =
            std::minmax({std::abs(turns[i].x - turns[i - 1].x), std::abs(turns[i].y - turns[i - 1].y)});
        steps += longer;
        diagonals += shorter;
    }
    length = static_cast<double>(steps - diagonals) + static_cast<double>(diagonals) * std::numbers::sqrt2;
    std::vector<Cell> cells(steps + 1);
    Cell* next = cells.data();
    Cell cell = *next++ = turns.front() + origin;
    for (const Cell turn : turns) {
        const Cell way = turn + origin - cell;
        const Cell diagonal{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
        const Cell straight = std::abs(way.x) > std::abs(way.y) ? Cell{diagonal.x, 0} : Cell{0, diagonal.y};
        const auto [shorter, longer] = std::minmax({std::abs(way.x), std::abs(way.y)});
        for (int i = 0; i < longer; ++i)
            *next++ = cell = cell + (i < shorter ? diagonal : straight);
    }
    return cells;
}

} // namespace

Searcher::Searcher(const Board& board)
    : m_board(board), m_size(board.area().size()), m_nodes(nullptr, std::free)
{
}

Route Searcher::find(const Query& query)
{
    if (!m_board.isPlain())
        return findBySteps(m_board, query);
    const bool isPlain = m_board.isUniform() && query.hasDiagonals;
    const bool smooths = query.algorithm == Algorithm::AnyAngle;
    const Algorithm algorithm = !isPlain  ? Algorithm::AStar
                                : smooths ? Algorithm::JumpPoints
                                          : query.algorithm;
    Route route{smooths ? query.algorithm : algorithm};
    if (const int region = m_board.regions().at(query.from);
        region == Regions::none || region != m_board.regions().at(query.to))
        return route;

    const CellRect area = m_board.area();
    if (algorithm == Algorithm::JumpPoints) {
        if (!m_jumpPoints)
            m_jumpPoints = std::make_unique<JumpPointSearch>(m_board);
        route.cells =
            cellsThrough(m_jumpPoints->turnsBetween(query.from - area.origin(), query.to - area.origin(),
                                                    route.expanded, query.searched),
                         area.origin(), route.length);
    } else {
        search(query, algorithm, route);
        route.cells = cellsThrough(turnsOfSearch(), area.origin(), route.length);
    }
    route.cost = route.length;
    if (!smooths && m_board.isUniform())
        return route;
    if (smooths)
        route.cells = pulledTaut(m_board, route.cells);
    route.length = route.cost = 0;
    for (std::size_t i = 1; i < route.cells.size(); ++i) {
        const Cell step = route.cells[i] - route.cells[i - 1];
        const double length = std::sqrt(step.x * step.x + step.y * step.y);
        route.length += length;
        route.cost += m_board.isUniform() ? length : costOfLine(m_board, route.cells[i - 1], route.cells[i]);
    }
    return route;
}

void Searcher::search(const Query& query, Algorithm algorithm, Route& route)
{
    const CellRect area = m_board.area();
    // The system backs zeroed memory with pages only where it is used.
    if (!m_nodes)
        m_nodes.reset(static_cast<Node*>(std::calloc(area.area() + 1, sizeof(Node))));
    if (!m_nodes)
        throw std::bad_alloc();
    if (++m_search == 1U << 31) {
        std::fill_n(m_nodes.get(), area.area(), Node{});
        m_search = 1;
    }
    m_goal = query.to - area.origin();
    m_hasDiagonals = query.hasDiagonals;
    m_open.clear();
    m_expanding = indexOf(query.from - area.origin());
    reach(query.from - area.origin(), 0);
    for (Cell cell = m_open.takeBest(); cell != m_goal; cell = m_open.takeBest()) {
        Node& node = m_nodes[m_expanding = indexOf(cell)];
        if (node.isClosed != 0)
            continue;
        node.isClosed = 1;
        ++route.expanded;
        if (query.searched)
            query.searched->set(cell + area.origin());
        if (algorithm == Algorithm::Quadtree)
            expandSquare(cell, node.cost);
        else
            expandSteps(cell, node.cost);
    }
}

void Searcher::reach(Cell cell, Cost cost)
{
    const std::uint32_t index = indexOf(cell);
    Node& node = m_nodes[index];
    if (node.search == m_search && node.cost <= cost)
        return;
    node = {cost, m_expanding, m_search, 0};
    const Cell left = m_goal - cell;
    const Cost rest = m_hasDiagonals ? octile(left) : (std::abs(left.x) + std::abs(left.y)) * straightCost;
    m_open.add(estimateOf(cost, rest), cell);
}

void Searcher::expandSteps(Cell cell, Cost cost)
{
    const Cell onBoard = cell + m_board.area().origin();
    for (int way = 0; way < (m_hasDiagonals ? 8 : 4); ++way) {
        if (!m_board.allows(onBoard, directions[way]))
            continue;
        const Cost step = way < 4 ? straightCost : diagonalCost;
        reach(cell + directions[way],
              cost + (m_board.isUniform() ? step
                                          : std::llround(static_cast<double>(step) *
                                                         m_board.costOf(onBoard + directions[way]))));
    }
}

void Searcher::expandSquare(Cell cell, Cost cost)
{
    const Cell origin = m_board.area().origin();
    const CellRect square = squareAt(cell + origin).translated(-origin);
    for (int way = 0; way < 8; ++way)
        if (!square.contains(cell + directions[way]) && m_board.allows(cell + origin, directions[way]))
            reach(cell + directions[way], cost + (way < 4 ? straightCost : diagonalCost));
    // A parent in the same square has already reached all of its rim, and no more dearly.
    if (const std::uint32_t parent = m_nodes[m_expanding].parent;
        parent != m_expanding && square.contains(cellOf(parent)))
        return;
    const auto link = [&](Cell other) { reach(other, cost + octile(other - cell)); };
    for (int i = 0; i < square.width - 1; ++i)
        for (const Cell rim : {Cell{square.x + i, square.y}, Cell{square.right() - 1, square.y + i},
                               Cell{square.x + i + 1, square.bottom() - 1}, Cell{square.x, square.y + i + 1}})
            link(rim);
    if (square.contains(m_goal))
        link(m_goal);
}

CellRect Searcher::squareAt(Cell cell)
{
    if (m_squares.empty()) {
        m_squares.resize(m_board.area().area());
        divide({}, std::bit_width(static_cast<unsigned>(std::max(m_size.width, m_size.height))));
    }
    const Cell origin = m_board.area().origin();
    const int side = 1 << m_squares[indexOf(cell - origin)];
    return CellRect::of(cell - origin).alignedTo({side, side}).translated(origin);
}

void Searcher::divide(Cell corner, int level)
{
    const int side = 1 << level;
    if (level == 0 || corner.x >= m_size.width || corner.y >= m_size.height)
        return;
    bool isEmpty = corner.x + side <= m_size.width && corner.y + side <= m_size.height;
    for (int y = corner.y; isEmpty && y < corner.y + side; ++y)
        isEmpty = m_board.blocked().row(y).find<true>(corner.x, corner.x + side) == corner.x + side;
    for (int y = corner.y; isEmpty && y < corner.y + side; ++y)
        std::fill_n(&m_squares[indexOf({corner.x, y})], side, level);
    for (int i = 0; !isEmpty && i < 4; ++i)
        divide(corner + Cell{i % 2 * side / 2, i / 2 * side / 2}, level - 1);
}

std::vector<Cell> Searcher::turnsOfSearch() const
{
    std::vector<Cell> turns{m_goal};
    for (std::uint32_t index = indexOf(m_goal); m_nodes[index].parent != index; index = m_nodes[index].parent)
        turns.push_back(cellOf(m_nodes[index].parent));
    std::ranges::reverse(turns);
    return turns;
}

} // namespace tw::path
