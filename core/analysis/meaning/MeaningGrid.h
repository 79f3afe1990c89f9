/// The grids that every analysis reads, kept up to date with a map.
#pragma once

#include "core/analysis/meaning/Measurer.h"
#include "core/base/Cancel.h"
#include "core/map/ChangeSet.h"
#include "core/sight/BitGrid.h"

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
        bool hasStartedOver = false;
    };

    /// Costs what differs from the last map. After a failure the grid is as it was, unless it was
    /// cancelled.
    Result<Update> update(const Map& map, PictureCache& pictures, const Cancel& cancel = {});

    const Map& map() const { return m_map; }
    const CellSpace& space() const { return m_space; }
    CellRect area() const { return m_blocksSight->area(); }
    const BitGrid& blocksSight() const { return *m_blocksSight; }
    const BitGrid& blocksMove() const { return *m_blocksMove; }
    const Meaning& at(Cell cell) const { return m_meanings[m_cells.at(cell)]; }
    /// All that cells have had since the last change to the rules.
    const std::vector<Meaning>& meanings() const { return m_meanings; }
    bool hasWalls() const
    {
        return !m_blocksSight->isAllClear() || !m_blocksMove->isAllClear() || hasClosedSides() ||
               hasOutlines();
    }
    /// Whether a fence or a rule for sides closes any side of a cell.
    bool hasClosedSides() const { return m_cellsWithClosedSides > 0; }
    /// Whether the step across that side of the cell is open, leaving walls aside.
    bool isSideOpen(Cell cell, int side) const;
    bool hasFloor() const { return m_hasFloor; }
    /// How many cells away a tile's collision shapes can cover.
    int reach() const { return m_reach; }
    QString lockOf(const Meaning& gate) const { return m_rules ? m_rules->lockOf(gate) : QString(); }
    /// Whether anything stops rays at other places than the edges of cells.
    bool hasOutlines() const { return m_outlinedObjects > 0 || !m_tileOutlines.isEmpty(); }
    /// Visits those that may reach into the area, each with how far it is moved.
    void forEachOutline(CellRect area, const std::function<void(const Outline&, QPointF shift)>& visit) const;
    /// It changes whenever they may have.
    quint64 outlinesVersion() const { return m_outlinesVersion; }
    /// For what works only on orthogonal and isometric maps.
    Status checkSquare() const;
    /// Without walls every answer is that of open ground, which users must be told.
    static QString noWallsNote();
    /// Whether any cell costs more than 1.
    bool hasCosts() const { return m_costlyCells > 0; }
    /// Properties that could not be used.
    Problems problems() const;

private:
    /// The part of one block that is to be rebuilt, and what objects cover in that block, from the bottom up.
    struct Patch {
        CellRect cells;
        std::vector<const Outline*> covers;
    };

    bool mustStartOver(const Map& map, const ChangeSet& changes, CellRect used) const;
    void rebuildAll(Measurer& measurer, const std::vector<CellRect>& touched, Update& update,
                    const Cancel& cancel);
    void reset(CellRect area);
    std::vector<CellRect> updateCovers(Measurer& measurer, const QList<ObjectId>* only);
    /// By the corners of their blocks.
    std::map<Cell, Patch> patchesOver(const std::vector<CellRect>& touched) const;
    void addTiles(Measurer& measurer, const Layer& layer, CellRect block, std::vector<Meaning>& cells) const;
    void count(const Meaning& meaning, int by);
    void store(CellRect block, const std::vector<Meaning>& cells, Update& update);
    void rebuild(Measurer& measurer, const Patch& patch, Update& update);

    Map m_map;
    CellSpace m_space{m_map};
    std::optional<MeaningRules> m_rules;
    /// Indexes into `m_meanings`, of which the first is the plain one.
    TileGrid m_cells;
    std::vector<Meaning> m_meanings{Meaning()};
    std::map<Meaning, Gid> m_indexes{{Meaning(), 0}};
    std::shared_ptr<BitGrid> m_blocksSight = std::make_shared<BitGrid>();
    std::shared_ptr<BitGrid> m_blocksMove = std::make_shared<BitGrid>();
    QHash<ObjectId, QList<Outline>> m_covers;
    /// By `Measurer::keyOf`.
    QHash<quint64, QList<Outline>> m_tileOutlines;
    quint64 m_outlinesVersion = 0;
    int m_outlinedObjects = 0;
    QMap<ObjectId, Problems> m_objectProblems;
    int m_reach = 0;
    int m_costlyCells = 0;
    int m_cellsWithClosedSides = 0;
    int m_floorCells = 0;
    bool m_hasFloor = false;
};

} // namespace tw
