/// Makes a map of a tBIN file.
#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Paths.h"
#include "plugins/xnb/TbinMaps.h"

namespace tw::tbin {
namespace {

void note(Properties& properties, const QString& name, const QString& value)
{
    if (!value.isEmpty())
        properties.append({name, "string", value});
}

void noteSize(Properties& properties, const QString& name, QSize size, QSize implied)
{
    note(properties, name, size == implied ? QString() : compose("%1x%2", size.width(), size.height()));
}

Tileset tilesetOf(const Sheet& sheet, const QString& mapPath)
{
    const qint64 count = qint64{sheet.size.width()} * sheet.size.height();
    const auto pixels = [](qint64 tiles, int side, int margin, int spacing) {
        return std::max<qint64>(0, tiles * (side + spacing) - spacing + 2 * qint64{margin});
    };
    Tileset tileset;
    tileset.name = sheet.id;
    tileset.tileSize = sheet.tileSize;
    tileset.margin = sheet.margin.width();
    tileset.spacing = sheet.spacing.width();
    const qint64 width = pixels(sheet.size.width(), sheet.tileSize.width(), tileset.margin, tileset.spacing);
    const qint64 height =
        pixels(sheet.size.height(), sheet.tileSize.height(), tileset.margin, tileset.spacing);
    if (sheet.tileSize.isEmpty() || std::max({count, width, height}) > highestTileId)
        throw Malformed{compose(Tr::tr("the tileset \"%1\" has an impossible size"), sheet.id)};
    tileset.columns = sheet.size.width();
    tileset.tileCount = static_cast<int>(count);

    const bool isNamedInFull =
        QStringList{"png", "jpg", "bmp", "gif", "xnb"}.contains(extensionOf(sheet.image));
    const QString reference = sheet.image + (isNamedInFull                   ? ""
                                             : extensionOf(mapPath) == "xnb" ? ".xnb"
                                                                             : ".png");
    tileset.picture = {resolveReference(folderOf(mapPath), reference),
                       QSize(static_cast<int>(width), static_cast<int>(height))};
    for (Property property : sheet.properties) {
        bool isOfTile = false;
        const int id = property.name.section(u'@', 2, 2).toInt(&isOfTile);
        if (isOfTile && id >= 0 && id < count && property.name.startsWith(tilePrefix + toText(id) + u'@')) {
            property.name = property.name.section(u'@', 3);
            tileset.tiles[id].properties.append(property);
        } else {
            tileset.properties.append(property);
        }
    }
    note(tileset.properties, key::description, sheet.description);
    if (makeReference(folderOf(mapPath), tileset.picture.path).replace(u'/', u'\\') != sheet.image)
        tileset.properties.append({key::image, "string", sheet.image});
    noteSize(tileset.properties, key::margin, sheet.margin, {tileset.margin, tileset.margin});
    noteSize(tileset.properties, key::spacing, sheet.spacing, {tileset.spacing, tileset.spacing});
    return tileset;
}

/// Empty where a tile of a tileset could not move so.
QList<AnimationFrame> animationOf(const Tile& tile)
{
    QList<AnimationFrame> animation;
    for (const Frame& frame : tile.frames) {
        if (tile.interval.value_or(0) <= 0 || frame.sheet != tile.frames.first().sheet)
            return {};
        animation.append({frame.index, tile.interval.value_or(0)});
    }
    return animation;
}

void addTilesets(Map& map, const File& file, const QString& path)
{
    std::vector<Tileset> tilesets;
    std::vector<int> idCounts;
    for (const Sheet& sheet : file.sheets)
        idCounts.push_back(std::max(1, tilesets.emplace_back(tilesetOf(sheet, path)).tileCount));
    for (const Layer& layer : file.layers) {
        for (const Tile& tile : layer.tiles) {
            for (const Frame& frame : tile.frames)
                idCounts[frame.sheet] = std::max(idCounts[frame.sheet], frame.index + 1);
            if (const QList<AnimationFrame> animation = animationOf(tile); !animation.isEmpty())
                tilesets[tile.frames.first().sheet].tiles[tile.frames.first().index].animation = animation;
        }
    }
    qint64 firstGid = 1;
    for (std::size_t i = 0; i < tilesets.size(); firstGid += idCounts[i++]) {
        if (firstGid + idCounts[i] > highestTileId)
            throw Malformed{compose(Tr::tr("the tileset \"%1\" has an impossible size"), tilesets[i].name)};
        map.tilesets.append(
            {static_cast<Gid>(firstGid), {}, std::make_shared<Tileset>(std::move(tilesets[i]))});
    }
}

Gid gidOf(const Map& map, const Frame& frame)
{
    return map.tilesets[frame.sheet].firstGid + frame.index;
}

Properties propertiesOfCell(const Map& map, const Tile& tile)
{
    Properties properties = tile.properties;
    const tw::Tile* shared = map.tilesets[tile.frames.first().sheet].tileset->tile(tile.frames.first().index);
    const QList<AnimationFrame> own = animationOf(tile);
    QStringList words = tile.interval ? QStringList{toText(*tile.interval)} : QStringList();
    const bool movesOtherwise =
        own != (shared ? shared->animation : QList<AnimationFrame>()) || (tile.interval && own.isEmpty());
    for (int number = 0; const Frame& frame : tile.frames) {
        if (movesOtherwise)
            words.append(toText(gidOf(map, frame)));
        if (frame.isAdditive)
            properties.append(
                {compose("%1%2@%3", QString(key::frame), number, QString(key::additive)), "bool", "true"});
        for (const Property& property : frame.properties)
            properties.emplaceBack(property).name.prepend(key::frame + toText(number) + u'@');
        ++number;
    }
    note(properties, key::frames, movesOtherwise ? words.join(u' ') : QString());
    return properties;
}

void addLayer(Map& map, const Layer& stored)
{
    tw::Layer tiles;
    tw::Layer objects;
    tiles.id = map.nextLayerId++;
    objects.id = map.nextLayerId++;
    tiles.name = objects.name = stored.id;
    tiles.visible = objects.visible = stored.isVisible;
    tiles.size = {stored.size.width(), stored.size.height()};
    tiles.properties = stored.properties;
    note(tiles.properties, key::description, stored.description);
    noteSize(tiles.properties, key::tileSize, stored.tileSize, map.tileSize);
    objects.kind = LayerKind::Objects;
    for (const Tile& tile : stored.tiles) {
        const Cell cell{static_cast<int>(tile.place % tiles.size.width),
                        static_cast<int>(tile.place / tiles.size.width)};
        tiles.tiles.set(cell, gidOf(map, tile.frames.first()));
        if (const Properties properties = propertiesOfCell(map, tile); !properties.isEmpty()) {
            MapObject& object = objects.objects.append();
            object.id = map.nextObjectId++;
            object.name = tileData;
            object.size = map.tileSize;
            object.position = {cell.x * object.size.width(), cell.y * object.size.height()};
            object.properties = properties;
        }
    }
    map.layers.push_back(std::move(tiles));
    map.layers.push_back(std::move(objects));
}

} // namespace

Map mapOf(const File& file, const QString& path)
{
    Map map;
    map.properties = file.properties;
    note(map.properties, key::id, file.id);
    note(map.properties, key::description, file.description);
    for (const Layer& layer : file.layers)
        map.size = {std::max(map.size.width, layer.size.width()),
                    std::max(map.size.height, layer.size.height())};
    if (const Status fits = checkSize(map.size); !fits)
        throw Malformed{fits.problem().cause};
    if (map.size.width == 0 || map.size.height == 0 || file.layers.first().tileSize.isEmpty())
        throw Malformed{Tr::tr("a map needs at least one cell")};
    map.tileSize = file.layers.first().tileSize;
    addTilesets(map, file, path);
    for (const Layer& layer : file.layers)
        addLayer(map, layer);
    return map;
}

} // namespace tw::tbin
