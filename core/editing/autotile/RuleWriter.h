/// Writes the output of one rule map into a map.
#pragma once

#include "core/editing/autotile/RuleMap.h"
#include "core/editing/autotile/RuleObjects.h"
#include "core/editing/edits/TilesetEdits.h"

namespace tw {

/// The map must have all output layers, and layers must not be added or removed meanwhile.
class RuleWriter {
public:
    /// `tilesets` come from `tilesetsSharedWith`.
    RuleWriter(Map& map, const RuleMap& rules, const QList<TilesetRef>& tilesets, RuleObjects& objects);

    /// For `DeleteTiles`: empties the output layers wherever an input layer has a tile.
    void deleteTiles(const CellRegion& where);
    void setRule(const MappingRule& rule);
    /// `roll`, from 0 up to 1, picks among the rule's choices. Returns false where the output would overlap
    /// an earlier one and must not.
    bool write(Cell shift, double roll);

    /// The names of the tile layers that were written to.
    const QSet<QString>& writtenLayers() const { return m_written; }
    /// The names of the layers that a lock has kept a rule from.
    const QSet<QString>& lockedLayers() const { return m_keptByLock; }

private:
    struct Target {
        Layer* layer = nullptr;
        bool isLocked = false;
        bool isWritten = false;
    };
    using Parts = QVarLengthArray<const MappingRule::Part*, 8>;

    bool anyRuleIgnoresLockOf(int layer) const;
    Parts partsFor(double roll) const;
    bool claim(const Parts& parts, Cell shift);
    void writeTiles(const MappingRule::Part& part, Cell shift);
    MapObject placed(MapObject object, Cell shift);

    Map& m_map;
    const RuleMap& m_rules;
    RuleObjects& m_objects;
    TileImporter m_import;
    std::vector<Target> m_targets;
    const MappingRule* m_rule = nullptr;
    /// The cells that this rule has written to: in each tile layer, and under -1 in all object layers.
    std::map<int, TileGrid> m_claimed;
    QSet<QString> m_written;
    QSet<QString> m_keptByLock;
};

} // namespace tw
