#include "core/formats/Figures.h"

namespace tw {
namespace {

QSize sizeOfOwnImage(const Tile& tile)
{
    return tile.part.isEmpty() ? tile.picture.size : tile.part.size();
}

void fillInCollection(Tileset& tileset)
{
    QSize largest(0, 0);
    for (const auto& [id, tile] : tileset.tiles)
        largest = largest.expandedTo(sizeOfOwnImage(tile));
    if (tileset.tileSize.isEmpty())
        tileset.tileSize = largest;
    if (tileset.tileCount == 0)
        tileset.tileCount = static_cast<int>(tileset.tiles.size());
}

/// `sheetSize` is invalid where the image could not be measured.
void fillInSheet(Tileset& tileset, QSize sheetSize)
{
    const QSize stated = tileset.picture.size;
    const int columns = tileset.columns;
    const int tileCount = tileset.tileCount;
    const QSize size(stated.width() > 0 ? stated.width() : sheetSize.width(),
                     stated.height() > 0 ? stated.height() : sheetSize.height());
    if (size.isEmpty())
        return;
    tileset.setSheetSize(size);
    if (columns > 0)
        tileset.columns = columns;
    if (tileCount > 0)
        tileset.tileCount = tileCount;
}

void fillInTileset(Tileset& tileset, QSize sheetSize)
{
    if (tileset.isCollection())
        fillInCollection(tileset);
    else
        fillInSheet(tileset, sheetSize);
}

void fillInTileObject(MapObject& object, const TileRef& tile)
{
    if (!tile.owner || !tile.owner->tileset)
        return;
    const Tileset& tileset = *tile.owner->tileset;
    const QSize own = tileset.isCollection() && tile.tile() ? sizeOfOwnImage(*tile.tile()) : tileset.tileSize;
    if (object.size.width() == 0)
        object.size.setWidth(own.width());
    if (object.size.height() == 0)
        object.size.setHeight(own.height());
}

void fillInMap(Map& map)
{
    for (TilesetRef& ref : map.tilesets) {
        if (!ref.path.isEmpty())
            continue;
        Tileset tileset = *ref.tileset;
        fillInTileset(tileset, ref.sheetSize);
        ref.tileset = std::make_shared<Tileset>(std::move(tileset));
    }
    forEachLayer(map.layers, [&](Layer& layer) {
        if (layer.kind == LayerKind::Image && layer.offset.isNull())
            layer.offset = std::exchange(layer.position, {});
        for (qsizetype i = 0; i < layer.objects.size(); ++i) {
            const MapObject& object = layer.objects.at(i);
            if (object.gid != noTile && object.size.isEmpty() && object.templatePath.isEmpty()) {
                const TileRef tile = map.tileOf(object);
                fillInTileObject(layer.objects.edit(i), tile);
            }
        }
    });
}

} // namespace

Content withFiguresFilledIn(Content content)
{
    if (Map* map = std::get_if<Map>(&content))
        fillInMap(*map);
    if (Tileset* tileset = std::get_if<Tileset>(&content))
        fillInTileset(*tileset, {});
    return content;
}

} // namespace tw
