#include "core/sight/FieldOfView.h"

#include "core/sight/ShadowTable.h"

namespace tw::sight {
namespace {

/// x over y, in half cells from the viewer; y is positive.
struct Slope {
    int x;
    int y;

    friend bool operator<(Slope a, Slope b) { return std::int64_t{a.x} * b.y < std::int64_t{b.x} * a.y; }
};

/// The rays that have come through to a row. Both ends count, so a beam may be a single ray.
struct Beam {
    int depth;
    Slope low;
    Slope high;
    /// The open run of the row before, in columns from the viewer.
    int first;
    int last;
};

/// Scans rows away from the viewer. In each row, every open run that a beam meets passes on a narrower beam.
class Scan {
public:
    Scan(const BitGrid& walls, Cell viewer, std::int64_t radiusSquared, BitGrid& seen)
        : m_walls(walls), m_seen(seen), m_inWalls(viewer - walls.area().origin()),
          m_inSeen(viewer - seen.area().origin()), m_radiusSquared(radiusSquared)
    {
    }

    void run()
    {
        const BitRow row = m_walls.row(m_inWalls.y);
        const int left = -m_inSeen.x;
        const int right = m_seen.area().width - 1 - m_inSeen.x;
        const int first = row.clearSince(m_inWalls.x + left, m_inWalls.x) - m_inWalls.x;
        const int last = row.find<true>(m_inWalls.x, m_inWalls.x + right + 1) - 1 - m_inWalls.x;
        m_seen.fill(m_inSeen.y, m_inSeen.x + std::max(first - 1, left),
                    m_inSeen.x + std::min(last + 1, right) + 1);
        thread_local std::vector<Beam> buffer;
        buffer.resize(std::max<std::size_t>(buffer.size(), 64));
        for (const int sign : {-1, 1})
            scanHalf(sign, {1, {2 * first - 1, 1}, {2 * last + 1, 1}, first, last}, buffer);
    }

private:
    struct Row {
        BitRow walls;
        int y;
        /// Columns outside these are past the radius or the grid.
        int left;
        int right;
    };

    void scanHalf(int sign, Beam start, std::vector<Beam>& beams)
    {
        const int rows = sign < 0 ? m_inSeen.y : m_seen.area().height - 1 - m_inSeen.y;
        std::int64_t reach = std::max(m_inSeen.x, m_seen.area().width - 1 - m_inSeen.x);
        // A queue: the beams of one row, then those that they pass on.
        beams[0] = start;
        std::size_t begin = 0;
        std::size_t end = 1;
        for (int depth = 1; depth <= rows && begin < end; ++depth) {
            while (reach * reach + std::int64_t{depth} * depth > m_radiusSquared)
                --reach;
            const Row row{m_walls.row(m_inWalls.y + sign * depth), m_inSeen.y + sign * depth,
                          std::max(static_cast<int>(-reach), -m_inSeen.x),
                          std::min(static_cast<int>(reach), m_seen.area().width - 1 - m_inSeen.x)};
            if (const std::size_t most = 2 * end - begin + m_seen.area().width; beams.size() < most)
                beams.resize(2 * most);
            Beam* out = &beams[end];
            for (; begin < end; ++begin)
                out = pass(beams[begin], row, out);
            end = out - beams.data();
        }
    }

    void show(const Row& row, int first, int last)
    {
        m_seen.fill(row.y, m_inSeen.x + first, m_inSeen.x + last + 1);
    }

    Beam* pass(const Beam beam, const Row& row, Beam* out)
    {
        const int x0 = m_inWalls.x;
        const int near = 2 * beam.depth - 1;
        const int far = near + 2;
        // On open ground, a beam that is wider than the row needs no division.
        if (beam.first <= row.left && beam.last >= row.right && !(Slope{2 * row.left, near + 1} < beam.low) &&
            !(beam.high < Slope{2 * row.right, near + 1}) &&
            row.walls.find<true>(x0 + row.left, x0 + row.right + 1) > x0 + row.right) {
            show(row, row.left, row.right);
            *out = {beam.depth + 1, beam.low, beam.high, row.left, row.right};
            return out + 1;
        }
        // The cells whose near edge the beam touches. A run that meets the last one only at a corner is shut.
        const auto [lowCell, lowIsOnCorner] = cellAt(beam.low, near);
        const auto [highCell, highIsOnCorner] = cellAt(beam.high, near);
        const int from = std::max({lowCell - (lowIsOnCorner ? 1 : 0), beam.first, row.left});
        const int to = std::min({highCell, beam.last, row.right});
        const bool isWide = beam.low < beam.high;
        for (int x = from; x <= to;) {
            const int open = row.walls.find<false>(x0 + x, x0 + to + 1) - x0;
            if (isWide && open > x)
                show(row, std::max(x, lowCell), std::min(open - 1, highCell - (highIsOnCorner ? 1 : 0)));
            if (open > to)
                break;
            const int first = open > x ? open : row.walls.clearSince(x0 + row.left, x0 + x) - x0;
            x = row.walls.find<true>(x0 + open, x0 + row.right + 1) - x0;
            const int last = x - 1;
            const Slope low = std::max(beam.low, Slope{2 * first - 1, near});
            const Slope high = std::min(beam.high, Slope{2 * last + 1, near});
            show(row, std::max(first, -centreBefore({-low.x, low.y}, beam.depth)),
                 std::min(last, centreBefore(high, beam.depth)));
            const Slope leftWall{2 * first - 1, far};
            const Slope rightWall{2 * last + 1, far};
            if (low < high && low < leftWall && first > row.left)
                show(row, first - 1, first - 1);
            if (low < high && rightWall < high && last < row.right)
                show(row, last + 1, last + 1);
            *out = {beam.depth + 1, std::max(low, leftWall), std::min(high, rightWall), first, last};
            out += out->high < out->low ? 0 : 1;
        }
        return out;
    }

    /// The last column whose centre is not past the slope. The product fits, given `longestSide`.
    static int centreBefore(Slope slope, int depth) { return floorDiv(slope.x * depth, slope.y); }

    /// The column that the slope is in at `y`, and whether it is on that column's low edge. This product fits
    /// too.
    static std::pair<int, bool> cellAt(Slope slope, int y)
    {
        const int above = slope.x * y + slope.y;
        const int below = 2 * slope.y;
        const int rest = above % below;
        return {above / below - (rest < 0 ? 1 : 0), rest == 0};
    }

    const BitGrid& m_walls;
    BitGrid& m_seen;
    Cell m_inWalls;
    Cell m_inSeen;
    std::int64_t m_radiusSquared;
};

} // namespace

void findFieldOfView(const BitGrid& walls, Cell viewer, double radius, Cone cone, BitGrid& seen)
{
    if (walls.isSolid(viewer) || !(radius >= 0)) {
        seen.reset({});
        return;
    }
    radius = std::min(radius, 2.0 * longestSide);
    seen.reset(CellRect::of(viewer).grown(static_cast<int>(radius)).intersected(walls.area()));
    if (const auto radiusSquared = static_cast<std::int64_t>(radius * radius);
        !findFieldOfViewByTable(walls, viewer, radiusSquared, seen))
        Scan(walls, viewer, radiusSquared, seen).run();
    if (cone.isFull())
        return;
    const Point facing = Point::towards(radiansOf(cone.facing));
    const double least = std::cos(radiansOf(cone.width / 2)) - 1e-12;
    seen.forEachSet(seen.area(), [&](Cell cell) {
        if (const Point way = Point::centreOf(cell) - Point::centreOf(viewer);
            dot(way, facing) < least * way.length())
            seen.set(cell, false);
    });
}

int fogCodeAt(const BitGrid& clear, Cell cell)
{
    if (!clear.at(cell))
        return foggedCode;
    const CellRect area = clear.area();
    const auto isFogged = [&](int dx, int dy) {
        return !clear.at({std::clamp(cell.x + dx, area.x, area.right() - 1),
                          std::clamp(cell.y + dy, area.y, area.bottom() - 1)});
    };
    int code = 0;
    for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{1, 1}, Cell{-1, 1}})
        code = 2 * code +
               (isFogged(corner.x, 0) || isFogged(0, corner.y) || isFogged(corner.x, corner.y) ? 1 : 0);
    return code;
}

} // namespace tw::sight
