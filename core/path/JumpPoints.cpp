#include "core/path/JumpPoints.h"

#include <limits>

namespace tw::path {

JumpPointSearch::JumpPointSearch(const Board& board)
    : m_board(board), m_corners(board), m_nodes(m_corners.cells().size()), m_jumps(m_nodes.size())
{
    for (std::size_t i = 0; i < m_nodes.size(); ++i)
        m_nodes[i].cell = m_corners.cells()[i];
}

template <int way>
void JumpPointSearch::jumpStraight(Cell cell)
{
    constexpr Cell step = directions[way];
    constexpr int sign = step.x + step.y;
    const int found = step.y == 0 ? m_board.rows().scan<sign>(cell.y, cell.x)
                                  : m_board.columns().scan<sign>(cell.x, cell.y);
    if (found > 0)
        m_landings.push_back({m_corners.at(cell + Cell{step.x * found, step.y * found}), way});
}

/// The cells along the diagonal are no stops: what their straight jumps find is reached at once.
template <int across, int down>
void JumpPointSearch::jumpDiagonally(Cell cell)
{
    const Lanes& rows = m_board.rows();
    while (!rows.isWall(cell.y, cell.x + across) && !rows.isWall(cell.y + down, cell.x) &&
           !rows.isWall(cell.y + down, cell.x + across)) {
        cell = cell + Cell{across, down};
        jumpStraight<1 - across>(cell);
        jumpStraight<2 - down>(cell);
    }
}

void JumpPointSearch::jump(Cell cell, unsigned ways)
{
    for (; ways != 0; ways &= ways - 1) {
        switch (std::countr_zero(ways)) {
        case 0: jumpStraight<0>(cell); break;
        case 1: jumpStraight<1>(cell); break;
        case 2: jumpStraight<2>(cell); break;
        case 3: jumpStraight<3>(cell); break;
        case 4: jumpDiagonally<1, 1>(cell); break;
        case 5: jumpDiagonally<-1, 1>(cell); break;
        case 6: jumpDiagonally<-1, -1>(cell); break;
        default: jumpDiagonally<1, -1>(cell);
        }
    }
}

JumpPointSearch::Jumps JumpPointSearch::jumpsFrom(Corner corner, int way)
{
    Jumps& jumps = m_jumps[corner][way];
    if (jumps.end != 0)
        return jumps;
    const Cell cell = m_nodes[corner].cell;
    unsigned ways = 1U << way;
    for (int turn = 1; turn < 4; turn += 2) {
        // Where a wall beside the way has just ended, the path may turn round it.
        const int side = (way + turn) % 4;
        const Cell beside = cell + directions[side];
        const Cell behind = beside - directions[way];
        if (!m_board.rows().isWall(beside.y, beside.x) && m_board.rows().isWall(behind.y, behind.x))
            ways |= 1U << side | 16U << (turn == 1 ? way : side);
    }

    jumps.begin = static_cast<std::uint32_t>(m_landings.size());
    jump(cell, ways);
    jumps.end = static_cast<std::uint32_t>(m_landings.size());
    return jumps;
}

void JumpPointSearch::reach(Jumps jumps, Cell from, Cost cost, Corner parent)
{
    m_workSinceLandmark += 1 + jumps.end - jumps.begin;
    for (const Landing landing : std::span(m_landings).subspan(jumps.begin, jumps.end - jumps.begin)) {
        Node& node = m_nodes[landing.corner];
        const Cost there = cost + octile(node.cell - from);
        if (node.search != m_search)
            node.rest = std::max(octile(m_goal - node.cell),
                                 m_landmarks ? m_landmarks->boundFrom(landing.corner) : 0);
        else if (node.cost <= there)
            continue;
        node = {there, node.rest, node.cell, parent, m_search, 0, landing.way};
        m_open.add(estimateOf(there, node.rest), landing.corner);
    }
}

/// Each is added once searches have spent about as much as it costs.
void JumpPointSearch::learnLandmark(Corner near)
{
    const std::size_t cost = m_landmarks ? m_landmarks->linkCount() / 8 : 16 * m_nodes.size();
    if (m_workSinceLandmark <= cost || (m_landmarks && m_landmarks->isFull()))
        return;
    if (!m_landmarks)
        m_landmarks.emplace(m_board, m_corners);
    m_landmarks->add(near);
    m_workSinceLandmark = 0;
}

std::vector<Cell> JumpPointSearch::turnsBetween(Cell from, Cell to, int& expanded, BitGrid* searched)
{
    const auto expand = [&](Cell cell) {
        ++expanded;
        if (searched)
            searched->set(cell + m_board.area().origin());
    };
    expand(from);
    if (m_board.isClearDiagonalFirst(from, to))
        return {from, to};
    if (++m_search == 1 << 29) {
        for (Node& node : m_nodes)
            node.search = 0;
        m_search = 1;
    }
    constexpr Corner start = std::numeric_limits<Corner>::max();
    const auto known = static_cast<std::uint32_t>(m_landings.size());
    jump(from, 0xFF);
    learnLandmark(m_landings.back().corner);
    if (m_landmarks)
        m_landmarks->aimAt(to);
    m_goal = to;
    m_open.clear();
    reach({known, static_cast<std::uint32_t>(m_landings.size())}, from, 0, start);
    m_landings.resize(known);

    // No other can do better than the first that has a free way to the goal.
    Corner corner = m_open.takeBest();
    for (;; corner = m_open.takeBest()) {
        Node& node = m_nodes[corner];
        if (node.isClosed != 0)
            continue;
        node.isClosed = 1;
        expand(node.cell);
        if (node.rest == octile(to - node.cell) && m_board.isClearDiagonalFirst(node.cell, to))
            break;
        reach(jumpsFrom(corner, node.way), node.cell, node.cost, corner);
    }
    std::vector<Cell> turns{to};
    for (; corner != start; corner = m_nodes[corner].parent)
        turns.push_back(m_nodes[corner].cell);
    turns.push_back(from);
    std::ranges::reverse(turns);
    return turns;
}

} // namespace tw::path
