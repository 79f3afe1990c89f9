/// The wall rules that a map stores in its own properties. They name layers by id and tiles by tileset and
/// id, so whatever renames or renumbers those takes the rules along through these functions.
#pragma once

#include "core/map/Map.h"

namespace tw {

QString ruleKeyOf(const LayerSettings& layer);
/// It holds for every tileset of that name.
QString ruleKeyOf(const TilesetRef& tileset, int tileId);
bool isLayerRule(const Property& property);
bool isTileRule(const Property& property);

/// Gives the layer `to` the rule of `from`, unless it has its own.
void copyLayerRule(Map& map, LayerId from, LayerId to);
/// `newIds` has the id that each layer has now, by the one that it had.
void renumberLayerRules(Map& map, const QHash<LayerId, LayerId>& newIds);
void dropRulesOfRemovedLayers(Map& map);

struct TileRule {
    TilesetRef tileset;
    int tileId = 0;
    Property property;

    /// An embedded tileset is known by its first gid, and any other by its file.
    bool isFor(const TilesetRef& other) const;
};

/// One for each tile that has a rule, in the tilesets of the map and of its templates.
QList<TileRule> tileRulesOf(const Map& map);
/// The properties that name none of those tilesets.
QStringList strayTileRulesOf(const Map& map);
/// Takes them out of the map's properties, to be put back after a change.
QList<TileRule> takeTileRules(Map& map);
/// Under the names that the tilesets have now. Rules of a tileset that is gone are left out.
void putTileRules(Map& map, const QList<TileRule>& rules);

/// Other maps may hold rules under the name that a tileset file had before.
void rememberFormerName(Tileset& tileset, const QString& path, const QString& formerName);

} // namespace tw
