#include "core/editing/tools/CellShapes.h"

#include "core/base/Text.h"

#include <cmath>

namespace tw {
namespace {

Result<CellRect> searchArea(const Map& map, const Layer& layer, Cell start)
{
    if (!map.paintableArea(layer).contains(start))
        return CellRect();
    if (!map.infinite)
        return CellRect::of(layer.size);
    if (layer.tiles.at(start) != noTile)
        return layer.tiles.bounds();
    const CellRect area = map.usedArea().united(CellRect::of(map.size)).united(CellRect::of(start));
    if (const Status size = checkSize(area.size()); !size)
        return Problem{{}, compose(Tr::tr("this empty area is too large: %1"), size.problem().cause)};
    return area;
}

/// Which cells still wait to be flooded. Strips are read when the flood first reaches them, so that the
/// cost follows the flooded area and not the map.
class OpenCells {
public:
    OpenCells(const TileGrid& tiles, CellRect area, Gid gid) : m_tiles(tiles), m_area(area), m_gid(gid) {}

    /// Closes the cell, and returns whether it was open.
    bool take(Cell cell)
    {
        const bool wasOpen = isOpen(cell);
        if (wasOpen)
            wordOf(cell) &= ~(1ULL << (cell.x & 63));
        return wasOpen;
    }

    bool isOpen(Cell cell) { return m_area.contains(cell) && (wordOf(cell) >> (cell.x & 63) & 1) != 0; }

    /// The first column from the cell's on that is open, or with `wanted` false closed; at most `limit`.
    int next(Cell cell, bool wanted, int limit)
    {
        for (; cell.x < limit; cell.x = (cell.x | 63) + 1)
            if (const std::uint64_t bits = (wanted ? wordOf(cell) : ~wordOf(cell)) >> (cell.x & 63))
                return std::min(cell.x + std::countr_zero(bits), limit);
        return limit;
    }

    /// Closes the run of open cells around an open one.
    CellRegion::Run takeRun(Cell cell)
    {
        CellRegion::Run run{cell.y, cell.x, next(cell, false, m_area.right())};
        for (int count = 64; count > 0 && run.left > m_area.x; run.left -= count)
            count = std::countl_one(wordOf({run.left - 1, cell.y}) << (63 - ((run.left - 1) & 63)));
        run.left = std::max(run.left, m_area.x);
        for (int x = run.left; x < run.right; x = (x | 63) + 1)
            wordOf({x, cell.y}) &= ~(~0ULL >> (64 - std::min(run.right - x, 64)) << (x & 63));
        return run;
    }

    CellRect area() const { return m_area; }

private:
    static constexpr int stripWidth = 256;
    using Strip = std::array<std::uint64_t, stripWidth / 64>;

    std::uint64_t& wordOf(Cell cell)
    {
        const Cell start{cell.x & ~(stripWidth - 1), cell.y};
        if (!m_last || start != m_lastStart) {
            const auto [entry, isNew] = m_strips.try_emplace(std::int64_t{start.y} * (1LL << 32) + start.x);
            if (isNew)
                entry->second = stripAt(start);
            m_lastStart = start;
            m_last = &entry->second;
        }
        return (*m_last)[(cell.x - start.x) / 64];
    }

    Strip stripAt(Cell start) const
    {
        constexpr int side = TileGrid::chunkSide;
        static constexpr auto bitOf = [] {
            std::array<std::uint32_t, side> bits{};
            for (int i = 0; i < side; ++i)
                bits[i] = 1U << i;
            return bits;
        }();
        std::array<Gid, stripWidth> gids{};
        m_tiles.readRow(start, gids);
        Strip strip{};
        for (int first = 0; first < stripWidth; first += side) {
            std::uint32_t bits = 0;
            for (int i = 0; i < side; ++i)
                bits |= bitOf[i] & -static_cast<std::uint32_t>(gids[first + i] == m_gid);
            strip[first / 64] |= std::uint64_t{bits} << first % 64;
        }
        return strip;
    }

    const TileGrid& m_tiles;
    CellRect m_area;
    Gid m_gid;
    std::unordered_map<std::int64_t, Strip> m_strips;
    Strip* m_last = nullptr;
    Cell m_lastStart;
};

/// Floods a square grid a whole run at a time.
void floodRuns(OpenCells& open, Cell start, std::vector<CellRegion::Run>& runs)
{
    for (std::vector<Cell> seeds{start}; !seeds.empty();) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        if (!open.isOpen(seed))
            continue;
        const CellRegion::Run run = runs.emplace_back(open.takeRun(seed));
        for (const int y : {run.y - 1, run.y + 1}) {
            if (y < open.area().y || y >= open.area().bottom())
                continue;
            for (int x = open.next({run.left, y}, true, run.right); x < run.right;
                 x = open.next({open.next({x, y}, false, run.right), y}, true, run.right))
                seeds.push_back({x, y});
        }
    }
}

void floodCells(OpenCells& open, const Projection& projection, Cell start, std::vector<CellRegion::Run>& runs)
{
    std::vector<Cell> seeds;
    if (open.take(start))
        seeds.push_back(start);
    while (!seeds.empty()) {
        const Cell cell = seeds.back();
        seeds.pop_back();
        runs.push_back({cell.y, cell.x, cell.x + 1});
        for (const Cell neighbour : projection.neighbours(cell))
            if (open.take(neighbour))
                seeds.push_back(neighbour);
    }
}

} // namespace

std::vector<Cell> lineBetween(const Projection& projection, Cell from, Cell to)
{
    std::vector<Cell> cells{from};
    if (!projection.grid().isStaggered()) {
        const Cell span = to - from;
        const int steps = std::max(std::abs(span.x), std::abs(span.y));
        for (int i = 1; i <= steps; ++i) {
            const auto along = [&](int length) {
                return static_cast<int>(std::lround(static_cast<double>(length) * i / steps));
            };
            cells.push_back(from + Cell{along(span.x), along(span.y)});
        }
        return cells;
    }
    // Each step goes to the neighbour that gets nearer and strays least from the straight line.
    const QPointF goal = projection.centre(to);
    const QPointF direction = goal - projection.centre(from);
    const QSizeF tile = projection.grid().tileSize;
    const auto distance = [&](Cell cell) {
        const QPointF rest = goal - projection.centre(cell);
        return std::hypot(rest.x() / tile.width(), rest.y() / tile.height());
    };
    while (cells.back() != to) {
        Cell best = to;
        double leastStray = INFINITY;
        for (const Cell next : projection.neighbours(cells.back())) {
            const QPointF rest = goal - projection.centre(next);
            const double stray = std::abs(rest.x() * direction.y() - rest.y() * direction.x());
            if (distance(next) < distance(cells.back()) && stray < leastStray) {
                best = next;
                leastStray = stray;
            }
        }
        cells.push_back(best);
    }
    return cells;
}

CellRegion ellipseIn(CellRect box)
{
    std::vector<CellRegion::Run> runs;
    for (int y = 0; y < box.height; ++y) {
        const double height = (2.0 * y + 1) / box.height - 1;
        const int inset =
            static_cast<int>(std::ceil(box.width / 2.0 * (1 - std::sqrt(1 - height * height)) - 0.5));
        runs.push_back({box.y + y, box.x + inset, box.right() - inset});
    }
    return CellRegion(std::move(runs));
}

Result<CellRegion> floodRegion(const Map& map, LayerId layer, Cell start)
{
    const TileGrid& tiles = map.layer(layer)->tiles;
    const Result<CellRect> area = searchArea(map, *map.layer(layer), start);
    if (!area)
        return area.problem();
    OpenCells open(tiles, *area, tiles.at(start));
    std::vector<CellRegion::Run> runs;
    if (map.isStaggered())
        floodCells(open, Projection(map), start, runs);
    else
        floodRuns(open, start, runs);
    return CellRegion(std::move(runs));
}

Result<CellRegion> sameTileRegion(const Map& map, LayerId layer, Cell sample)
{
    const TileGrid& tiles = map.layer(layer)->tiles;
    const Result<CellRect> area = searchArea(map, *map.layer(layer), sample);
    if (!area)
        return area.problem();
    const Gid gid = tiles.at(sample);
    std::vector<CellRegion::Run> runs;
    tiles.forEachTile([&](Cell cell, Gid found) {
        if (gid != noTile && found != gid)
            return;
        if (!runs.empty() && runs.back().y == cell.y && runs.back().right == cell.x)
            ++runs.back().right;
        else
            runs.push_back({cell.y, cell.x, cell.x + 1});
    });
    const CellRegion tiled(std::move(runs));
    return gid == noTile ? CellRegion(*area).subtracted(tiled) : tiled.intersected(*area);
}

namespace {

CellRegion brushAround(const Projection& projection, Cell cell, int size, bool isRound)
{
    const CellRect box{cell.x - size / 2, cell.y - size / 2, size, size};
    if (!projection.grid().isStaggered() || size == 1)
        return isRound ? ellipseIn(box) : CellRegion(box);
    // Rows or columns interlock there, so the shape is measured in the picture.
    std::vector<Cell> cells;
    CellRegion(box.grown(size)).forEachCell([&](Cell other) {
        const QPointF apart = projection.centre(other) - projection.centre(cell);
        const double x = apart.x() / projection.grid().tileSize.width();
        const double y = apart.y() / projection.grid().tileSize.height();
        if ((isRound ? std::hypot(x, y) : std::max(std::abs(x), std::abs(y))) < size / 2.0 - 0.01)
            cells.push_back(other);
    });
    return CellRegion::ofCells(cells);
}

} // namespace

CellRegion brushCells(const Projection& projection, const std::vector<Cell>& way, int size, bool isRound)
{
    // For cells that are shifted, and for those that are not.
    std::array<std::optional<CellRegion>, 2> shapes;
    std::vector<CellRegion::Run> runs;
    for (const Cell cell : way) {
        std::optional<CellRegion>& shape = shapes[projection.isShifted(cell) ? 1 : 0];
        if (!shape)
            shape = brushAround(projection, cell, size, isRound).translated(-cell);
        for (const CellRegion::Run run : shape->runs())
            runs.push_back({run.y + cell.y, run.left + cell.x, run.right + cell.x});
    }
    return CellRegion(std::move(runs));
}

std::vector<Cell> circleThrough(Cell centre, Cell rim)
{
    constexpr double largest = 4096;
    const int radius = qRound(std::min(std::hypot(rim.x - centre.x, rim.y - centre.y), largest));
    const CellRegion disc = ellipseIn(CellRect::of(centre).grown(radius));
    CellRegion inside = disc;
    for (const Cell step : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        inside = inside.intersected(disc.translated(step));
    std::vector<Cell> cells;
    disc.subtracted(inside).forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

} // namespace tw
