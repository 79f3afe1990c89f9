#include "core/editing/edits/ObjectEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/Projection.h"

#include <charconv>

namespace tw {
namespace {

/// Calls `visit(layer, places)` for the layers that hold one of the objects.
void forEachHolder(Map& map, const QList<ObjectId>& ids, const auto& visit)
{
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    forEachLayer(map.layers, [&](Layer& layer) {
        if (const std::vector<qsizetype> places = layer.objects.placesOf(wanted); !places.empty())
            visit(layer, places);
    });
}

/// Rounded to 14 digits, so that 46.3333 + 16 is not saved as 62.333299999999994.
double tidySum(double a, double b)
{
    double sum = a + b;
    if (b == 0 || sum * 16 == std::floor(sum * 16))
        return sum;
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), sum, std::chars_format::general, 14).ptr;
    std::from_chars(digits.data(), end, sum);
    return sum;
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
    forEachHolder(map, ids, [&](Layer& layer, const auto& places) {
        for (const qsizetype place : places)
            visit(layer.objects.edit(place));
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
    forEachHolder(map, ids, [](Layer& layer, const auto& places) { layer.objects.removeAt(places); });
}

void moveObject(MapObject& object, QPointF by)
{
    object.position = {tidySum(object.position.x(), by.x()), tidySum(object.position.y(), by.y())};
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
    const QSet<ObjectId> wanted(ids.begin(), ids.end());
    const auto isWanted = [&](const MapObject& object) { return wanted.contains(object.id); };
    forEachHolder(map, ids, [&](Layer& layer, const auto& /*places*/) {
        QList<MapObject> objects = layer.objects.toList();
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
        layer.objects = objects;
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
        layer.objects.forEachSummary([&](const ObjectList::Part& part, const ObjectSummary& summary) {
            if (summary.hasMadeUpIds)
                for (const MapObject& object : part.block->objects())
                    if (object.repeatsId())
                        ids.append(object.id);
        });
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
        layer.objects.transform(
            [&](MapObject& object) {
                object.id = newIds.value(object.id, object.id);
                followIds(object.properties, newIds);
            },
            [&](const ObjectSummary& summary) {
                const auto isChanged = [&](ObjectId id) { return newIds.contains(id); };
                return std::ranges::any_of(summary.ids, isChanged) ||
                       std::ranges::any_of(summary.referenced, isChanged);
            });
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
    std::vector<MapObject*> copies;
    forEachHolder(map, ids, [&](Layer& layer, const auto& places) {
        const qsizetype first = layer.objects.size();
        for (const qsizetype place : places)
            layer.objects.append(layer.objects[place]);
        for (qsizetype i = first; i < layer.objects.size(); ++i)
            copies.push_back(&layer.objects.edit(i));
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
    const Projection projection(map);
    QList<MapObject> moved;
    forEachHolder(map, ids, [&](Layer& from, const auto& places) {
        const QPointF by = projection.toObject(map.effectOn(from.id).offset) -
                           projection.toObject(map.effectOn(layer).offset);
        for (const qsizetype place : places)
            moveObject(moved.emplace_back(from.objects[place]), by);
        from.objects.removeAt(places);
    });
    ObjectList& target = map.layer(layer)->objects;
    for (MapObject& object : moved)
        target.append(std::move(object));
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
