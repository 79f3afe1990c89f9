#include "core/document/ObjectEdits.h"

#include "core/base/Text.h"
#include "core/document/TilesetEdits.h"

namespace tw {
namespace {

/// Calls `visit` only for the layers that hold one of the objects, so that the others stay shared.
void forEachHolder(Map& map, const QList<ObjectId>& ids, const auto& visit)
{
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    const auto isWanted = [&](const MapObject& object) { return wanted.contains(object.id); };
    forEachLayer(map.layers, [&](Layer& layer) {
        if (std::ranges::any_of(std::as_const(layer.objects), isWanted))
            visit(layer, isWanted);
    });
}

} // namespace

ObjectId addObject(Map& map, LayerId layer, MapObject object)
{
    object.id = map.nextObjectId++;
    map.layer(layer)->objects.append(object);
    return object.id;
}

void removeObjects(Map& map, const QList<ObjectId>& ids)
{
    forEachHolder(map, ids, [](Layer& layer, const auto& isWanted) { layer.objects.removeIf(isWanted); });
}

void moveObjects(Map& map, const QList<ObjectId>& ids, QPointF by)
{
    // Rounded, so that 46.3333 + 16 is not saved as 62.333299999999994.
    const auto add = [](double a, double b) {
        return b == 0 ? a : QString::number(a + b, 'g', 14).toDouble();
    };
    forEachHolder(map, ids, [&](Layer& layer, const auto& isWanted) {
        for (MapObject& object : layer.objects)
            if (isWanted(object))
                object.position = {add(object.position.x(), by.x()), add(object.position.y(), by.y())};
    });
}

void flipObjects(Map& map, const QList<ObjectId>& ids, Qt::Orientation direction)
{
    for (const ObjectId id : ids) {
        const MapObject object = *std::as_const(map).object(id);
        Gid gid = map.effective(object).gid;
        if (gid == noTile)
            continue;
        if (!object.sets(MapObject::Tile))
            gid = TileImporter(map, map.templates.value(object.templatePath).tilesets)(gid);
        MapObject& flipped = *map.object(id);
        flipped.gid = gid ^ (direction == Qt::Horizontal ? flipHorizontal : flipVertical);
        flipped.overrides.setFlag(MapObject::Tile, !flipped.templatePath.isEmpty());
    }
}

void renumberObjects(const std::vector<MapObject*>& objects, ObjectId& nextId)
{
    QHash<ObjectId, ObjectId> newIds;
    for (MapObject* object : objects) {
        newIds.insert(object->id, nextId);
        object->id = nextId++;
    }
    for (MapObject* object : objects)
        forEachProperty(object->properties, [&](Property& property) {
            if (property.type() == Property::Type::Object && newIds.contains(property.value.toInt()))
                property.value = toText(newIds.value(property.value.toInt()));
        });
}

} // namespace tw
