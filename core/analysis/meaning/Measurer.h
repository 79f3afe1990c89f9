/// Finds what the tiles and objects of one version of a map cover.
#pragma once

#include "core/analysis/meaning/Outline.h"
#include "core/analysis/profile/MeaningRules.h"
#include "core/render/TileArt.h"

#include <unordered_map>

namespace tw {

/// What a tile does to its own cell, and to those that its collision shapes cover.
struct Footprint {
    Meaning own;
    bool isOwnMeant = false;
    /// From its own cell, for each parity of that.
    std::array<std::vector<std::pair<Cell, Meaning>>, 2> covered;
    /// Those that stop rays, for the tile in cell 0,0.
    QList<Outline> outlines;
};

/// The true outline of a thing, in cells.
struct Contour {
    QPainterPath path;
    bool hasArea = true;
    Meaning meaning;
};

class Measurer {
public:
    Measurer(const Map& map, MeaningRules& rules, PictureCache& pictures);

    static quint64 keyOf(LayerId layer, Gid gid) { return static_cast<quint64>(layer) << 32 | gid; }
    const CellSpace& space() const { return m_space; }
    LayerShift shiftOf(LayerId layer) const { return m_shifts.value(layer); }
    const Footprint& footprintOf(LayerId layer, Gid gid);
    /// Those that have been asked for.
    const std::unordered_map<quint64, Footprint>& footprints() const { return m_footprints; }
    /// How many cells away a tile's collision shapes can cover, whichever way it is flipped.
    int reach();
    QList<Outline> outlinesOf(const Layer& layer, QPointF offset, const MapObject& object,
                              Problems& problems);
    /// For the tile in cell 0,0.
    QList<Contour> contoursOf(LayerId layer, Gid gid);
    QList<Contour> contoursOf(const Layer& layer, QPointF offset, const MapObject& object);

private:
    QPainterPath pathOf(const MapObject& object, QPointF offset);
    /// For a tile object with that outline.
    QTransform placementIn(const QPainterPath& path, TileRef tile);
    bool followsItsTile(const Meaning& meaning, TileRef tile) const;
    QPainterPath opaquePartOf(TileRef tile);
    QList<Contour> contoursWithin(const Contour& whole, const MeaningRules::Verdict& verdict, TileRef tile,
                                  const QTransform& placement);
    TileArt artOf(TileRef tile);
    /// For the tile in cell 0,0.
    QTransform placementOnLayer(TileRef tile);
    QPainterPath pathOf(const MapObject& shape, const QTransform& placement);
    QList<Outline> shapesOf(TileRef tile, const std::vector<Meaning>& meanings, const QTransform& placement);

    const Map& m_map;
    CellSpace m_space;
    MeaningRules& m_rules;
    PictureCache& m_pictures;
    QHash<LayerId, LayerShift> m_shifts;
    const Map m_flat;
    const Projection m_flatProjection{m_flat};
    std::unordered_map<quint64, Footprint> m_footprints;
};

} // namespace tw
