#include "core/editing/edits/Subject.h"

#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyResolver.h"

namespace tw {

using Kind = Subject::Kind;

bool Subject::existsIn(const Map& map) const
{
    switch (kind) {
    case Kind::Map: return true;
    case Kind::Layer: return map.layer(id) != nullptr;
    case Kind::Object: return map.object(id) != nullptr;
    default: return id >= 0 && id < map.tilesets.size() && map.tilesets[id].tileset;
    }
}

QString Subject::title(const Map& map) const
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

Properties propertiesOf(const Map& map, Subject subject)
{
    switch (subject.kind) {
    case Kind::Map: return map.properties;
    case Kind::Layer: return map.layer(subject.id)->properties;
    case Kind::Object: return map.object(subject.id)->properties;
    case Kind::Tileset: return map.tilesets[subject.id].tileset->properties;
    default:
        const Tile* tile = map.tilesets[subject.id].tileset->tile(subject.tileId);
        return tile ? tile->properties : Properties();
    }
}

Properties inheritedPropertiesOf(const Map& map, Subject subject)
{
    switch (subject.kind) {
    case Kind::Map: return classDefaults(map.types, map.className);
    case Kind::Layer: return classDefaults(map.types, map.layer(subject.id)->className);
    case Kind::Object: return inheritedProperties(map, *map.object(subject.id));
    case Kind::Tileset: return classDefaults(map.types, map.tilesets[subject.id].tileset->className);
    default:
        const Tile* tile = map.tilesets[subject.id].tileset->tile(subject.tileId);
        return tile ? classDefaults(map.types, tile->className) : Properties();
    }
}

Properties resolvedPropertiesOf(const Map& map, Subject subject)
{
    return overridden(inheritedPropertiesOf(map, subject), propertiesOf(map, subject));
}

void changeProperties(Map& map, Subject subject, const std::function<void(Properties&)>& change)
{
    switch (subject.kind) {
    case Kind::Map: change(map.properties); break;
    case Kind::Layer: change(map.layer(subject.id)->properties); break;
    case Kind::Object: change(map.object(subject.id)->properties); break;
    case Kind::Tileset:
        changeTileset(map, subject.id, [&](Tileset& tileset) { change(tileset.properties); });
        break;
    case Kind::Tile: changeTile(map, subject, [&](Tile& tile) { change(tile.properties); }); break;
    }
}

void changeTile(Map& map, Subject tile, const std::function<void(Tile&)>& change)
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
