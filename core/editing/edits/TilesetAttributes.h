/// The attributes of a tileset, and of its tiles and terrains.
#pragma once

#include "core/editing/edits/Attributes.h"

namespace tw {

std::vector<Attribute> attributesInTileset(const Map& map, PropertyOwner owner);
/// On tiles of one tileset.
Status setTileAttribute(Map& map, const QList<PropertyOwner>& tiles, const QString& id, const QString& text);

} // namespace tw
