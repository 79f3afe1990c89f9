#include "core/editing/edits/CollisionShapes.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"

namespace tw {
namespace {

ObjectId nextIdAfter(const QList<MapObject>& shapes)
{
    ObjectId next = 1;
    for (const MapObject& shape : shapes)
        next = std::max(next, shape.id + 1);
    return next;
}

} // namespace

QList<MapObject> shapesOf(const Tile& tile)
{
    QList<MapObject> shapes = tile.collision ? tile.collision->objects.toList() : QList<MapObject>();
    // Old files give them no ids, and tools tell them apart by those.
    ObjectId next = nextIdAfter(shapes);
    QSet<ObjectId> seen{0};
    for (MapObject& shape : shapes) {
        if (seen.contains(shape.id))
            shape.id = next++;
        seen.insert(shape.id);
    }
    return shapes;
}

void setShapes(Tile& tile, const QList<MapObject>& shapes)
{
    if (shapes == shapesOf(tile))
        return;
    Layer layer;
    layer.kind = LayerKind::Objects;
    layer.drawsTopDown = false;
    layer = tile.collision.value_or(layer);
    layer.objects = shapes;
    tile.collision = shapes.isEmpty() && layer.properties.empty() ? std::nullopt : std::optional(layer);
}

void addShapes(Tile& tile, const QList<MapObject>& shapes)
{
    QList<MapObject> all = shapesOf(tile);
    QList<MapObject> copies = shapes;
    std::vector<MapObject*> renumbered;
    for (MapObject& copy : copies) {
        copy.extras.origin = {};
        forEachProperty(copy.properties, [](Property& property) { property.extras.origin = {}; });
        renumbered.push_back(&copy);
    }
    ObjectId next = nextIdAfter(all);
    renumberObjects(renumbered, next);
    setShapes(tile, all + copies);
}

QList<MapObject> shapesFrom(const Map& clip, QSize tileSize)
{
    QList<MapObject> shapes;
    QPolygonF positions;
    forEachLayer(clip.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects) {
            if (clip.effective(object).gid == noTile) {
                shapes.append(object);
                positions.append(object.position);
            }
        }
    });
    const QRectF near = QRectF(QPointF(), tileSize).adjusted(-tileSize.width(), -tileSize.height(), 0, 0);
    if (std::ranges::none_of(positions, [&](QPointF position) { return near.contains(position); }))
        for (MapObject& shape : shapes)
            shape.position -= positions.boundingRect().topLeft();
    return shapes;
}

QList<MapObject> boxAroundPixels(const QImage& image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                bounds |= QRect(x, y, 1, 1);
    if (bounds.isEmpty())
        return {};
    MapObject box;
    box.position = bounds.topLeft();
    box.size = bounds.size();
    return {box};
}

Map collisionMapOf(const Map& map, int tileset, int tileId, QSize size)
{
    TilesetRef ref = map.tilesets.at(tileset);
    const Tile* tile = ref.tileset->tile(tileId);
    const QList<MapObject> shapes = tile ? shapesOf(*tile) : QList<MapObject>();
    Map own;
    own.size = {1, 1};
    own.tileSize = size.expandedTo({1, 1});
    own.templates = map.templates;
    own.types = map.types;
    own.nextObjectId = nextIdAfter(shapes);
    // A copy that has only this tile, and shows it where the shapes count from.
    Tileset single = *ref.tileset;
    single.tileOffset = {};
    std::erase_if(single.tiles, [&](const auto& entry) { return entry.first != tileId; });
    if (tile)
        single.tiles[tileId].animation.clear();
    ref.path.clear();
    ref.tileset = std::make_shared<const Tileset>(std::move(single));
    own.tilesets = {ref};
    own.layer(addLayer(own, LayerKind::Tiles, {}))->tiles.set({}, ref.firstGid + tileId);
    Layer& layer = *own.layer(addLayer(own, LayerKind::Objects, placeAbove(own, 0)));
    layer.objects = shapes;
    layer.objectColor = QColor(0xFF3DCB);
    return own;
}

} // namespace tw
