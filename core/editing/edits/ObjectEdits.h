/// Changes to objects.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// In the order of the map. Layers that hold none of them stay shared with other versions.
void forEachObject(Map& map, const QList<ObjectId>& ids, const std::function<void(MapObject&)>& visit);

/// Gives the object the next id and puts it on top of the layer.
ObjectId addObject(Map& map, LayerId layer, MapObject object);
void removeObjects(Map& map, const QList<ObjectId>& ids);
/// Each copy goes on top of its original's layer. References among the copies lead to copies.
QList<ObjectId> duplicateObjects(Map& map, const QList<ObjectId>& ids, QPointF by);
/// They keep their ids, and their places in the picture.
void moveObjectsToLayer(Map& map, const QList<ObjectId>& ids, LayerId layer);
/// Of the tile objects among them. One that had its tile's size gets that of the new one.
void replaceTiles(Map& map, const QList<ObjectId>& ids, Gid gid);
void moveObject(MapObject& object, QPointF by);
void moveObjects(Map& map, const QList<ObjectId>& ids, QPointF by);
/// Mirrors tile objects in place. An instance's tile is first brought into the map, with its tileset.
void flipObjects(Map& map, const QList<ObjectId>& ids, Qt::Orientation direction);

/// `change` sees the object with what it inherits. An instance then overrides only what was changed.
void changeObject(const Map& map, MapObject& object, const std::function<void(MapObject&)>& change);
/// In the order of the map.
void changeObjects(Map& map, const QList<ObjectId>& ids, const std::function<void(MapObject&)>& change);
/// By one place, or with `allTheWay` past all others. A layer that was drawn top-down then keeps its order.
void raiseObjects(Map& map, const QList<ObjectId>& ids, bool upwards, bool allTheWay);
/// Copies of objects whose gids count from `tilesets`, under new ids.
QList<ObjectId> insertObjects(Map& map, LayerId layer, QList<MapObject> objects,
                              const QList<TilesetRef>& tilesets, QPointF by);
/// The objects that have the id of an earlier one in the file.
QList<ObjectId> objectsRepeatingIds(const Map& map);
/// Makes their made-up ids the true ones. References to a repeated id stay with the first object that has it.
void repairIds(Map& map, const QList<ObjectId>& ids);
/// References from anywhere in the map follow.
void changeObjectIds(Map& map, const QHash<ObjectId, ObjectId>& newIds);
/// The class that all objects of a layer have, if they are more than two.
QString commonClassOf(const Layer& layer);
/// The cell at its position; for a tile, which stands on that, the one above.
Cell homeCellOf(const Map& map, const MapObject& object);

/// Gives the objects new ids from `nextId` on. References among them follow.
void renumberObjects(const std::vector<MapObject*>& objects, ObjectId& nextId);

} // namespace tw
