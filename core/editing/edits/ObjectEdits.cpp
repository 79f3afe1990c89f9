#include "core/editing/edits/ObjectEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/Projection.h"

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

void followIds(Properties& properties, const QHash<ObjectId, ObjectId>& newIds)
{
    forEachProperty(properties, [&](Property& property) {
        if (property.type() == Property::Type::Object && newIds.contains(property.value.toInt()))
            property.value = toText(newIds.value(property.value.toInt()));
    });
}

} // namespace

void forEachObject(Map& map, const QList<ObjectId>& ids, const std::function<void(MapObject&)>& visit)
{
    forEachHolder(map, ids, [&](Layer& layer, const auto& isWanted) {
        for (MapObject& object : layer.objects)
            if (isWanted(object))
                visit(object);
    });
}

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

void moveObject(MapObject& object, QPointF by)
{
    // Rounded, so that 46.3333 + 16 is not saved as 62.333299999999994.
    const auto add = [](double a, double b) {
        return b == 0 ? a : QString::number(a + b, 'g', 14).toDouble();
    };
    object.position = {add(object.position.x(), by.x()), add(object.position.y(), by.y())};
}

void moveObjects(Map& map, const QList<ObjectId>& ids, QPointF by)
{
    forEachObject(map, ids, [by](MapObject& object) { moveObject(object, by); });
}

void flipObjects(Map& map, const QList<ObjectId>& ids, Qt::Orientation direction)
{
    forEachObject(map, ids, [&](MapObject& object) {
        Gid gid = map.effective(object).gid;
        if (gid == noTile)
            return;
        if (!object.sets(MapObject::Tile))
            gid = TileImporter(map, map.templates.value(object.templatePath).tilesets)(gid);
        object.gid = gid ^ (direction == Qt::Horizontal ? flipHorizontal : flipVertical);
        object.overrides.setFlag(MapObject::Tile, !object.templatePath.isEmpty());
    });
}

void changeObject(const Map& map, MapObject& object, const std::function<void(MapObject&)>& change)
{
    const MapObject before = map.effective(object);
    MapObject after = before;
    change(after);
    object.position = after.position;
    const auto adopt = [&](MapObject::Part part, auto... members) {
        if (std::tie(after.*members...) == std::tie(before.*members...))
            return;
        ((object.*members = after.*members), ...);
        object.overrides.setFlag(part, !object.templatePath.isEmpty());
    };
    adopt(MapObject::Name, &MapObject::name);
    adopt(MapObject::Class, &MapObject::className);
    adopt(MapObject::Size, &MapObject::size);
    adopt(MapObject::Rotation, &MapObject::rotation);
    adopt(MapObject::Opacity, &MapObject::opacity);
    adopt(MapObject::Visible, &MapObject::visible);
    adopt(MapObject::Tile, &MapObject::gid);
    adopt(MapObject::Outline, &MapObject::shape, &MapObject::points, &MapObject::text);
}

void changeObjects(Map& map, const QList<ObjectId>& ids, const std::function<void(MapObject&)>& change)
{
    forEachObject(map, ids, [&](MapObject& object) { changeObject(map, object, change); });
}

void raiseObjects(Map& map, const QList<ObjectId>& ids, bool upwards, bool allTheWay)
{
    forEachHolder(map, ids, [&](Layer& layer, const auto& isWanted) {
        QList<MapObject>& objects = layer.objects;
        if (std::exchange(layer.drawsTopDown, false))
            std::ranges::stable_sort(objects, {},
                                     [](const MapObject& object) { return object.position.y(); });
        if (upwards)
            std::ranges::reverse(objects);
        if (allTheWay)
            std::stable_partition(objects.begin(), objects.end(), isWanted);
        for (qsizetype i = 1; i < objects.size() && !allTheWay; ++i)
            if (isWanted(objects[i]) && !isWanted(objects[i - 1]))
                objects.swapItemsAt(i, i - 1);
        if (upwards)
            std::ranges::reverse(objects);
    });
}

QList<ObjectId> insertObjects(Map& map, LayerId layer, QList<MapObject> objects,
                              const QList<TilesetRef>& tilesets, QPointF by)
{
    std::vector<MapObject*> pointers;
    pointers.reserve(objects.size());
    for (MapObject& object : objects)
        pointers.push_back(&object);
    renumberObjects(pointers, map.nextObjectId);
    TileImporter import(map, tilesets);
    QList<ObjectId> ids;
    for (MapObject& object : objects) {
        object.gid = import(object.gid);
        moveObject(object, by);
        map.layer(layer)->objects.append(object);
        ids.append(object.id);
    }
    return ids;
}

QList<ObjectId> objectsRepeatingIds(const Map& map)
{
    QList<ObjectId> ids;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            if (object.repeatsId())
                ids.append(object.id);
    });
    return ids;
}

void repairIds(Map& map, const QList<ObjectId>& ids)
{
    forEachObject(map, ids, [](MapObject& object) { object.statedId = {}; });
}

void changeObjectIds(Map& map, const QHash<ObjectId, ObjectId>& newIds)
{
    followIds(map.properties, newIds);
    forEachLayer(map.layers, [&](Layer& layer) {
        followIds(layer.properties, newIds);
        for (MapObject& object : layer.objects) {
            object.id = newIds.value(object.id, object.id);
            followIds(object.properties, newIds);
        }
    });
}

Cell homeCellOf(const Map& map, const MapObject& object)
{
    const Projection projection(map);
    const bool isTile =
        object.gid != noTile || (!object.templatePath.isEmpty() && map.effective(object).gid != noTile);
    return projection.cellAt(projection.objectTransform().map(object.position) +
                             QPointF(0.001, isTile ? -0.001 : 0.001));
}

void renumberObjects(const std::vector<MapObject*>& objects, ObjectId& nextId)
{
    QHash<ObjectId, ObjectId> newIds;
    for (MapObject* object : objects) {
        newIds.insert(object->id, nextId);
        object->id = nextId++;
    }
    for (MapObject* object : objects)
        followIds(object->properties, newIds);
}

QList<ObjectId> duplicateObjects(Map& map, const QList<ObjectId>& ids, QPointF by)
{
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    std::vector<MapObject*> copies;
    forEachLayer(map.layers, [&](Layer& layer) {
        const QList<MapObject> originals = layer.objects;
        for (const MapObject& object : originals)
            if (wanted.contains(object.id))
                layer.objects.append(object);
        for (qsizetype i = originals.size(); i < layer.objects.size(); ++i)
            copies.push_back(&layer.objects[i]);
    });
    renumberObjects(copies, map.nextObjectId);
    QList<ObjectId> made;
    for (MapObject* copy : copies) {
        moveObject(*copy, by);
        made.append(copy->id);
    }
    return made;
}

void moveObjectsToLayer(Map& map, const QList<ObjectId>& ids, LayerId layer)
{
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    const Projection projection(map);
    QList<MapObject> moved;
    forEachLayer(std::as_const(map.layers), [&](const Layer& from) {
        const QPointF by = projection.toObject(map.effectOn(from.id).offset) -
                           projection.toObject(map.effectOn(layer).offset);
        for (const MapObject& object : from.objects)
            if (wanted.contains(object.id))
                moveObject(moved.emplace_back(object), by);
    });
    forEachLayer(map.layers, [&](Layer& from) {
        from.objects.removeIf([&](const MapObject& object) { return wanted.contains(object.id); });
    });
    map.layer(layer)->objects += moved;
}

void replaceTiles(Map& map, const QList<ObjectId>& ids, Gid gid)
{
    const auto sizeOf = [](TileRef tile) {
        if (!tile.owner || !tile.owner->tileset)
            return QSizeF();
        return QSizeF(tile.tile() && !tile.tile()->picture.isNull() ? tile.tile()->picture.size
                                                                    : tile.owner->tileset->tileSize);
    };
    forEachObject(map, ids, [&](MapObject& object) {
        const MapObject whole = map.effective(object);
        if (whole.gid == noTile)
            return;
        if (const QSizeF size = sizeOf(findTile(map.tilesets, gid));
            size.isValid() && whole.size == sizeOf(map.tileOf(object)))
            changeObject(map, object, [&](MapObject& own) { own.size = size; });
        object.gid = withoutFlips(gid) | flipsOf(whole.gid);
        object.overrides.setFlag(MapObject::Tile, !object.templatePath.isEmpty());
    });
}

QString commonClassOf(const Layer& layer)
{
    const auto isLikeFirst = [&](const MapObject& object) {
        return object.className == layer.objects.first().className;
    };
    return layer.objects.size() > 2 && std::ranges::all_of(layer.objects, isLikeFirst)
               ? layer.objects.first().className
               : QString();
}

} // namespace tw
