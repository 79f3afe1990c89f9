#include "core/editing/edits/TemplateEdits.h"

#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/vfs/Paths.h"

namespace tw {

Status checkCanBeTemplate(const Map& map, ObjectId id)
{
    const TileRef tile = map.tileOf(*map.object(id));
    if (map.effective(*map.object(id)).gid != noTile && (!tile.owner || tile.owner->path.isEmpty()))
        return Problem{{},
                       Tr::tr("A template can only use a tileset that has a file of its own. Choose Save "
                              "Tileset As first.")};
    return Done{};
}

Status saveAsTemplate(const Formats& formats, Map& map, ObjectId id, const QString& path)
{
    if (Status allowed = checkCanBeTemplate(map, id); !allowed)
        return allowed;
    detachObjects(map, {id});
    ObjectTemplate made{*map.object(id), {}, {}, {}};
    made.object.id = 0;
    made.object.position = {};
    made.object.extras.origin = {};
    if (const TileRef tile = findTile(map.tilesets, made.object.gid); made.object.gid != noTile) {
        made.tilesets = {{1, tile.owner->path, tile.owner->tileset, tile.owner->sheetSize}};
        made.object.gid = (1 + tile.id) | tile.flips;
    }
    if (const Result<Problems> written = formats.writeFile(made, path); !written)
        return written.problem();
    map.templates[absolutePath(path)] = made;
    map.object(id)->templatePath = absolutePath(path);
    resetInstances(map, {id});
    return Done{};
}

void detachObjects(Map& map, const QList<ObjectId>& ids)
{
    forEachObject(map, ids, [&](MapObject& instance) {
        if (!map.templates.contains(instance.templatePath))
            return;
        MapObject object = map.effective(instance);
        if (!instance.sets(MapObject::Tile))
            object.gid = TileImporter(map, map.templates.value(instance.templatePath).tilesets)(object.gid);
        object.templatePath.clear();
        object.overrides = {};
        instance = object;
    });
}

void resetInstances(Map& map, const QList<ObjectId>& ids)
{
    forEachObject(map, ids, [](MapObject& object) {
        if (object.templatePath.isEmpty())
            return;
        MapObject plain;
        std::tie(plain.id, plain.statedId, plain.position, plain.templatePath, plain.extras) =
            std::tie(object.id, object.statedId, object.position, object.templatePath, object.extras);
        object = plain;
    });
}

} // namespace tw
