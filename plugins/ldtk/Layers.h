/// The layers of an imported project. Levels share a layer where theirs agree in name, offset and look.
#pragma once

#include "core/map/Map.h"
#include "plugins/ldtk/Levels.h"

#include <QRegion>
#include <QSet>

namespace tw {

/// One of LDtk's layers, in one level.
struct LayerPlace {
    const LdtkLevel* level = nullptr;
    /// From the bottom up.
    qsizetype rank = 0;
    QString name;
    /// Of its cells from the map's grid.
    QPoint offset = {};
    bool visible = true;
    double opacity = 1;
    QPointF parallax{1, 1};
};

/// What a layer's loose tiles cover. In buckets, since adding to a `QRegion` costs as much as it holds.
class LooseArea {
public:
    bool meets(const QRect& box) const;
    void add(const QRect& box);

private:
    std::map<Cell, QRegion> m_regions;
};

/// Throws `Malformed`.
class LdtkLayers {
public:
    explicit LdtkLayers(const MapGrid& grid) : m_grid(grid) {}

    Layer& objects(const LayerPlace& place) { return layerAt(place, Objects); }
    Layer& values(const LayerPlace& place) { return layerAt(place, Values); }
    /// Puts a tile into the lowest tile layer where it covers the tiles before it. Returns false for one that
    /// must be an object: it is translucent, off the grid, or lies over another such tile.
    bool stack(const LayerPlace& place, const QRect& box, Gid gid, bool isTranslucent);

    /// With several floors, each is a group, and only one shows.
    std::vector<Layer> take();

private:
    /// The parts of one of LDtk's layers, from the bottom up. Stacked tiles go on from `Tiles`.
    enum Slot { Values, Tiles, Objects = 64 };

    struct Pile {
        /// The highest slot that covers each cell.
        TileGrid heights;
        /// By the side of the tiles.
        std::map<int, LooseArea> loose;
    };
    struct Floor {
        QString name;
        /// By rank, slot, name, offset, visibility and opacity.
        std::map<std::tuple<qsizetype, int, QString, int, int, bool, double>, Layer> layers;
        QSet<QString> layerNames;
        /// By rank and offset.
        std::map<std::tuple<qsizetype, int, int>, Pile> piles;
    };

    Floor& floorOf(const LdtkLevel& level);
    Layer& layerAt(const LayerPlace& place, int slot);

    MapGrid m_grid;
    qint64 m_cells = 0;
    /// By world and depth.
    std::map<std::pair<int, int>, Floor> m_floors;
};

} // namespace tw
