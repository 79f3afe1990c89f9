#include "core/art/Slicing.h"

#include "core/art/Artwork.h"
#include "core/base/CellRegion.h"
#include "core/editing/edits/MapEdits.h"
#include "core/map/FlippedImage.h"

#include <QTransform>

namespace tw {
namespace {

constexpr int mostSlices = 1 << 16;

/// Takes the island out of `pixels`. Pixels that touch at a corner belong together.
QRect takeIsland(sprite::Pixels& pixels, Cell first)
{
    CellRect box;
    std::vector<Cell> waiting{first};
    for (pixels[first] = 0; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        box = box.united(CellRect::of(cell));
        for (int i = 0; i < 9; ++i) {
            if (const Cell next = cell + Cell{i % 3 - 1, i / 3 - 1}; qAlpha(pixels.at(next)) != 0) {
                pixels[next] = 0;
                waiting.push_back(next);
            }
        }
    }
    return {box.x, box.y, box.width, box.height};
}

QByteArray pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()};
}

} // namespace

Result<Tileset> sliceByTransparency(const QString& name, const Picture& picture, const QImage& image)
{
    sprite::Pixels pixels = toPixels(image);
    QList<QRect> parts;
    pixels.forEachCell([&](Cell cell) {
        if (qAlpha(pixels.at(cell)) == 0 || parts.size() > mostSlices)
            return;
        // A speck inside another's frame, such as an eye, is part of that.
        const QRect part = takeIsland(pixels, cell);
        if (std::none_of(parts.crbegin(), parts.crbegin() + std::min<qsizetype>(parts.size(), 512),
                         [&](const QRect& other) { return other.contains(part); }))
            parts.append(part);
    });
    if (parts.isEmpty() || parts.size() > mostSlices)
        return Problem{picture.path,
                       compose(Tr::tr("must have from 1 to %1 sprites with transparent pixels between them"),
                               mostSlices)};
    Tileset tileset;
    tileset.name = name;
    for (const QRect& part : std::as_const(parts)) {
        Tile& tile = tileset.tiles[tileset.tileCount++];
        tile.picture = {picture.path, image.size(), picture.transparent};
        tile.part = part;
        tileset.tileSize = tileset.tileSize.expandedTo(part.size());
    }
    return tileset;
}

Result<Map> mapFromPicture(const QImage& picture, QSize tileSize, bool findsFlips, const QString& name)
{
    MapGrid grid;
    grid.tileSize = tileSize;
    grid.size = {(picture.width() + tileSize.width() - 1) / tileSize.width(),
                 (picture.height() + tileSize.height() - 1) / tileSize.height()};
    Result<Map> map = makeMap(grid);
    if (!map)
        return map;
    QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4))
        if (qAlpha(pixel) == 0)
            pixel = 0;
    const int flipCount = !findsFlips ? 1 : tileSize.width() == tileSize.height() ? 8 : 4;
    QHash<QByteArray, Gid> known{
        {QByteArray(qsizetype{4} * tileSize.width() * tileSize.height(), 0), noTile}};
    QList<Artwork> tiles;
    CellRegion(CellRect::of(grid.size)).forEachCell([&](Cell cell) {
        const QImage tile =
            image.copy({QPoint(cell.x * tileSize.width(), cell.y * tileSize.height()), tileSize});
        if (!known.contains(pixelsOf(tile)) && tiles.size() <= 16 * mostSlices) {
            tiles.append({{}, {tile}});
            for (int i = flipCount - 1; i >= 0; --i) {
                const QImage turned =
                    (i & 4) != 0 ? flipped(tile.transformed(QTransform().rotate(90)), true, false) : tile;
                known[pixelsOf(flipped(turned, (i & 1) != 0, (i & 2) != 0))] =
                    tiles.size() | (i & 1) * flipHorizontal | (i >> 1 & 1) * flipVertical |
                    (i >> 2) * flipDiagonal;
            }
        }
        map->layers.front().tiles.set(cell, known.value(pixelsOf(tile)));
    });
    if (tiles.isEmpty() || tiles.size() > 16 * mostSlices)
        return Problem{{}, compose(Tr::tr("must have from 1 to %1 different tiles"), 16 * mostSlices)};
    const Result<Tileset> tileset = tilesetFrom(name, tiles);
    if (!tileset)
        return tileset.problem();
    map->tilesets = {
        {.path = {}, .tileset = std::make_shared<Tileset>(*tileset), .sheetSize = tileset->picture.size}};
    return map;
}

} // namespace tw
