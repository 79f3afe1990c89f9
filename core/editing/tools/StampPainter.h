/// Puts a stamp's tiles into a map.
#pragma once

#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/tools/Stamp.h"

namespace tw {

/// A stamp of one layer goes to the first of `layers`. One of several goes to `layers` when there are as
/// many, and otherwise to the layers of the same names, which are added where they are missing.
/// Hidden and locked layers are left alone, and so are the stamp's empty cells.
class StampPainter {
public:
    /// With a mask that is not empty, only its cells change.
    StampPainter(Map& map, const Stamp& stamp, QList<LayerId> layers, CellRegion mask = {});

    /// With the stamp's top-left cell on `origin`.
    void stamp(Cell origin);
    /// Repeats the stamp over the region.
    void fill(const CellRegion& region);
    /// Gives each cell one of the stamp's cells, by the tiles' probabilities. A seed always gives a cell the
    /// same one.
    void scatter(const CellRegion& region, std::uint32_t seed);

private:
    /// Calls `gidAt(part, cell)` for each cell and each of the stamp's layers.
    /// With each part of the stamp, its layer, and the cells of `region` that may be painted there.
    void forEachTarget(const CellRegion& region,
                       const std::function<void(const TileGrid&, Layer&, const CellRegion&)>& visit);
    template <class GidAt>
    void paint(const CellRegion& region, GidAt gidAt);
    /// Adds the layers and tilesets that the stamp needs, once it is sure to paint something.
    void prepare();

    Map& m_map;
    Stamp m_stamp;
    QList<LayerId> m_layers;
    CellRegion m_mask;
    /// The stamp's layers in the map's gids, with the layers that they go to.
    std::vector<std::pair<TileGrid, LayerId>> m_parts;
};

/// Sets every cell of the region that the layer can hold.
void setCells(Map& map, LayerId layer, const CellRegion& region, Gid gid);

} // namespace tw
