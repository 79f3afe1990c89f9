#include "core/path/Search.h"

#include "core/path/Lines.h"
#include "core/path/StepSearch.h"

#include <cmath>
#include <cstdlib>

namespace tw::path {
namespace {

constexpr std::int64_t straightCost = 1 << 24;
constexpr std::int64_t diagonalCost = 23'726'566;
constexpr int fromStart = 8;

std::int64_t octile(Cell way)
{
    const int x = std::abs(way.x);
    const int y = std::abs(way.y);
    return std::max(x, y) * straightCost + std::min(x, y) * (diagonalCost - straightCost);
}

void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace

// The system backs zeroed memory with pages only where it is used.
Searcher::Searcher(const Board& board)
    : m_board(board), m_size(board.area().size()),
      m_nodes(static_cast<Node*>(std::calloc(board.area().area() + 1, sizeof(Node))), std::free)
{
    if (!m_nodes)
        throw std::bad_alloc();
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

    // A landmark is added once searches have spent about as much as it costs.
    const CellRect area = m_board.area();
    const bool jumps = algorithm == Algorithm::JumpPoints;
    if (jumps && m_workSinceLandmark > area.area() / 8 && m_landmarks.count() < Landmarks::most &&
        area.area() <= Landmarks::mostCells) {
        m_landmarks.add(m_board, query.from);
        m_workSinceLandmark = 0;
    }
    m_usesLandmarks = jumps && m_landmarks.count() > 0;
    if (++m_search == 1 << 27) {
        std::fill_n(m_nodes.get(), area.area(), Node{});
        m_search = 1;
    }
    m_goal = query.to - area.origin();
    m_hasDiagonals = query.hasDiagonals;
    m_open.clear();
    m_expanding = indexOf(query.from - area.origin());
    reach(query.from - area.origin(), 0, fromStart);
    for (Cell cell = takeBest(); cell != m_goal; cell = takeBest()) {
        Node& node = m_nodes[m_expanding = indexOf(cell)];
        if (node.isClosed != 0)
            continue;
        node.isClosed = 1;
        ++route.expanded;
        if (query.searched)
            query.searched->set(cell + area.origin());
        if (jumps)
            expandJumps(cell, node);
        else if (algorithm == Algorithm::Quadtree)
            expandSquare(cell, node.cost);
        else
            expandSteps(cell, node.cost);
    }
    m_workSinceLandmark += jumps ? route.expanded : 0;

    route.cells = trace(algorithm);
    if (smooths)
        route.cells = pulledTaut(m_board, route.cells);
    for (std::size_t i = 1; i < route.cells.size(); ++i) {
        const Cell step = route.cells[i] - route.cells[i - 1];
        const double length = std::sqrt(step.x * step.x + step.y * step.y);
        route.length += length;
        route.cost += m_board.isUniform() ? length : costOfLine(m_board, route.cells[i - 1], route.cells[i]);
    }
    return route;
}

void Searcher::reach(Cell cell, Cost cost, int way)
{
    const std::uint32_t index = indexOf(cell);
    Node& node = m_nodes[index];
    if (node.search == m_search && node.cost <= cost)
        return;
    node = {cost, m_expanding, m_search, 0, static_cast<std::uint32_t>(way)};
    const Cell left = m_goal - cell;
    Cost rest = m_hasDiagonals ? octile(left) : (std::abs(left.x) + std::abs(left.y)) * straightCost;
    if (m_usesLandmarks)
        rest = std::max(rest,
                        m_landmarks.boundBetween(index, indexOf(m_goal)) * (straightCost / Landmarks::unit));
    // Of two equal estimates, the one nearer to the goal goes first.
    const Entry entry{cost + rest + rest / straightCost, cell};
    std::size_t at = m_open.size();
    m_open.push_back(entry);
    for (; at > 0 && entry.estimate < m_open[(at - 1) / 4].estimate; at = (at - 1) / 4)
        m_open[at] = m_open[(at - 1) / 4];
    m_open[at] = entry;
}

Cell Searcher::takeBest()
{
    const Cell best = m_open.front().cell;
    const Entry last = m_open.back();
    const std::size_t size = m_open.size() - 1;
    Entry* const heap = m_open.data();
    const auto lesser = [heap](std::size_t a, std::size_t b) {
        return heap[b].estimate < heap[a].estimate ? b : a;
    };
    std::size_t at = 0;
    for (std::size_t first = 1; first < size; first = 4 * at + 1) {
        // Past the end lies only `last` itself, which never moves up.
        const std::size_t least = lesser(lesser(first, std::min(first + 1, size)),
                                         lesser(std::min(first + 2, size), std::min(first + 3, size)));
        if (heap[least].estimate >= last.estimate)
            break;
        heap[at] = heap[least];
        at = least;
    }
    heap[at] = last;
    m_open.pop_back();
    return best;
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

/// It is reached after all jumps from the cell, so that their memory is fetched side by side.
void Searcher::land(Cell cell, Cost cost, int way)
{
    prefetch(&m_nodes[indexOf(cell)]);
    if (m_usesLandmarks)
        prefetch(m_landmarks.distancesOf(indexOf(cell)));
    m_landings.push_back({cost, cell, way});
}

template <int way>
void Searcher::jumpStraight(Cell cell, Cost cost)
{
    constexpr Cell step = directions[way];
    constexpr int sign = step.x + step.y;
    const int found = step.y == 0 ? m_board.rows().scan<sign>(cell.y, cell.x)
                                  : m_board.columns().scan<sign>(cell.x, cell.y);
    const Cell toGoal = m_goal - cell;
    if (const int ahead = (toGoal.x + toGoal.y) * sign;
        (step.y == 0 ? toGoal.y : toGoal.x) == 0 && ahead > 0 && ahead <= std::abs(found))
        land(m_goal, cost + ahead * straightCost, way);
    else if (found > 0)
        land(cell + Cell{step.x * found, step.y * found}, cost + found * straightCost, way);
}

/// The cells along the diagonal never enter the heap: what their straight jumps find is reached at once.
template <int across, int down>
void Searcher::jumpDiagonally(Cell cell, Cost cost)
{
    const Lanes& rows = m_board.rows();
    while (!rows.isWall(cell.y, cell.x + across) && !rows.isWall(cell.y + down, cell.x) &&
           !rows.isWall(cell.y + down, cell.x + across)) {
        cell = cell + Cell{across, down};
        cost += diagonalCost;
        if (cell == m_goal) {
            reach(cell, cost);
            return;
        }
        jumpStraight<1 - across>(cell, cost);
        jumpStraight<2 - down>(cell, cost);
    }
}

void Searcher::expandJumps(Cell cell, const Node& node)
{
    const Cost cost = node.cost;
    const int way = node.way;
    unsigned ways = way == fromStart ? 0xFF : 1U << way;
    for (int turn = 1; turn < 4 && way != fromStart; turn += 2) {
        // Where a wall beside the way has just ended, the path may turn round it.
        const int side = (way + turn) % 4;
        const Cell beside = cell + directions[side];
        const Cell behind = beside - directions[way];
        if (!m_board.rows().isWall(beside.y, beside.x) && m_board.rows().isWall(behind.y, behind.x))
            ways |= 1U << side | 16U << (turn == 1 ? way : side);
    }
    for (; ways != 0; ways &= ways - 1) {
        switch (std::countr_zero(ways)) {
        case 0: jumpStraight<0>(cell, cost); break;
        case 1: jumpStraight<1>(cell, cost); break;
        case 2: jumpStraight<2>(cell, cost); break;
        case 3: jumpStraight<3>(cell, cost); break;
        case 4: jumpDiagonally<1, 1>(cell, cost); break;
        case 5: jumpDiagonally<-1, 1>(cell, cost); break;
        case 6: jumpDiagonally<-1, -1>(cell, cost); break;
        default: jumpDiagonally<1, -1>(cell, cost);
        }
    }
    for (const Landing& each : m_landings)
        reach(each.cell, each.cost, each.way);
    m_landings.clear();
}

std::vector<Cell> Searcher::trace(Algorithm algorithm) const
{
    const Cell origin = m_board.area().origin();
    std::vector<Cell> cells{m_goal + origin};
    for (std::uint32_t index = indexOf(m_goal); m_nodes[index].parent != index;
         index = m_nodes[index].parent) {
        const Cell parent = cellOf(m_nodes[index].parent) + origin;
        // A jump goes diagonally first.
        if (const Cell way = cells.back() - parent; algorithm == Algorithm::JumpPoints) {
            const int count = std::min(std::abs(way.x), std::abs(way.y));
            appendLine(cells, parent + Cell{way.x < 0 ? -count : count, way.y < 0 ? -count : count});
        }
        appendLine(cells, parent);
    }
    std::ranges::reverse(cells);
    return cells;
}

} // namespace tw::path
