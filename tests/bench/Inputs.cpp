/// The maps that benchmarks work on.
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/MapLoader.h"
#include "tests/bench/Bench.h"

#include <random>

namespace tw::bench {

Map randomMap(int side, const QString& folder)
{
    std::mt19937 random(1);
    QImage sheet(256, 256, QImage::Format_ARGB32);
    // Every other row of tiles has holes, as the tiles of upper layers do.
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y,
                           y / 16 % 2 == 1 && x % 16 < 6 ? 0 : qRgb(x, y, static_cast<int>(random() % 64)));
    Tileset tileset;
    tileset.name = "sheet";
    tileset.tileSize = {16, 16};
    tileset.picture.path = folder + "/sheet.png";
    tileset.setSheetSize(sheet.size());
    sheet.save(tileset.picture.path);

    MapGrid grid;
    grid.size = {side, side};
    Map map = valueOf(makeMap(grid));
    addTileset(map, {.path = {}, .tileset = std::make_shared<Tileset>(tileset), .sheetSize = sheet.size()});
    while (map.layers.size() < 4)
        addLayer(map, LayerKind::Tiles, placeAbove(map, 0));
    std::vector<Gid> row(side);
    for (Layer& layer : map.layers) {
        for (int y = 0; y < side; ++y) {
            std::ranges::generate(row, [&] { return static_cast<Gid>(1 + random() % 256); });
            layer.tiles.writeRow({0, y}, row);
        }
    }
    return map;
}

Map objectMap(int count, const QString& folder)
{
    const Formats formats = Formats::installed();
    Map map = randomMap(1, folder);
    valueOf(formats.writeFile(*map.tilesets.first().tileset, folder + "/sheet.tsx"));
    map.tilesets.first().path = folder + "/sheet.tsx";
    const int side = static_cast<int>(26 * std::sqrt(count));
    map.size = {side / 16 + 2, side / 16 + 2};
    map.layers.clear();
    const LayerId layer = addLayer(map, LayerKind::Objects, {});
    for (int i = 0; i < 3; ++i) {
        ObjectTemplate made{.object = {}, .tilesets = map.tilesets, .extras = {}, .source = {}};
        std::tie(made.object.className, made.object.gid, made.object.size) =
            std::tuple("pickup", 5 + i, QSizeF(16, 16));
        valueOf(formats.writeFile(made, compose("%1/%2.tx", folder, i)));
        map.templates.insert(compose("%1/%2.tx", folder, i), made);
    }
    std::mt19937 random(1);
    const auto upTo = [&](int most) { return static_cast<int>(random() % most); };
    for (int i = 0; i < count; ++i) {
        MapObject object;
        object.position = QPointF(upTo(side), 16 + upTo(side));
        if (i % 5 != 4)
            object.properties = {{"hp", "int", toText(upTo(100))},
                                 {"label", "string", compose("thing %1", i)},
                                 {"speed", "float", toText(upTo(100) / 4.0)}};
        if (i % 5 < 3)
            std::tie(object.name, object.className) =
                std::pair(compose("o%1", i), QString(i % 2 == 0 ? "enemy" : "zone"));
        if (i % 5 == 0)
            object.size = QSizeF(8 + upTo(32), 8 + upTo(32));
        else if (i % 5 == 1)
            std::tie(object.gid, object.size) = std::pair(1 + upTo(256), QSizeF(16, 16));
        else if (i % 5 == 2)
            std::tie(object.shape, object.points) = std::pair(
                Shape::Polygon,
                QPolygonF({QPointF(), QPointF(16, upTo(8)), QPointF(12 + upTo(8), 18), QPointF(-3, 12)}));
        else
            object.templatePath = compose("%1/%2.tx", folder, i % 3);
        if (i == 0)
            std::tie(object.position, object.size) =
                std::pair(QPointF(side, side) * 0.4, QSizeF(side, side) * 0.2);
        addObject(map, layer, object);
    }
    return map;
}

Map collectionMap(int count, const QString& folder)
{
    std::mt19937 random(1);
    Tileset tileset;
    tileset.name = "images";
    tileset.tileSize = {32, 32};
    tileset.tileCount = count;
    QDir().mkpath(folder + "/images");
    for (int id = 0; id < count; ++id) {
        // Blots of a few colours, which pack about as well as pixel art does.
        QImage image(tileset.tileSize, QImage::Format_ARGB32);
        const std::array<QRgb, 5> colors{0, static_cast<QRgb>(random()) | 0xFF000000,
                                         static_cast<QRgb>(random()) | 0xFF000000,
                                         static_cast<QRgb>(random()) | 0xFF000000, 0xFF101018};
        QRgb color = 0;
        for (int i = 0; i < 32 * 32; ++i)
            image.setPixel(i % 32, i / 32,
                           color = random() % 2 == 0 ? color : colors[random() % colors.size()]);
        tileset.tiles[id].picture = {compose("%1/images/%2.png", folder, id), image.size()};
        image.save(tileset.tiles[id].picture.path);
    }
    const Formats formats = Formats::installed();
    valueOf(formats.writeFile(tileset, folder + "/images.tsx"));
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    Map map = valueOf(makeMap({.size = {side, side}, .tileSize = tileset.tileSize, .skew = {}}));
    addTileset(map, valueOf(MapLoader(formats).openTileset(folder + "/images.tsx")));
    for (int id = 0; id < count; ++id)
        map.layers.front().tiles.set({id % side, id / side}, 1 + id);
    return map;
}

} // namespace tw::bench
