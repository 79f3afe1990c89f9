#include "core/document/References.h"

#include "core/document/TilesetEdits.h"

#include <set>

namespace tw {

namespace {

void forEachPath(Properties& properties, const PathVisit& visit)
{
    forEachProperty(properties, [&](Property& property) {
        if (property.type() == Property::Type::File)
            visit(property.value);
    });
}

void forEachPath(Layer& layer, const PathVisit& visit)
{
    visit(layer.picture.path);
    forEachPath(layer.properties, visit);
    for (MapObject& object : layer.objects) {
        visit(object.templatePath);
        forEachPath(object.properties, visit);
    }
}

} // namespace

void forEachPath(Tileset& tileset, const PathVisit& visit)
{
    visit(tileset.picture.path);
    forEachPath(tileset.properties, visit);
    for (auto& [id, tile] : tileset.tiles) {
        visit(tile.picture.path);
        forEachPath(tile.properties, visit);
        if (tile.collision)
            forEachPath(*tile.collision, visit);
    }
}

void forEachPath(Map& map, const PathVisit& visit)
{
    for (int i = 0; i < map.tilesets.size(); ++i)
        if (map.tilesets.at(i).path.isEmpty())
            changeTileset(map, i, [&](Tileset& tileset) { forEachPath(tileset, visit); });
        else
            visit(map.tilesets[i].path);
    forEachPath(map.properties, visit);
    forEachLayer(map.layers, [&](Layer& layer) { forEachPath(layer, visit); });
}

void forEachPath(ObjectTemplate& file, const PathVisit& visit)
{
    for (TilesetRef& ref : file.tilesets)
        visit(ref.path);
    forEachPath(file.object.properties, visit);
}

QStringList referencedFiles(const Map& map)
{
    std::set<QString> paths;
    const auto addTilesets = [&](const QList<TilesetRef>& refs) {
        for (const TilesetRef& ref : refs) {
            paths.insert(ref.path);
            if (!ref.tileset)
                continue;
            paths.insert(ref.tileset->picture.path);
            for (const auto& [id, tile] : ref.tileset->tiles)
                paths.insert(tile.picture.path);
        }
    };
    addTilesets(map.tilesets);
    for (const ObjectTemplate& objectTemplate : map.templates)
        addTilesets(objectTemplate.tilesets);
    forEachLayer(map.layers, [&](const Layer& layer) {
        paths.insert(layer.picture.path);
        for (const MapObject& object : layer.objects)
            if (!object.templatePath.isEmpty())
                paths.insert(object.templatePath);
    });
    paths.erase(QString());
    return {paths.begin(), paths.end()};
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
        for (MapObject& object : layer.objects)
            redirect(object.templatePath);
    });
}

} // namespace tw
