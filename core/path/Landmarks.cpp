#include "core/path/Landmarks.h"

#include <limits>
#include <utility>

namespace tw::path {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
/// Rounded down, so that bounds stay below the truth.
constexpr int diagonalUnit = 2896;

std::vector<std::uint8_t> exitsOf(const Board& board)
{
    const CellRect area = board.area();
    std::vector<std::uint8_t> exits(area.area());
    for (int y = 0; y < area.height; ++y) {
        // The open cells of the 3 x 3 around x, a column at a time, the newest in the top bits.
        const auto columnAt = [&](int x) {
            return (board.rows().isWall(y - 1, x) ? 0 : 1) | (board.rows().isWall(y, x) ? 0 : 2) |
                   (board.rows().isWall(y + 1, x) ? 0 : 4);
        };
        static constexpr auto exitsByNeighbours = [] {
            std::array<std::uint8_t, 512> table{};
            for (int open = 0; open < 512; ++open)
                for (int i = 0; i < 8; ++i)
                    if (const auto [dx, dy] = directions[i];
                        (open >> (4 + 3 * dx + dy) & open >> (4 + 3 * dx) & open >> (4 + dy) & 1) != 0)
                        table[open] |= 1 << i;
            return table;
        }();
        for (int x = 0, open = columnAt(0) << 6; x < area.width; ++x) {
            open = open >> 3 | columnAt(x + 1) << 6;
            exits[y * area.width + x] = exitsByNeighbours[open];
        }
    }
    return exits;
}

/// After a step in each direction, the next ones whose cell has no shorter way from the cell before.
constexpr auto onwards = [] {
    std::array<std::uint8_t, 8> table{};
    for (int way = 0; way < 8; ++way)
        for (int next = 0; next < 8; ++next)
            if (directions[way].x * directions[next].x + directions[way].y * directions[next].y >=
                (way < 4 ? 0 : 1))
                table[way] |= 1 << next;
    return table;
}();

/// Dijkstra's search with buckets one step wide, within which the order does not matter.
std::vector<int> distancesFrom(int source, const std::vector<std::uint8_t>& exits, int width)
{
    std::vector<int> distances(exits.size(), unreached);
    std::vector<std::uint8_t> left = exits;
    std::array<std::vector<int>, 4> buckets{{{source}}};
    distances[source] = 0;
    for (int level = 0; std::ranges::any_of(buckets, [](const auto& bucket) { return !bucket.empty(); });
         ++level) {
        for (const int cell : buckets[level % 4]) {
            for (unsigned ways = std::exchange(left[cell], 0); ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                const int next = cell + directions[way].x + directions[way].y * width;
                if (const int distance = distances[cell] + (way < 4 ? Landmarks::unit : diagonalUnit);
                    distance < distances[next]) {
                    distances[next] = distance;
                    left[next] = exits[next] & onwards[way];
                    buckets[distance / Landmarks::unit % 4].push_back(next);
                }
            }
        }
        buckets[level % 4].clear();
    }
    return distances;
}

} // namespace

void Landmarks::add(const Board& board, Cell seed)
{
    const CellRect area = board.area();
    const int start = (seed.y - area.y) * area.width + seed.x - area.x;
    if (m_count == 0) {
        m_exits = exitsOf(board);
        m_distances.resize(m_exits.size());
        m_nearest.assign(m_exits.size(), -1);
    }
    // The first of a region is its first cell, which lies on its edge.
    int source = static_cast<int>(std::ranges::max_element(m_nearest) - m_nearest.begin());
    if (m_nearest[start] < 0)
        for (source = 0; board.regions().at(area.origin() + Cell{source % area.width, source / area.width}) !=
                         board.regions().at(seed);)
            ++source;
    const std::vector<int> distances = distancesFrom(source, m_exits, area.width);
    for (std::size_t i = 0; i < distances.size(); ++i) {
        if (distances[i] != unreached) {
            m_distances[i].each[m_count] = distances[i];
            m_nearest[i] = m_nearest[i] < 0 ? distances[i] : std::min(m_nearest[i], distances[i]);
        }
    }
    ++m_count;
}

} // namespace tw::path
