#include "core/editing/edits/PropertyOwner.h"

#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyResolver.h"

namespace tw {

using Kind = PropertyOwner::Kind;

bool PropertyOwner::existsIn(const Map& map) const
{
    switch (kind) {
    case Kind::Map: return true;
    case Kind::Layer: return map.layer(id) != nullptr;
    case Kind::Object: return map.object(id) != nullptr;
    default: return id >= 0 && id < map.tilesets.size() && map.tilesets[id].tileset;
    }
}

QString PropertyOwner::title(const Map& map) const
{
    switch (kind) {
    case Kind::Map: return Tr::tr("Map");
    case Kind::Layer: {
        const std::array titles{Tr::tr("Tile layer"), Tr::tr("Object layer"), Tr::tr("Image layer"),
                                Tr::tr("Group")};
        return titles[static_cast<std::size_t>(map.layer(id)->kind)];
    }
    case Kind::Object: return compose(Tr::tr("Object %1"), map.object(id)->shownId());
    case Kind::Tileset: return Tr::tr("Tileset");
    default: return compose(Tr::tr("Tile %1 of %2"), tileId, map.tilesets[id].name());
    }
}

Properties propertiesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case Kind::Map: return map.properties;
    case Kind::Layer: return map.layer(owner.id)->properties;
    case Kind::Object: return map.object(owner.id)->properties;
    case Kind::Tileset: return map.tilesets[owner.id].tileset->properties;
    default:
        const Tile* tile = map.tilesets[owner.id].tileset->tile(owner.tileId);
        return tile ? tile->properties : Properties();
    }
}

Properties inheritedPropertiesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case Kind::Map: return classDefaults(map.types, map.className);
    case Kind::Layer: return classDefaults(map.types, map.layer(owner.id)->className);
    case Kind::Object: return inheritedProperties(map, *map.object(owner.id));
    case Kind::Tileset: return classDefaults(map.types, map.tilesets[owner.id].tileset->className);
    default:
        const Tile* tile = map.tilesets[owner.id].tileset->tile(owner.tileId);
        return tile ? classDefaults(map.types, tile->className) : Properties();
    }
}

Properties resolvedPropertiesOf(const Map& map, PropertyOwner owner)
{
    return overridden(inheritedPropertiesOf(map, owner), propertiesOf(map, owner));
}

void changeProperties(Map& map, PropertyOwner owner, const std::function<void(Properties&)>& change)
{
    switch (owner.kind) {
    case Kind::Map: change(map.properties); break;
    case Kind::Layer: change(map.layer(owner.id)->properties); break;
    case Kind::Object: change(map.object(owner.id)->properties); break;
    case Kind::Tileset:
        changeTileset(map, owner.id, [&](Tileset& tileset) { change(tileset.properties); });
        break;
    case Kind::Tile: changeTile(map, owner, [&](Tile& tile) { change(tile.properties); }); break;
    }
}

void changeTile(Map& map, PropertyOwner tile, const std::function<void(Tile&)>& change)
{
    changeTileset(map, tile.id, [&](Tileset& tileset) {
        Tile& entry = tileset.tiles[tile.tileId];
        change(entry);
        Tile plain;
        plain.extras.origin = entry.extras.origin;
        if (entry == plain)
            tileset.tiles.erase(tile.tileId);
    });
}

} // namespace tw
