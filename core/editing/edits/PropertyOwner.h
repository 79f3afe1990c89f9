/// The part of a map that the user is inspecting, and its custom properties.
#pragma once

#include "core/map/Map.h"

#include <functional>

namespace tw {

struct PropertyOwner {
    enum class Kind { Map, Layer, Object, Tileset, Tile, WangSet, WangColor };

    Kind kind = Kind::Map;
    /// The id of the layer or object, or the index of the tileset.
    int id = 0;
    int tileId = 0;
    /// The index of the set, and the number of its colour.
    int wangSet = 0;
    int wangColor = 0;

    bool existsIn(const Map& map) const;
    /// Such as "Tile layer" or "Object 12".
    QString title(const Map& map) const;

    friend bool operator==(PropertyOwner, PropertyOwner) = default;
};

Properties propertiesOf(const Map& map, PropertyOwner owner);
/// What it would have if it set nothing: its class's defaults, and for an object those of its tile and
/// template.
Properties inheritedPropertiesOf(const Map& map, PropertyOwner owner);
Properties resolvedPropertiesOf(const Map& map, PropertyOwner owner);
void changeProperties(Map& map, PropertyOwner owner, const std::function<void(Properties&)>& change);

/// Tiles and objects are each reached in one pass, however many they are. The first owner comes first.
void changeProperties(Map& map, const QList<PropertyOwner>& owners,
                      const std::function<void(Properties&)>& change);

void changeTile(Map& map, PropertyOwner tile, const std::function<void(Tile&)>& change);

} // namespace tw
