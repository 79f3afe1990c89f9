/// The values of LDtk's integer grids, and the tiles that stand for them.
#pragma once

#include "plugins/ldtk/Tilesets.h"

#include <set>

namespace tw {

/// Visits the cells of a layer instance that are not empty.
void forEachValue(const QJsonValue& instance, const std::function<void(Cell, int)>& visit);

/// A flat colour for each value that is defined or used, with its name as the tile's class. Returns the gids
/// by value.
QHash<int, Gid> addValueTiles(LdtkTilesets& tilesets, const QJsonValue& definition, std::set<int> used,
                              int side);

} // namespace tw
