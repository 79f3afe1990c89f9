/// The ground of a side view by its true outline, kept up to date with a map.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"
#include "core/path/Physics.h"

namespace tw {

/// A value, like `MeaningGrid`.
class Surfaces {
public:
    /// With no `changes` it starts over.
    void update(const MeaningGrid& meaningGrid, const ChangeSet* changes, PictureCache& pictures);

    std::shared_ptr<const path::Scenery> sceneryOf(const MeaningGrid& meaningGrid) const;
    /// How many cells away a tile can cover.
    int reach() const { return m_reach; }
    const Problems& problems() const { return m_problems; }

private:
    using Pieces = std::vector<path::Piece>;
    /// For cell 0,0.
    struct OfTile {
        Pieces pieces;
        int rule = Meaning::noRule;
    };
    struct OfLayer {
        Cell shift;
        std::unordered_map<Gid, OfTile> tiles;
    };

    void addTiles(Measurer& measurer, const Map& map, const Layer& layer, const std::vector<CellRect>* only);
    void findObjects(Measurer& measurer, const MeaningGrid& meaningGrid);
    void visitTiles(const MeaningGrid& meaningGrid, CellRect cells,
                    const std::function<void(const path::Piece&)>& visit) const;

    std::optional<MeaningRules> m_rules;
    QMap<LayerId, OfLayer> m_layers;
    /// By the squares of the map that they touch.
    std::shared_ptr<const std::map<Cell, Pieces>> m_objects;
    std::vector<path::Lift> m_lifts;
    int m_reach = 0;
    Problems m_problems;
};

} // namespace tw
