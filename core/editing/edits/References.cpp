#include "core/editing/edits/References.h"

#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyResolver.h"
#include "core/vfs/Paths.h"

#include <set>

namespace tw {

namespace {

void forEachPath(Properties& properties, const PathVisit& visit)
{
    // Others stay shared.
    if (std::ranges::none_of(std::as_const(properties), [](const Property& property) {
            return property.type() == Property::Type::File || !property.members.isEmpty();
        }))
        return;
    forEachProperty(properties, [&](Property& property) {
        if (property.type() == Property::Type::File)
            visit(property.value, PathUse::Property);
    });
}

/// A class may have itself as a member, so each member of each class gets its defaults only once.
void forEachFileAmong(const Properties& properties, const CustomTypes& types, QSet<QString>& expanded,
                      const std::function<void(const Property&)>& visit)
{
    for (const Property& property : properties) {
        if (property.type() == Property::Type::File && namesLocalFile(property.value))
            visit(property);
        if (!property.hasMembers())
            continue;
        const QString member = property.customType + u'/' + property.name;
        const Properties defaults =
            expanded.contains(member) ? Properties() : classDefaults(types, property.customType);
        expanded.insert(member);
        forEachFileAmong(overridden(defaults, property.members), types, expanded, visit);
    }
}

void forEachPath(Layer& layer, const PathVisit& visit)
{
    visit(layer.picture.path, PathUse::Image);
    forEachPath(layer.properties, visit);
    layer.objects.transform(
        [&](MapObject& object) {
            visit(object.templatePath, PathUse::Content);
            forEachPath(object.properties, visit);
        },
        &ObjectSummary::dependsOnFolder);
}

} // namespace

void forEachPath(Tileset& tileset, const PathVisit& visit)
{
    visit(tileset.picture.path, PathUse::Image);
    forEachPath(tileset.properties, visit);
    for (auto& [id, tile] : tileset.tiles) {
        visit(tile.picture.path, PathUse::Image);
        forEachPath(tile.properties, visit);
        if (tile.collision)
            forEachPath(*tile.collision, visit);
    }
    for (WangSet& set : tileset.wangSets) {
        forEachPath(set.properties, visit);
        for (WangColor& color : set.colors)
            forEachPath(color.properties, visit);
    }
}

void forEachPath(Map& map, const PathVisit& visit)
{
    for (int i = 0; i < map.tilesets.size(); ++i)
        if (map.tilesets.at(i).path.isEmpty())
            changeTileset(map, i, [&](Tileset& tileset) { forEachPath(tileset, visit); });
        else
            visit(map.tilesets[i].path, PathUse::Content);
    forEachPath(map.properties, visit);
    forEachLayer(map.layers, [&](Layer& layer) { forEachPath(layer, visit); });
}

void forEachPath(ObjectTemplate& file, const PathVisit& visit)
{
    for (TilesetRef& ref : file.tilesets)
        visit(ref.path, PathUse::Content);
    forEachPath(file.object.properties, visit);
}

void forEachPicture(const Map& map, const std::function<void(const Picture&)>& visit)
{
    const auto offer = [&](const Picture& picture) {
        if (!picture.isNull())
            visit(picture);
    };
    for (const TilesetRef& ref : tilesetsWithTemplates(map)) {
        if (!ref.tileset)
            continue;
        offer(ref.tileset->picture);
        for (const auto& [id, tile] : ref.tileset->tiles)
            offer(tile.picture);
    }
    forEachLayer(map.layers, [&](const Layer& layer) { offer(layer.picture); });
}

QList<Picture> picturesDrawnBy(const Map& map)
{
    QList<Picture> pictures;
    bool hasCollection = false;
    for (const TilesetRef& ref : tilesetsWithTemplates(map)) {
        if (ref.tileset && ref.tileset->isCollection())
            hasCollection = true;
        else if (ref.tileset)
            pictures.append(ref.tileset->picture);
    }
    QSet<const Tile*> placed;
    forEachLayer(map.layers, [&](const Layer& layer) {
        pictures.append(layer.picture);
        if (!hasCollection)
            return;
        for (const Gid gid : layer.tiles.distinctTiles())
            placed.insert(findTile(map.tilesets, gid).tile());
        layer.objects.forEachSummary([&](const auto&, const ObjectSummary& summary) {
            for (const Gid gid : summary.ownTiles)
                placed.insert(findTile(map.tilesets, gid).tile());
        });
    });
    for (const ObjectTemplate& each : map.templates)
        placed.insert(findTile(each.tilesets, each.object.gid).tile());
    for (const Tile* tile : std::as_const(placed))
        if (tile)
            pictures.append(tile->picture);
    pictures.removeIf(std::mem_fn(&Picture::isNull));
    return pictures;
}

QStringList referencedFiles(const Map& map)
{
    std::set<QString> paths;
    for (const TilesetRef& ref : tilesetsWithTemplates(map))
        paths.insert(ref.path);
    forEachPicture(map, [&](const Picture& picture) { paths.insert(picture.path); });
    for (const QString& path : templatesUsedBy(map))
        paths.insert(path);
    paths.erase(QString());
    return {paths.begin(), paths.end()};
}

void forEachNamedFile(const Map& map, const std::function<void(const Property&, PropertyOwner)>& visit)
{
    const auto lookAt = [&](const Properties& properties, PropertyOwner owner) {
        QSet<QString> expanded;
        forEachFileAmong(properties, map.types, expanded,
                         [&](const Property& property) { visit(property, owner); });
    };
    lookAt(resolvedProperties(map), {});
    forEachLayer(map.layers, [&](const Layer& layer) {
        lookAt(resolvedProperties(map, layer), {PropertyOwner::Kind::Layer, layer.id});
        for (const MapObject& object : layer.objects)
            lookAt(resolvedProperties(map, object), {PropertyOwner::Kind::Object, object.id});
    });
    for (int i = 0; i < map.tilesets.size(); ++i) {
        const Tileset* tileset = map.tilesets[i].tileset.get();
        if (!tileset)
            continue;
        lookAt(resolvedProperties(map, *tileset), {PropertyOwner::Kind::Tileset, i});
        for (const auto& [id, tile] : tileset->tiles)
            if (!tile.properties.empty() || !tile.className.isEmpty())
                lookAt(resolvedProperties(map, tile), {PropertyOwner::Kind::Tile, i, id});
    }
}

void relocate(Map& map, const QString& from, const QString& to)
{
    const auto redirect = [&](QString& path) {
        const bool matches = path == from;
        if (matches)
            path = to;
        return matches;
    };
    for (TilesetRef& ref : map.tilesets) {
        if (redirect(ref.path))
            ref.tileset = nullptr;
        if (!ref.tileset)
            continue;
        Tileset tileset = *ref.tileset;
        bool isChanged = redirect(tileset.picture.path);
        for (auto& [id, tile] : tileset.tiles)
            isChanged = redirect(tile.picture.path) || isChanged;
        if (isChanged)
            ref.tileset = std::make_shared<Tileset>(std::move(tileset));
    }
    forEachLayer(map.layers, [&](Layer& layer) {
        redirect(layer.picture.path);
        layer.objects.transform(
            [&](MapObject& object) { redirect(object.templatePath); },
            [&](const ObjectSummary& summary) { return summary.templates.contains(from); });
    });
}

} // namespace tw
