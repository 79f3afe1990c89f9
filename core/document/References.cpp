#include "core/document/References.h"

#include <set>

namespace tw {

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
