#include "core/sight/ShadowTable.h"

#include <array>
#include <cmath>

namespace tw::sight {
namespace {

/// x over y, for the half below the viewer; y is not negative.
struct Direction {
    int x;
    int y;
    friend bool operator<(Direction a, Direction b)
    {
        return a.y == 0 && b.y == 0 ? a.x < b.x : a.x * b.y < b.x * a.y;
    }
};

/// Between which directions a wall lies. One in the viewer's own row reaches to the horizon.
std::pair<Direction, Direction> directionsOf(Cell wall)
{
    const int near = 2 * wall.y - 1;
    const int far = 2 * wall.y + 1;
    if (wall.y == 0)
        return wall.x > 0 ? std::pair(Direction{2 * wall.x - 1, far}, Direction{1, 0})
                          : std::pair(Direction{-1, 0}, Direction{2 * wall.x + 1, far});
    return {{2 * wall.x - 1, wall.x > 0 ? far : near}, {2 * wall.x + 1, wall.x < 0 ? far : near}};
}

/// A row is a word, with the viewer's column in bit `radius`.
template <int radius>
class TableOfShadows {
public:
    static const TableOfShadows& instance()
    {
        static const TableOfShadows table;
        return table;
    }

    bool find(const BitGrid& grid, Cell viewer, std::int64_t radiusSquared, BitGrid& seen) const
    {
        const CellRect area = seen.area();
        const int shift = radius - (viewer.x - area.x);
        const auto wallsAt = [&](int y) {
            return grid.row(viewer.y + y - grid.area().y).bits(area.x - grid.area().x, area.width);
        };
        const std::array heights{viewer.y - area.y, area.bottom() - 1 - viewer.y};
        const int sample = std::popcount(wallsAt(-heights[0] / 2)) + std::popcount(wallsAt(0)) +
                           std::popcount(wallsAt(heights[1] / 2));
        if (sample > area.width || (radius > 8 && sample == 0))
            return false;

        Rows inside;
        for (int y = 0, reach = radius; y <= radius; ++y) {
            while (reach >= 0 && reach * reach + y * y > radiusSquared)
                --reach;
            inside[y] = reach < 0 ? 0
                                  : ((2ULL << 2 * reach) - 1) << (radius - reach) & ((1ULL << area.width) - 1)
                                                                                        << shift;
        }
        for (const int sign : {-1, 1}) {
            const int height = heights[sign < 0 ? 0 : 1];
            Rows walls{};
            for (int y = 0; y <= height; ++y)
                walls[y] = wallsAt(sign * y) << shift & inside[y];
            const Rows visible = visibleAmong(walls, height);
            for (int y = 0; y <= height; ++y)
                seen.setRow(viewer.y - area.y + sign * y, (visible[y] & inside[y]) >> shift);
        }
        return true;
    }

private:
    static constexpr int width = 2 * radius + 1;
    /// Enough for the directions of all corners within the radius.
    static constexpr int words = radius <= 8 ? 2 : radius <= 16 ? 8 : 16;
    using Rows = std::array<std::uint64_t, radius + 2>;
    using Fan = std::array<std::uint64_t, words>;
    struct alignas(16) Shadow {
        /// The cells whose centres it hides.
        Rows cells{};
        /// A bit for each gap between the directions of two corners, where it lies in that.
        Fan fan{};
    };

    TableOfShadows() : m_shadows((radius + 1) * width), m_pinches((radius + 1) * width)
    {
        std::vector<Cell> places;
        std::vector<Direction> corners;
        for (int y = 0; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                if (x * x + y * y < (radius + 1) * (radius + 1) && (x != 0 || y != 0)) {
                    places.push_back({x, y});
                    corners.insert(corners.end(), {directionsOf({x, y}).first, directionsOf({x, y}).second});
                }
            }
        }
        std::sort(corners.begin(), corners.end());
        corners.erase(
            std::unique(corners.begin(), corners.end(), [](Direction a, Direction b) { return !(a < b); }),
            corners.end());
        const auto rankOf = [&](Direction corner) {
            return std::lower_bound(corners.begin(), corners.end(), corner) - corners.begin();
        };
        for (const Cell wall : places) {
            const auto [low, high] = directionsOf(wall);
            Shadow& shadow = m_shadows[wall.y * width + wall.x + radius];
            for (auto gap = rankOf(low), end = rankOf(high); gap < end; ++gap)
                shadow.fan.at(gap / 64) |= 1ULL << gap % 64;
            addHiddenCells(wall, shadow.cells, m_pinches[wall.y * width + wall.x + radius]);
        }
    }

    /// `pinched` gets those behind the wall's far corner that is nearer to the viewer's column.
    static void addHiddenCells(Cell wall, Rows& hidden, Rows& pinched)
    {
        const auto [low, high] = directionsOf(wall);
        for (int y = std::max(wall.y, 1); y <= radius; ++y) {
            // In its own row, the cells that are nearer to the viewer's column lie before it.
            const int first = std::max(low.y == 0 ? -radius : floorDiv(low.x * y, low.y) + 1,
                                       wall.x > 0 ? wall.x : -radius);
            const int last = std::min(high.y == 0 ? radius : -floorDiv(-high.x * y, high.y) - 1,
                                      wall.x < 0 ? wall.x : radius);
            if (first <= last)
                hidden[y] = ((2ULL << (last - first)) - 1) << (first + radius);
            if (const Direction corner = wall.x > 0 ? low : high; wall.x != 0 && y > wall.y &&
                                                                  corner.x * y % corner.y == 0 &&
                                                                  std::abs(corner.x * y / corner.y) <= radius)
                pinched[y] = 1ULL << (corner.x * y / corner.y + radius);
        }
        if (wall.y == 0)
            hidden[0] = wall.x > 0 ? ~0ULL << (wall.x + radius) : (1ULL << (wall.x + radius)) - 1;
    }

    Rows visibleAmong(const Rows& walls, int height) const
    {
        constexpr std::uint64_t leftSide = (1ULL << radius) - 1;
        constexpr std::uint64_t rightSide = ~0ULL << (radius + 1);
        // All walls in the order that they can hide each other: row by row, and from the middle out.
        std::array<std::uint16_t, (radius + 1) * width> places;
        std::size_t count = 0;
        Rows hidden{};
        for (int y = 0; y <= height; ++y) {
            for (std::uint64_t rest = walls[y] & ~leftSide; rest != 0; rest &= rest - 1)
                places[count++] = static_cast<std::uint16_t>(y << 8 | std::countr_zero(rest));
            for (std::uint64_t rest = walls[y] & leftSide; rest != 0; rest ^= std::bit_floor(rest))
                places[count++] = static_cast<std::uint16_t>(y << 8 | (63 - std::countl_zero(rest)));
            // No ray slips between two walls that touch at a corner.
            for (std::uint64_t rest =
                     walls[y] & ((walls[y + 1] << 1 & rightSide) | (walls[y + 1] >> 1 & leftSide));
                 rest != 0; rest &= rest - 1)
                for (std::size_t i = 0; i < hidden.size(); ++i)
                    hidden[i] |= m_pinches[y * width + std::countr_zero(rest)][i];
        }
        Rows lit{};
        Fan covered{};
        for (std::size_t each = 0; each < count; ++each) {
            const int y = places[each] >> 8;
            const int column = places[each] & 0xFF;
            const Shadow& shadow = m_shadows[y * width + column];
            std::uint64_t reached = 0;
            for (int i = 0; i < words; ++i) {
                reached |= shadow.fan[i] & ~covered[i];
                covered[i] |= shadow.fan[i];
            }
            for (std::size_t i = 0; i < hidden.size(); ++i)
                hidden[i] |= shadow.cells[i];
            lit[y] |= std::uint64_t{reached != 0} << column;
        }
        for (int y = 0; y <= height; ++y)
            lit[y] |= ~(walls[y] | hidden[y]);
        return lit;
    }

    std::vector<Shadow> m_shadows;
    std::vector<Rows> m_pinches;
};

} // namespace

bool findFieldOfViewByTable(const BitGrid& walls, Cell viewer, std::int64_t radiusSquared, BitGrid& seen)
{
    const auto fits = [radiusSquared](int radius) { return radiusSquared < (radius + 1) * (radius + 1); };
    if (fits(8))
        return TableOfShadows<8>::instance().find(walls, viewer, radiusSquared, seen);
    if (fits(16))
        return TableOfShadows<16>::instance().find(walls, viewer, radiusSquared, seen);
    return fits(largestTabledRadius) &&
           TableOfShadows<largestTabledRadius>::instance().find(walls, viewer, radiusSquared, seen);
}

} // namespace tw::sight
