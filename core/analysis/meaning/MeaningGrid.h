/// The grids that every analysis reads, kept up to date with a map. The terrains that brushes paint, which
/// Tiled calls Wang sets, are another thing: see core/autotile.
#pragma once

#include "core/analysis/meaning/CellSpace.h"
#include "core/analysis/profile/MeaningRules.h"
#include "core/base/Cancel.h"
#include "core/map/ChangeSet.h"
#include "core/render/PictureCache.h"
#include "core/sight/BitGrid.h"

#include <QPainterPath>

namespace tw {

/// A value: copies share what neither has changed, so one thread can update a copy while another reads.
class MeaningGrid {
public:
    static constexpr std::int64_t mostCells = std::int64_t{1} << 26;

    struct Update {
        ChangeSet changes;
        /// Around the cells whose meaning changed, and around those of them that changed for sight.
        std::vector<CellRect> changed = {};
        std::vector<CellRect> changedForSight = {};
    };

    /// Costs what differs from the last map. After a failure the terrain is as it was, unless it was
    /// cancelled.
    Result<Update> update(const Map& map, PictureCache& pictures, const Cancel& cancel = {});

    const Map& map() const { return m_map; }
    CellRect area() const { return m_blocksSight->area(); }
    const BitGrid& blocksSight() const { return *m_blocksSight; }
    const BitGrid& blocksMove() const { return *m_blocksMove; }
    const Meaning& at(Cell cell) const { return m_meanings[m_cells.at(cell)]; }
    /// All that cells have had since the last change to the rules.
    const std::vector<Meaning>& meanings() const { return m_meanings; }
    bool hasWalls() const { return !m_blocksSight->isAllClear() || !m_blocksMove->isAllClear(); }
    /// Without walls every answer is that of open ground, which users must be told.
    static QString noWallsNote();
    /// Whether any cell costs more than 1.
    bool hasCosts() const { return m_costlyCells > 0; }
    /// Properties that could not be used.
    Problems problems() const;

private:
    /// What an object covers, in cells.
    struct Cover {
        QPainterPath outline;
        CellRect bounds;
        Meaning meaning;
    };
    /// What a tile does to its own cell, and to those that its collision shapes cover.
    struct Footprint {
        Meaning own;
        Meaning ofShapes;
        std::vector<Cell> covered;
    };
    /// The part of one block that is to be rebuilt, and what objects cover in that block.
    struct Patch {
        CellRect cells;
        std::vector<const Cover*> covers;
    };
    class Measurer;

    void reset(CellRect area);
    std::vector<CellRect> updateCovers(Measurer& measurer, const QList<ObjectId>* only);
    /// By the corners of their blocks.
    std::map<Cell, Patch> patchesOver(const std::vector<CellRect>& touched) const;
    void addTiles(Measurer& measurer, const Layer& layer, CellRect block, std::vector<Meaning>& cells) const;
    void rebuild(Measurer& measurer, const Patch& patch, Update& update);

    Map m_map;
    std::optional<MeaningRules> m_rules;
    /// Indexes into `m_meanings`, of which the first is the plain one.
    TileGrid m_cells;
    std::vector<Meaning> m_meanings{Meaning()};
    std::map<Meaning, Gid> m_indexes{{Meaning(), 0}};
    std::shared_ptr<BitGrid> m_blocksSight = std::make_shared<BitGrid>();
    std::shared_ptr<BitGrid> m_blocksMove = std::make_shared<BitGrid>();
    QMultiHash<ObjectId, Cover> m_covers;
    QMap<ObjectId, Problems> m_objectProblems;
    /// How many cells away a tile's collision shapes can cover.
    int m_reach = 0;
    int m_costlyCells = 0;
};

} // namespace tw
