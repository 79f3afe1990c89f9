/// The collision shapes of tiles, and a map of one tile on which the object tools can edit them.
#pragma once

#include "core/map/Map.h"

#include <QImage>

namespace tw {

QList<MapObject> shapesOf(const Tile& tile);
void setShapes(Tile& tile, const QList<MapObject>& shapes);
/// Copies, under ids that the tile does not use.
void addShapes(Tile& tile, const QList<MapObject>& shapes);
/// The objects of a clip that can be shapes. Those that all lie outside a tile of that size are moved to its
/// corner.
QList<MapObject> shapesFrom(const Map& clip, QSize tileSize);
/// Around the pixels that are not transparent; none when all are.
QList<MapObject> boxAroundPixels(const QImage& image);

/// One cell of `size` with that tile, and over it a layer with its shapes.
Map collisionMapOf(const Map& map, int tileset, int tileId, QSize size);

} // namespace tw
