#include "core/render/TilePainter.h"

#include <QPainter>

#include <cmath>

namespace tw {
namespace {

/// Below this many device pixels a cell is one flat colour.
constexpr double smallestDrawnCell = 4;
constexpr QRgb noTint = 0xFFFFFFFF;
constexpr QRgb missingColor = 0xFFB02030;

/// Reads cells that lie near each other without looking up their chunk each time.
class CellCursor {
public:
    explicit CellCursor(const TileGrid& tiles) : m_tiles(tiles), m_chunk(tiles.chunkAt({})) {}

    Gid at(Cell cell)
    {
        constexpr int mask = TileGrid::chunkSide - 1;
        if (const Cell origin{cell.x & ~mask, cell.y & ~mask}; origin != m_origin) {
            m_origin = origin;
            m_chunk = m_tiles.chunkAt(cell);
        }
        return m_chunk ? m_chunk[(cell.y & mask) * TileGrid::chunkSide + (cell.x & mask)] : noTile;
    }

private:
    const TileGrid& m_tiles;
    Cell m_origin;
    const Gid* m_chunk;
};

} // namespace

TilePainter::TilePainter(const MapGrid& grid, QList<TilesetRef> tilesets, PictureCache& pictures,
                         RenderOptions::Style style)
    : m_projection(grid), m_tilesets(std::move(tilesets)), m_pictures(pictures), m_style(style)
{
}

TilePainter::Look& TilePainter::lookOf(Gid gid, QRgb tint)
{
    const auto [entry, isNew] = m_looksByTint[tint].try_emplace(gid);
    Look& look = entry->second;
    if (!isNew)
        return look;
    const TileRef tile = findTile(m_tilesets, gid);
    look.art = TileArt::of(tile, m_pictures, m_style == RenderOptions::Style::Rasterizer);
    look.art.image = m_pictures.tinted(look.art.image, QColor::fromRgba(tint));
    look.frames = tile.frames();
    look.firstGid = tile.owner ? tile.owner->firstGid : 0;
    const QSize size = look.art.sizeIn(m_projection.grid());
    look.bounds = QRectF(QPointF(0, -size.height()), size);
    if (!look.art.isMissing()) {
        look.placement = look.art.placement(look.bounds, tile.flips, m_projection.grid().orientation);
        look.bounds = look.placement.mapRect(QRectF(QPointF(), look.art.part.size()));
    }
    return look;
}

const QMarginsF& TilePainter::overhang()
{
    if (m_overhang)
        return *m_overhang;
    const MapGrid& grid = m_projection.grid();
    QRectF reach(QPointF(0, -grid.tileSize.height()), grid.tileSize);
    for (const TilesetRef& ref : std::as_const(m_tilesets)) {
        if (!ref.tileset)
            continue;
        QSize largest = ref.tileset->tileSize.expandedTo(grid.tileSize);
        for (const auto& [id, tile] : ref.tileset->tiles)
            largest = largest.expandedTo(tile.part.isEmpty() ? m_pictures.image(tile.picture).size()
                                                             : tile.part.size());
        // A flip may swap the sides, and a hexagonal turn swings the corners out.
        const double side = std::max(largest.width(), largest.height());
        const double swing = grid.orientation == Orientation::Hexagonal ? side * 0.75 : 0;
        const double stretch =
            ref.tileset->drawsAtGridSize
                ? side / std::max(1, std::min(ref.tileset->tileSize.width(), ref.tileset->tileSize.height()))
                : 1;
        const QRectF box = QRectF(0, -side, side, side).adjusted(-swing, -swing, swing, swing);
        reach |= box | box.translated(QPointF(ref.tileset->tileOffset) * stretch);
    }
    const QRectF cell = m_projection.outline({}).boundingRect().translated(-m_projection.tileAnchor({}));
    reach |= cell;
    return m_overhang.emplace(cell.left() - reach.left(), cell.top() - reach.top(),
                              reach.right() - cell.right(), reach.bottom() - cell.bottom());
}

QRectF TilePainter::reachOf(CellRect cells)
{
    return m_projection.bounds(cells).marginsAdded(overhang());
}

QRectF TilePainter::boundsOf(const TileGrid& tiles)
{
    QRectF bounds;
    tiles.forEachTile([&](Cell cell, Gid gid) {
        bounds |= lookOf(gid, noTint).bounds.translated(m_projection.tileAnchor(cell));
    });
    return bounds;
}

Animated TilePainter::draw(QPainter& painter, const TileGrid& tiles, const QColor& tintColor,
                           const QRectF& exposed, std::optional<qint64> time)
{
    Animated animated;
    if (tiles.isEmpty())
        return animated;
    const QRgb tint = tintColor.rgba();
    const QTransform toDevice = painter.transform();
    const QSize cellSize = m_projection.grid().tileSize;
    const bool isReduced = m_style == RenderOptions::Style::Editor && toDevice.m11() < 1;
    if (isReduced && std::sqrt(cellSize.width() * cellSize.height()) * toDevice.m11() < smallestDrawnCell) {
        drawFromAfar(painter, tiles, tint, exposed);
        return animated;
    }

    if (isReduced)
        painter.resetTransform();
    const QMarginsF& out = overhang();
    // A sprite reaches up to a device pixel further than its tile.
    const double slack = isReduced ? 1 / toDevice.m11() : 0;
    const QRectF anchors =
        exposed.marginsAdded(QMarginsF(out.right(), out.bottom(), out.left(), out.top()) + slack);
    CellCursor cursor(tiles);
    m_projection.forEachInDrawOrder(anchors, tiles.roughBounds(), [&](Cell cell) {
        const Gid gid = cursor.at(cell);
        if (withoutFlips(gid) == noTile)
            return;
        Look* look = &lookOf(gid, tint);
        const QPointF anchor = m_projection.tileAnchor(cell);
        if (const auto frame = time ? animationAt(look->frames, *time) : std::nullopt) {
            animated.add(reachOf(CellRect::of(cell)), frame->until);
            look = &lookOf((look->firstGid + frame->tileId) | flipsOf(gid), tint);
        }
        if (isReduced)
            drawSprite(painter, *look, anchor, toDevice);
        else if (!look->bounds.translated(anchor).intersects(exposed))
            return;
        else if (look->art.isMissing())
            drawPlaceholder(painter, look->bounds.translated(anchor));
        else
            look->art.draw(painter, look->placement * QTransform::fromTranslate(anchor.x(), anchor.y()));
    });
    painter.setTransform(toDevice);
    return animated;
}

void TilePainter::drawSprite(QPainter& painter, Look& look, QPointF anchor, const QTransform& toDevice) const
{
    const double scale = toDevice.m11();
    if (look.spriteScale != scale) {
        QImage full(look.bounds.toAlignedRect().size(), QImage::Format_ARGB32_Premultiplied);
        full.fill(Qt::transparent);
        QPainter spritePainter(&full);
        spritePainter.translate(-look.bounds.topLeft());
        if (look.art.isMissing())
            drawPlaceholder(spritePainter, look.bounds);
        else
            look.art.draw(spritePainter, look.placement);
        spritePainter.end();
        // Rounded up, so that neighbours overlap rather than leave a seam.
        const auto reduce = [scale](int length) {
            return static_cast<int>(std::ceil(length * scale - 1e-6));
        };
        look.sprite = full.scaled(reduce(full.width()), reduce(full.height()), Qt::IgnoreAspectRatio,
                                  Qt::SmoothTransformation);
        look.spriteScale = scale;
    }
    const QPointF corner = toDevice.map(anchor + look.bounds.topLeft());
    painter.drawImage(QPointF(std::floor(corner.x() + 1e-6), std::floor(corner.y() + 1e-6)), look.sprite);
}

QRgb TilePainter::averageOf(Gid gid, QRgb tint)
{
    if (gid == noTile)
        return 0;
    Look& look = lookOf(gid, tint);
    if (look.art.isMissing())
        return missingColor;
    if (!look.average) {
        const QImage pixel =
            look.art.image.copy(look.art.part).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QRgb color = *reinterpret_cast<const QRgb*>(pixel.constBits());
        // A tile's box is larger than a diamond or a hexagon, and its empty corners must not thin the colour.
        const MapGrid& grid = m_projection.grid();
        if (grid.orientation == Orientation::Isometric || grid.isStaggered()) {
            const QRgb plain = qUnpremultiply(color);
            color = qPremultiply(
                qRgba(qRed(plain), qGreen(plain), qBlue(plain), std::min(255, qAlpha(plain) * 4)));
        }
        look.average = color;
    }
    return *look.average;
}

void TilePainter::drawFromAfar(QPainter& painter, const TileGrid& tiles, QRgb tint, const QRectF& exposed)
{
    const QTransform toDevice = painter.transform();
    const QRect area = toDevice.mapRect(exposed & m_projection.bounds(tiles.roughBounds())).toAlignedRect();
    if (area.isEmpty())
        return;
    constexpr std::size_t lowGids = 1 << 16;
    std::vector<std::optional<QRgb>>& averages = m_averagesByTint[tint];
    averages.resize(lowGids);
    const auto colorOf = [&](Gid gid) {
        if (gid >= lowGids)
            return averageOf(gid, tint);
        std::optional<QRgb>& average = averages[gid];
        if (!average)
            average = averageOf(gid, tint);
        return *average;
    };

    const QTransform toPicture = toDevice.inverted();
    const auto cellUnder = [&](int x, int y) {
        return m_projection.cellAt(toPicture.map(QPointF(area.x() + x + 0.5, area.y() + y + 0.5)));
    };
    const bool isOrthogonal = m_projection.grid().orientation == Orientation::Orthogonal;
    std::vector<int> columns(area.width());
    for (int x = 0; x < area.width(); ++x)
        columns[x] = cellUnder(x, 0).x;

    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    CellCursor cursor(tiles);
    for (int y = 0; y < area.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int row = cellUnder(0, y).y;
        // All loads first, so that their cache misses overlap.
        for (int x = 0; x < area.width(); ++x)
            pixels[x] = cursor.at(isOrthogonal ? Cell{columns[x], row} : cellUnder(x, y));
        for (int x = 0; x < area.width(); ++x)
            pixels[x] = colorOf(withoutFlips(pixels[x]));
    }
    painter.resetTransform();
    painter.drawImage(area.topLeft(), image);
    painter.setTransform(toDevice);
}

} // namespace tw
