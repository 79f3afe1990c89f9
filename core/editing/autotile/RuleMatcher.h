/// Finds where automapping rules match a map.
#pragma once

#include "core/editing/autotile/RuleMap.h"

namespace tw {

/// The tilesets of the rules, with the map's own in place of those that are the same: the same file, or,
/// where one of the two is embedded, the same image and grid.
QList<TilesetRef> tilesetsSharedWith(const Map& map, const QList<TilesetRef>& ruleTilesets);

/// It sees the map as it is when the matcher is made, or with `MatchInOrder` as it is at each question. A
/// shift leads from the cells of a rule to those of the map. Layers must not be added or removed meanwhile.
class RuleMatcher {
public:
    /// `tilesets` come from `tilesetsSharedWith`.
    RuleMatcher(const Map& map, const RuleMap& rules, QList<TilesetRef> tilesets);

    /// Those that put the rule's input on a cell of `where`, and within the map unless it may match outside.
    CellRegion shiftsOnto(const MappingRule& rule, const CellRegion& where) const;
    void setRule(const MappingRule& rule);
    bool matches(Cell shift) const;
    /// Call after writing to the map, which may have added or renumbered tilesets.
    void followTilesets();

private:
    std::vector<TilePattern> inGidsOfMap(const std::vector<TilePattern>& tiles) const;
    Cell withinBorder(Cell cell) const;

    const Map& m_map;
    const RuleMapOptions& m_options;
    QList<TilesetRef> m_ruleTilesets;
    QList<TilesetRef> m_mapTilesets;
    /// Of the input layers. That of a layer which the map lacks is empty.
    std::vector<TileGrid> m_snapshots;
    std::vector<const TileGrid*> m_inputs;
    const MappingRule* m_rule = nullptr;
    /// The rule's, in the gids of the map.
    std::vector<std::vector<MappingRule::Test>> m_tests;
};

} // namespace tw
