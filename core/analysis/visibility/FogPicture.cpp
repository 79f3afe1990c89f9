#include "core/analysis/visibility/FogPicture.h"

#include "core/analysis/visibility/Sampling.h"
#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/sight/FieldOfView.h"

namespace tw {
namespace {

constexpr int fogTileCount = sight::foggedCode + 1;
constexpr QRgb fogColor = 0xFF0B0D17;

/// Fog fades out before the middle of a tile, so even a corridor of one cell keeps a clear centre.
double fogDensity(int code, QPointF place)
{
    const std::array corners{QPointF(0, 0), QPointF(1, 0), QPointF(1, 1), QPointF(0, 1)};
    const auto isSet = [&](int corner) { return (code >> (3 - corner % 4) & 1) != 0; };
    double nearest = 1;
    for (int i = 0; i < 4; ++i) {
        const QPointF way = place - corners[i];
        if (isSet(i))
            nearest = std::min(nearest, isSet(i + 1) ? std::abs(i % 2 == 0 ? way.y() : way.x())
                                                     : std::hypot(way.x(), way.y()));
    }
    return code == sight::foggedCode ? 1 : 1 - nearest / 0.42;
}

void drawFogOver(QPainter& painter, const BitGrid& clear, const Sampling& sampling, const QImage& sheet)
{
    if (sheet.isNull() || !sampling.space.isSquare() || pixelsPerCell(painter) < 6) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, sheet.isNull());
        sampling.draw(painter,
                      [&](Cell sample) { return clear.at(sample) ? fogColor & RGB_MASK : fogColor; });
        return;
    }
    // Solid fog is one fill, so that no seams show between its cells.
    const int width = sheet.width() / fogTileCount;
    QBrush solid(sheet.copy(sight::foggedCode * width, 0, width, sheet.height()));
    solid.setTransform(QTransform::fromScale(1.0 / width, 1.0 / sheet.height()));
    QPainterPath fogged;
    for (int y = 0; y < clear.area().height; ++y) {
        for (int x = 0, end = 0; (x = clear.row(y).find<false>(x, clear.area().width)) < clear.area().width;
             x = end) {
            end = clear.row(y).find<true>(x, clear.area().width);
            fogged.addRect(sampling.area.x + x, sampling.area.y + y, end - x, 1);
        }
    }
    painter.fillPath(fogged, solid);
    clear.forEachSet(clear.area(), [&](Cell sample) {
        if (const int code = sight::fogCodeAt(clear, sample); code != 0)
            painter.drawImage(toQt(CellRect::of(sampling.cellOf(sample))), sheet,
                              QRect(code * width, 0, width, sheet.height()));
    });
}

} // namespace

QImage classicFogSheet(int tileSide)
{
    QImage sheet(fogTileCount * tileSide, tileSide, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < tileSide; ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y,
                           fogDensity(x / tileSide, QPointF(x % tileSide + 0.5, y + 0.5) / tileSide) >
                                   ditherAt(x % tileSide, y)
                               ? fogColor
                               : 0);
    return sheet;
}

Result<QImage> fogSheetOf(const Map& map, PictureCache& pictures)
{
    Problems problems;
    const std::optional<QString> path =
        PropertyReader(resolvedProperties(map), Tr::tr("the map"), problems).file("fog_sheet");
    if (!problems.isEmpty())
        return problems.first();
    if (!path)
        return classicFogSheet(std::clamp(map.tileSize.height(), 8, 64));
    const QImage sheet = pictures.image({*path});
    if (sheet.isNull() || sheet.width() % fogTileCount != 0)
        return Problem{*path, Tr::tr("a fog sheet must be an image of 17 tiles in one row; Export "
                                     "Fog Sheet gives one to start from")};
    return sheet;
}

void drawFog(QPainter& painter, const Visibility& visibility, const QString& team, CellRect area,
             const FogLook& look)
{
    area = area.grown(2).intersected(visibility.meaningGrid().area());
    const Sampling sampling(painter, visibility.meaningGrid().space(), area);
    if (area.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    constexpr double exploredOpacity = 0.55;
    const double outOfSight = look.opacity * exploredOpacity;
    painter.setOpacity(outOfSight);
    drawFogOver(painter, visibility.seenBy(team, &Visibility::Sight::visible, sampling.area, sampling.step),
                sampling, look.sheet);
    painter.setOpacity(1 - (1 - look.opacity) / (1 - outOfSight));
    drawFogOver(painter, visibility.seenBy(team, &Visibility::Sight::explored, sampling.area, sampling.step),
                sampling, look.sheet);
    painter.restore();
}

Status bakeFog(Map& map, const Visibility& visibility, const QString& team, const QImage& sheet,
               const QString& folder)
{
    if (Status square = visibility.meaningGrid().checkSquare(); !square)
        return square;
    const CellSpace space(map);
    const QRectF frame = space.projection().outline({}).boundingRect();
    const QSize size = frame.size().toSize();
    const int width = sheet.width() / fogTileCount;
    QImage fitted(size.width() * fogTileCount, size.height(), QImage::Format_ARGB32_Premultiplied);
    if (fitted.isNull())
        return Problem{{}, Tr::tr("the map's cells are too large for a fog sheet")};
    fitted.fill(Qt::transparent);
    QPainter painter(&fitted);
    for (int code = 0; code < fogTileCount; ++code) {
        painter.setTransform(space.toPicture() *
                             QTransform::fromTranslate(code * size.width() - frame.x(), -frame.y()));
        painter.drawImage(QRectF(0, 0, 1, 1), sheet, QRect(code * width, 0, width, sheet.height()));
    }
    painter.end();

    Tileset tileset;
    tileset.name = "fog";
    tileset.tileSize = size;
    embedSheet(tileset, fitted);
    if (Status written = writeSheetInto(folder, tileset); !written)
        return written;
    const int index = addTileset(
        map,
        {.path = {}, .tileset = std::make_shared<Tileset>(std::move(tileset)), .sheetSize = fitted.size()});
    const Gid first = map.tilesets[index].firstGid;

    const CellRect area = visibility.meaningGrid().area();
    const BitGrid clear = visibility.seenBy(team, &Visibility::Sight::explored, area);
    TileGrid& tiles = map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0), Tr::tr("Fog")))->tiles;
    std::vector<Gid> row(area.width);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const int code = sight::fogCodeAt(clear, {x, y});
            row[x] = code == 0 ? noTile : first + code;
        }
        tiles.writeRow({area.x, area.y + y}, row);
    }
    return Done{};
}

} // namespace tw
