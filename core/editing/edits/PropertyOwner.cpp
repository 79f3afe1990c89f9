#include "core/editing/edits/PropertyOwner.h"

#include "core/base/Text.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyResolver.h"

namespace tw {

using Kind = PropertyOwner::Kind;

namespace {

/// Calls `visit` with the part of the tileset that the owner stands for.
template <class Visit>
auto visitTilesetPart(const Map& map, PropertyOwner owner, Visit visit)
{
    const Tileset& tileset = *map.tilesets[owner.id].tileset;
    switch (owner.kind) {
    case Kind::Tile: return tileset.tile(owner.tileId) ? visit(*tileset.tile(owner.tileId)) : visit(Tile());
    case Kind::WangSet: return visit(tileset.wangSets[owner.wangSet]);
    case Kind::WangColor: return visit(tileset.wangSets[owner.wangSet].colors[owner.wangColor - 1]);
    default: return visit(tileset);
    }
}

void changePropertiesIn(Tileset& tileset, PropertyOwner owner, const std::function<void(Properties&)>& change)
{
    switch (owner.kind) {
    case Kind::Tile: tileset.changeTile(owner.tileId, [&](Tile& tile) { change(tile.properties); }); break;
    case Kind::WangSet: change(tileset.wangSets[owner.wangSet].properties); break;
    case Kind::WangColor:
        change(tileset.wangSets[owner.wangSet].colors[owner.wangColor - 1].properties);
        break;
    default: change(tileset.properties);
    }
}

bool hasPart(const Tileset& tileset, PropertyOwner owner)
{
    switch (owner.kind) {
    case Kind::Tile: return !tileset.isCollection() || tileset.tile(owner.tileId);
    case Kind::WangSet: return owner.wangSet < tileset.wangSets.size();
    case Kind::WangColor: return owner.wangColor <= tileset.wangSets.value(owner.wangSet).colors.size();
    default: return true;
    }
}

} // namespace

bool PropertyOwner::existsIn(const Map& map) const
{
    switch (kind) {
    case Kind::Map: return true;
    case Kind::Layer: return map.layer(id) != nullptr;
    case Kind::Object: return map.object(id) != nullptr;
    default:
        return id >= 0 && id < map.tilesets.size() && map.tilesets[id].tileset &&
               hasPart(*map.tilesets[id].tileset, *this);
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
    case Kind::WangSet: return Tr::tr("Terrain set");
    case Kind::WangColor: return Tr::tr("Terrain");
    default: return compose(Tr::tr("Tile %1 of %2"), tileId, map.tilesets[id].name());
    }
}

Properties propertiesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case Kind::Map: return map.properties;
    case Kind::Layer: return map.layer(owner.id)->properties;
    case Kind::Object: return map.object(owner.id)->properties;
    default: return visitTilesetPart(map, owner, [](const auto& part) { return part.properties; });
    }
}

Properties inheritedPropertiesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case Kind::Map: return classDefaults(map.types, map.className);
    case Kind::Layer: return classDefaults(map.types, map.layer(owner.id)->className);
    case Kind::Object: return inheritedProperties(map, *map.object(owner.id));
    default:
        return visitTilesetPart(map, owner,
                                [&](const auto& part) { return classDefaults(map.types, part.className); });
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
    default:
        changeTileset(map, owner.id, [&](Tileset& tileset) { changePropertiesIn(tileset, owner, change); });
    }
}

void changeProperties(Map& map, const QList<PropertyOwner>& owners,
                      const std::function<void(Properties&)>& change)
{
    QList<ObjectId> objects;
    std::map<int, QList<PropertyOwner>> tiles;
    for (const PropertyOwner owner : owners) {
        if (owner.kind == Kind::Object && owner != owners.first())
            objects.append(owner.id);
        else if (owner.kind == Kind::Tile)
            tiles[owner.id].append(owner);
        else
            changeProperties(map, owner, change);
    }
    forEachObject(map, objects, [&](MapObject& object) { change(object.properties); });
    for (const auto& entry : tiles) {
        changeTileset(map, entry.first, [&](Tileset& tileset) {
            for (const PropertyOwner owner : entry.second)
                changePropertiesIn(tileset, owner, change);
        });
    }
}

void changeTile(Map& map, PropertyOwner tile, const std::function<void(Tile&)>& change)
{
    changeTileset(map, tile.id, [&](Tileset& tileset) { tileset.changeTile(tile.tileId, change); });
}

} // namespace tw
