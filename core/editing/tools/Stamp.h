/// What the brush paints with: a piece of map that carries its own tilesets, so it works in any map.
#pragma once

#include "core/base/CellRegion.h"
#include "core/map/Map.h"
#include "core/map/TileName.h"

namespace tw {

class Stamp {
public:
    Stamp() = default;
    /// Tiles of one tileset, by id, laid out as they were picked.
    static Stamp ofTiles(const TilesetRef& tileset, const std::vector<std::pair<Cell, int>>& tiles);
    /// The tile layers among `layers`, within `region`. Empty when that spans more than a layer may.
    static Stamp capture(const Map& map, const QList<LayerId>& layers, const CellRegion& region);

    /// Its layers are all tile layers, with their cells counted from the stamp's top-left corner.
    const Map& piece() const { return m_piece; }
    CellSize size() const { return m_piece.size; }
    bool isEmpty() const;
    /// The cell that goes under the pointer.
    Cell handle() const { return {size().width / 2, size().height / 2}; }

    /// The same cells on the grid of another map.
    [[nodiscard]] Stamp on(const MapGrid& grid) const;
    /// The same tiles after a map's tilesets have changed in place, as when a borrowed one is embedded.
    [[nodiscard]] Stamp following(const QList<TilesetRef>& before, const QList<TilesetRef>& after) const;
    [[nodiscard]] Stamp flipped(Qt::Orientation direction) const;
    /// By a quarter turn; on a hexagonal grid, by a sixth.
    [[nodiscard]] Stamp rotated(bool clockwise) const;

private:
    template <class MoveCell>
    Stamp transformed(const QTransform& turn, MoveCell moveCell) const;
    /// Makes `area` the whole stamp.
    void cropTo(CellRect area);

    Map m_piece;
};

/// Nothing for an empty stamp.
std::optional<TileName> firstTileOf(const Stamp& stamp);

} // namespace tw
