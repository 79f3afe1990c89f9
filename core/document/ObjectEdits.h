/// Changes to objects.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// Gives the object the next id and puts it on top of the layer.
ObjectId addObject(Map& map, LayerId layer, MapObject object);
void removeObjects(Map& map, const QList<ObjectId>& ids);
void moveObjects(Map& map, const QList<ObjectId>& ids, QPointF by);
/// Mirrors tile objects in place. An instance's tile is first brought into the map, with its tileset.
void flipObjects(Map& map, const QList<ObjectId>& ids, Qt::Orientation direction);

/// Gives the objects new ids from `nextId` on. References among them follow.
void renumberObjects(const std::vector<MapObject*>& objects, ObjectId& nextId);

} // namespace tw
