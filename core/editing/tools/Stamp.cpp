#include "core/editing/tools/Stamp.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/map/Projection.h"

#include <cmath>

namespace tw {
namespace {

/// The flip bits of a tile that looks like one with `flips` after `turn`.
Gid turnedFlips(Gid flips, const QTransform& turn, Orientation orientation)
{
    const QTransform wanted = flipTransform(flips, orientation) * turn;
    const Gid ignored = orientation == Orientation::Hexagonal ? 0 : turnHexagonal;
    for (Gid bits = 0; bits < 16; ++bits) {
        const Gid candidate = bits << 28;
        const QTransform found = flipTransform(candidate, orientation);
        const double error = std::abs(found.m11() - wanted.m11()) + std::abs(found.m12() - wanted.m12()) +
                             std::abs(found.m21() - wanted.m21()) + std::abs(found.m22() - wanted.m22());
        if (error < 0.01 && (candidate & ignored) == (flips & ignored))
            return candidate;
    }
    return flips;
}

/// Staggered cells in units of half a cell along their rows, where flips and turns are linear.
class HalfCells {
public:
    explicit HalfCells(const MapGrid& grid)
        : m_swap(grid.staggerAxis == StaggerAxis::X), m_even(grid.staggerIndex == StaggerIndex::Even ? 1 : 0)
    {
    }

    Cell from(Cell cell) const
    {
        const Cell c = swapped(cell);
        return swapped({2 * c.x + ((c.y + m_even) & 1) - m_even, c.y});
    }
    Cell toCell(Cell half) const
    {
        const Cell h = swapped(half);
        return swapped({floorDiv(h.x + m_even, 2), h.y});
    }
    /// By 60 degrees on hexagons.
    Cell turned(Cell half, bool clockwise) const
    {
        const Cell h = swapped(half);
        const int sign = clockwise != m_swap ? 1 : -1;
        return swapped({(h.x - sign * 3 * h.y) / 2, (sign * h.x + h.y) / 2});
    }

private:
    Cell swapped(Cell cell) const { return m_swap ? Cell{cell.y, cell.x} : cell; }

    bool m_swap;
    int m_even;
};

} // namespace

Stamp Stamp::ofTiles(const TilesetRef& tileset, const std::vector<std::pair<Cell, int>>& tiles)
{
    Stamp stamp;
    stamp.m_piece.tilesets = {tileset};
    TileGrid& grid = stamp.m_piece.layer(addLayer(stamp.m_piece, LayerKind::Tiles, {}))->tiles;
    for (const auto& [cell, id] : tiles)
        grid.set(cell, tileset.firstGid + id);
    stamp.cropTo(grid.bounds());
    return stamp;
}

Stamp Stamp::capture(const Map& map, const QList<LayerId>& layers, const CellRegion& region)
{
    Stamp stamp;
    if (!checkSize(region.bounds().size()))
        return stamp;
    Map& piece = stamp.m_piece;
    piece = bareMapOn(map);
    piece.infinite = false;
    QSet<Gid> used;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (layer.kind != LayerKind::Tiles || !layers.contains(layer.id))
            return;
        TileGrid& tiles = piece.layer(addLayer(piece, LayerKind::Tiles, placeAbove(piece, 0)))->tiles;
        piece.layers.back().name = layer.name;
        for (const CellRegion::Run run : region.runs())
            tiles.copy(layer.tiles, run.rect(), run.rect().origin());
        tiles.forEachTile([&](Cell, Gid gid) { used.insert(withoutFlips(gid)); });
    });
    for (const TilesetRef& ref : map.tilesets)
        if (std::ranges::any_of(used, [&](Gid gid) { return findTile(map.tilesets, gid).owner == &ref; }))
            piece.tilesets.append(ref);
    stamp.cropTo(region.bounds());
    return stamp;
}

void Stamp::cropTo(CellRect area)
{
    if (!resizeMap(m_piece, area))
        m_piece = {};
}

bool Stamp::isEmpty() const
{
    return std::ranges::all_of(m_piece.layers, [](const Layer& layer) { return layer.tiles.isEmpty(); });
}

Stamp Stamp::on(const MapGrid& grid) const
{
    Stamp stamp = *this;
    MapGrid& own = stamp.m_piece;
    own = grid;
    own.size = size();
    own.infinite = false;
    if (m_piece.isStaggered() && m_piece.staggerAxis == grid.staggerAxis)
        own.staggerIndex = m_piece.staggerIndex;
    return stamp;
}

Stamp Stamp::following(const QList<TilesetRef>& before, const QList<TilesetRef>& after) const
{
    Stamp stamp = *this;
    for (TilesetRef& own : stamp.m_piece.tilesets)
        for (int i = 0; before.size() == after.size() && i < before.size(); ++i)
            if (own.isSameTileset(before[i]) && before[i].name() == after[i].name())
                own = {own.firstGid, after[i].path, after[i].tileset, after[i].sheetSize};
    return stamp;
}

template <class MoveCell>
Stamp Stamp::transformed(const QTransform& turn, MoveCell moveCell) const
{
    std::array<Gid, 16> newFlips{};
    for (Gid bits = 0; bits < newFlips.size(); ++bits)
        newFlips[bits] = turnedFlips(bits << 28, turn, m_piece.orientation);
    const HalfCells halves(m_piece);
    Stamp stamp = *this;
    for (Layer& layer : stamp.m_piece.layers) {
        std::exchange(layer.tiles, {}).forEachTile([&](Cell cell, Gid gid) {
            layer.tiles.set(m_piece.isStaggered() ? halves.toCell(moveCell(halves.from(cell)))
                                                  : moveCell(cell),
                            withoutFlips(gid) | newFlips[gid >> 28]);
        });
    }
    const Cell last{size().width - 1, size().height - 1};
    stamp.cropTo(m_piece.isStaggered() ? contentArea(stamp.m_piece)
                                       : CellRect::spanning(moveCell(Cell{}), moveCell(last)));
    return stamp;
}

Stamp Stamp::flipped(Qt::Orientation direction) const
{
    const int x = direction == Qt::Horizontal ? -1 : 1;
    // Left and right on the screen are a diagonal of an isometric grid.
    const bool isIsometric = m_piece.orientation == Orientation::Isometric;
    return transformed(QTransform::fromScale(x, -x), [=](Cell c) {
        return isIsometric ? Cell{-x * c.y, -x * c.x} : Cell{x * c.x, -x * c.y};
    });
}

Stamp Stamp::rotated(bool clockwise) const
{
    const int sign = clockwise ? 1 : -1;
    if (m_piece.orientation == Orientation::Hexagonal)
        return transformed(QTransform().rotate(60 * sign),
                           [&](Cell c) { return HalfCells(m_piece).turned(c, clockwise); });
    return transformed(QTransform().rotate(90 * sign), [=](Cell c) { return Cell{-sign * c.y, sign * c.x}; });
}

std::optional<TileName> firstTileOf(const Stamp& stamp)
{
    std::optional<TileName> first;
    for (const Layer& layer : stamp.piece().layers)
        layer.tiles.forEachTile([&](Cell, Gid gid) {
            if (const TileRef tile = findTile(stamp.piece().tilesets, gid); !first && tile.owner)
                first = {*tile.owner, tile.id};
        });
    return first;
}

} // namespace tw
