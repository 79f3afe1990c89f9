#include "core/path/Landmarks.h"

#include <limits>
#include <utility>

namespace tw::path {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();
/// Distances stop growing here, which keeps them bounds.
constexpr int farthest = unreached / 2;

} // namespace

/// Rounded down, so that bounds stay below the truth.
int Landmarks::lengthOf(Cell way)
{
    constexpr std::int64_t diagonal = 2896;
    const auto [shorter, longer] = std::minmax({std::abs(way.x), std::abs(way.y)});
    return static_cast<int>(
        std::min<std::int64_t>(std::int64_t{longer} * unit + shorter * (diagonal - unit), farthest));
}

template <class Visit>
void Landmarks::forEachInSight(Cell cell, Visit visit) const
{
    const Lanes& walls = m_board.rows();
    // Returns how many plain cells lie before the next stop, up to `most`. A corner within that is in sight.
    const auto look = [&](Cell from, Cell step, int most) {
        const int sign = step.x + step.y;
        const int distance = step.y == 0 ? m_rowStops.toNextWall(from.y, from.x, sign, most + 1)
                                         : m_columnStops.toNextWall(from.x, from.y, sign, most + 1);
        if (const Cell stop{from.x + step.x * distance, from.y + step.y * distance};
            distance <= most && !walls.isWall(stop.y, stop.x))
            visit(stop);
        return std::min(distance - 1, most);
    };
    std::array<int, 4> clear{};
    for (int way = 0; way < 4; ++way)
        clear[way] = look(cell, directions[way], std::numeric_limits<int>::max() - 1);
    for (int way = 0; way < 4; ++way) {
        const Cell step = directions[4 + way];
        int first = clear[way];
        int second = clear[(way + 1) % 4];
        for (Cell at = cell; !walls.isWall(at.y, at.x + step.x) && !walls.isWall(at.y + step.y, at.x) &&
                             !walls.isWall(at.y + step.y, at.x + step.x);) {
            at = at + step;
            if (m_rowStops.isWall(at.y, at.x)) {
                visit(at);
                break;
            }
            first = first > 0 ? look(at, directions[way], first) : 0;
            second = second > 0 ? look(at, directions[(way + 1) % 4], second) : 0;
        }
    }
}

Landmarks::Landmarks(const Board& board, const Corners& corners)
    : m_board(board), m_corners(corners), m_rowStops(board.rows()), m_columnStops(board.columns()),
      m_distances(corners.cells().size()), m_nearest(corners.cells().size(), -1)
{
    for (const Cell cell : corners.cells()) {
        m_rowStops.set(cell.y, cell.x, true);
        m_columnStops.set(cell.x, cell.y, true);
    }
    m_firstLinks.reserve(corners.cells().size() + 1);
    for (const Cell cell : corners.cells()) {
        m_firstLinks.push_back(m_links.size());
        forEachInSight(cell, [&](Cell other) {
            m_links.push_back({corners.at(other), lengthOf(other - cell)});
        });
    }
    m_firstLinks.push_back(m_links.size());
}

/// Dijkstra's search with buckets one step wide, within which the order does not matter.
std::vector<int> Landmarks::distancesFrom(Corner source) const
{
    std::vector<int> distances(m_nearest.size(), unreached);
    const CellSize size = m_board.area().size();
    std::vector<int> buckets(std::bit_ceil(2U * std::max(size.width, size.height)), -1);
    struct Waiting {
        Corner corner;
        int distance;
        int next;
    };
    std::vector<Waiting> waiting{{source, 0, -1}};
    waiting.reserve(2 * distances.size());
    buckets[0] = distances[source] = 0;
    for (std::size_t level = 0, taken = 0; taken < waiting.size(); ++level) {
        for (int& next = buckets[level & (buckets.size() - 1)]; next >= 0; ++taken) {
            const Waiting each = waiting[next];
            next = each.next;
            if (each.distance != distances[each.corner])
                continue;
            for (std::size_t i = m_firstLinks[each.corner], end = m_firstLinks[each.corner + 1]; i < end;
                 ++i) {
                const Link link = m_links[i];
                const int distance = std::min(each.distance + link.length, farthest);
                if (distance >= distances[link.to])
                    continue;
                int& bucket = buckets[distance / unit & (buckets.size() - 1)];
                waiting.push_back(
                    {link.to, distance, std::exchange(bucket, static_cast<int>(waiting.size()))});
                distances[link.to] = distance;
            }
        }
    }
    return distances;
}

void Landmarks::add(Corner near)
{
    const std::vector<Cell>& cells = m_corners.cells();
    // The first of a region is its first corner, which lies on its edge.
    auto source = static_cast<Corner>(std::ranges::max_element(m_nearest) - m_nearest.begin());
    if (m_nearest[near] < 0)
        for (source = 0; regionOf(cells[source]) != regionOf(cells[near]);)
            ++source;
    const std::vector<int> distances = distancesFrom(source);
    for (std::size_t i = 0; i < distances.size(); ++i) {
        if (distances[i] != unreached) {
            m_distances[i].each[m_count] = distances[i];
            m_nearest[i] = m_nearest[i] < 0 ? distances[i] : std::min(m_nearest[i], distances[i]);
        }
    }
    m_regions[m_count++] = regionOf(cells[source]);
}

void Landmarks::aimAt(Cell goal)
{
    m_toGoal.each.fill(farthest);
    const auto link = [&](Cell cell) {
        const Distances& own = m_distances[m_corners.at(cell)];
        const int length = lengthOf(goal - cell);
        for (int i = 0; i < most; ++i)
            m_toGoal.each[i] = std::min(m_toGoal.each[i], own.each[i] + length);
    };
    if (m_rowStops.isWall(goal.y, goal.x))
        link(goal);
    else
        forEachInSight(goal, link);
    // A landmark of another region has no distances here, and bounds nothing.
    const int region = regionOf(goal);
    for (int i = 0; i < most; ++i)
        if (i >= m_count || m_regions[i] != region)
            m_toGoal.each[i] = 0;
}

} // namespace tw::path
