#include "core/render/TilePainter.h"

#include <QPainter>
#include <QtMath>

#include <cmath>
#include <numeric>
#include <ranges>

namespace tw {
namespace {

/// Below this many device pixels a cell is one flat colour.
constexpr double smallestDrawnCell = 4;
constexpr QRgb noTint = 0xFFFFFFFF;
constexpr Gid lowGids = 1 << 16;
/// In device pixels. A larger tile gains nothing by being copied.
constexpr int largestSprite = 256;
constexpr QRgb missingColor = 0xFFB02030;

QRgb averageColorOf(const QImage& image, const QRect& part)
{
    const QRect inside = part & image.rect();
    std::array<qint64, 4> sums{};
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + inside.x();
        // Two channels are added in one word, which 256 pixels cannot overflow.
        for (int start = 0; start < inside.width(); start += 256) {
            uint redBlue = 0;
            uint alphaGreen = 0;
            for (const QRgb pixel : std::span(row + start, std::min(256, inside.width() - start))) {
                redBlue += pixel & 0xFF00FF;
                alphaGreen += pixel >> 8 & 0xFF00FF;
            }
            sums = {sums[0] + (redBlue >> 16), sums[1] + (alphaGreen & 0xFFFF), sums[2] + (redBlue & 0xFFFF),
                    sums[3] + (alphaGreen >> 16)};
        }
    }
    const auto mean = [count = std::max<qint64>(1, qint64{part.width()} * part.height())](qint64 sum) {
        return static_cast<int>((sum + count / 2) / count);
    };
    return qRgba(mean(sums[0]), mean(sums[1]), mean(sums[2]), mean(sums[3]));
}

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

struct TilePainter::Drawing {
    QPainter& painter;
    Blitter blitter;
    QTransform toDevice;
    QRectF exposed;
    std::optional<qint64> time;
    bool isReduced;
    Animated animated = {};
};

void TilePainter::setLayers(std::vector<TileGrid> layers)
{
    m_layers = std::move(layers);
    m_hasNewLayers = true;
}

TilePainter::Looks& TilePainter::looksOf(QRgb tint)
{
    Looks& looks = m_looksByTint[tint];
    looks.tint = tint;
    return looks;
}

TilePainter::Look& TilePainter::makeLook(Gid gid, Looks& looks)
{
    const auto [entry, isNew] = looks.all.try_emplace(gid);
    Look& look = entry->second;
    if (!isNew)
        return look;
    if (gid < lowGids) {
        looks.low.resize(std::max<std::size_t>(looks.low.size(), gid + 1));
        looks.low[gid] = &look;
    }
    const TileRef tile = findTile(m_tilesets, gid);
    look.art = TileArt::of(tile, m_pictures, m_style == RenderOptions::Style::Rasterizer);
    look.art.image = m_pictures.tinted(look.art.image, QColor::fromRgba(looks.tint));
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

void TilePainter::reachAlso(const QRectF& box)
{
    m_reach |= box;
    const QRectF cell = m_projection.outline({}).boundingRect().translated(-m_projection.tileAnchor({}));
    m_reach |= cell;
    m_overhang.emplace(cell.left() - m_reach.left(), cell.top() - m_reach.top(),
                       m_reach.right() - cell.right(), m_reach.bottom() - cell.bottom());
}

void TilePainter::measureSheets()
{
    const MapGrid& grid = m_projection.grid();
    reachAlso({QPointF(0, -grid.tileSize.height()), grid.tileSize});
    for (const TilesetRef& ref : std::as_const(m_tilesets)) {
        if (!ref.tileset || ref.tileset->isCollection())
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
        reachAlso(box | box.translated(QPointF(ref.tileset->tileOffset) * stretch));
    }
}

void TilePainter::measurePlacedImages()
{
    if (std::ranges::none_of(
            m_tilesets, [](const TilesetRef& ref) { return ref.tileset && ref.tileset->isCollection(); }))
        return;
    Looks& looks = looksOf(noTint);
    m_measuredLayers.resize(m_layers.size());
    Gid last = noTile;
    const auto measure = [&](Gid gid) {
        if (std::exchange(last, gid) == gid || withoutFlips(gid) == noTile)
            return;
        Look& look = lookOf(gid, looks);
        if (std::exchange(look.isMeasured, true))
            return;
        reachAlso(look.bounds);
        for (const AnimationFrame frame : QList(look.frames))
            reachAlso(lookOf((look.firstGid + frame.tileId) | flipsOf(gid), looks).bounds);
    };
    std::array<Gid, TileGrid::chunkSide> row{};
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        for (const CellRect area : m_layers[i].differences(m_measuredLayers[i])) {
            for (int y = area.y; y < area.bottom(); ++y) {
                m_layers[i].readRow({area.x, y}, std::span(row).first(area.width));
                std::ranges::for_each(std::span(row).first(area.width), measure);
            }
        }
    }
    m_measuredLayers = m_layers;
}

const QMarginsF& TilePainter::overhang()
{
    if (!m_overhang)
        measureSheets();
    if (std::exchange(m_hasNewLayers, false))
        measurePlacedImages();
    return m_overhang.value();
}

QRectF TilePainter::reachOf(CellRect cells)
{
    return m_projection.bounds(cells).marginsAdded(overhang());
}

QRectF TilePainter::boundsOf(const TileGrid& tiles)
{
    // The chunks on the rim mostly decide it, and then those inside need not be looked at.
    std::vector<CellRect> chunks = tiles.chunkAreas();
    CellRect inner;
    for (const CellRect chunk : chunks)
        inner = inner.united(chunk);
    inner = inner.grown(-TileGrid::chunkSide);
    std::ranges::partition(chunks, [&](CellRect chunk) { return !inner.contains(chunk.origin()); });
    Looks& looks = looksOf(noTint);
    QRectF bounds;
    for (const CellRect chunk : chunks) {
        if (bounds.contains(reachOf(chunk)))
            continue;
        const Gid* gids = tiles.chunkAt(chunk.origin());
        for (int i = 0; i < TileGrid::chunkCells; ++i)
            if (gids[i] != noTile)
                bounds |= lookOf(gids[i], looks)
                              .bounds.translated(m_projection.tileAnchor(
                                  chunk.origin() + Cell{i % chunk.width, i / chunk.width}));
    }
    return bounds;
}

Animated TilePainter::draw(QPainter& painter, std::span<const StackedTiles> stack, const QRectF& exposed,
                           std::optional<qint64> time)
{
    const QTransform toDevice = painter.transform();
    const QSize cellSize = m_projection.grid().tileSize;
    const bool isReduced = m_style == RenderOptions::Style::Editor && toDevice.m11() < 1;
    if (isReduced && std::sqrt(cellSize.width() * cellSize.height()) * toDevice.m11() < smallestDrawnCell) {
        drawFromAfar(painter, stack, exposed);
        return {};
    }
    Drawing drawing{painter, Blitter(painter), toDevice, exposed, time, isReduced};
    const QMarginsF out = overhang();
    // A sprite reaches up to a device pixel further than its tile.
    const double slack = isReduced ? 1 / toDevice.m11() : 0;
    const QRectF anchors =
        exposed.marginsAdded(QMarginsF(out.right(), out.bottom(), out.left(), out.top()) + slack);
    if (m_projection.grid().orientation == Orientation::Orthogonal && out.isNull())
        drawCellByCell(stack, m_projection.cellsAround(anchors), drawing);
    else
        for (const StackedTiles& layer : stack)
            drawLayer(layer, anchors, drawing);
    return drawing.animated;
}

TilePainter::Look& TilePainter::shownLook(Gid gid, Looks& looks, Cell cell, Drawing& drawing)
{
    Look* look = &lookOf(gid, looks);
    if (const auto frame = drawing.time && !look->frames.isEmpty() ? animationAt(look->frames, *drawing.time)
                                                                   : std::nullopt) {
        drawing.animated.add(reachOf(CellRect::of(cell)), frame->until);
        look = &lookOf((look->firstGid + frame->tileId) | flipsOf(gid), looks);
    }
    if (look->spriteScale != drawing.toDevice.m11())
        makeSprite(*look, drawing.toDevice.m11());
    return *look;
}

void TilePainter::drawLayer(const StackedTiles& layer, const QRectF& anchors, Drawing& drawing)
{
    Looks& looks = looksOf(layer.tint);
    CellCursor cursor(*layer.tiles);
    m_projection.forEachInDrawOrder(anchors, layer.tiles->roughBounds(), [&](Cell cell) {
        if (const Gid gid = cursor.at(cell); withoutFlips(gid) != noTile)
            drawTile(shownLook(gid, looks, cell, drawing), m_projection.tileAnchor(cell), layer.opacity,
                     drawing);
    });
}

/// Where no tile leaves its cell, the order of the cells makes no difference.
void TilePainter::drawCellByCell(std::span<const StackedTiles> stack, CellRect cells, Drawing& drawing)
{
    struct Sheet {
        const Gid* gids;
        Looks* looks;
        double opacity;
    };
    constexpr int side = TileGrid::chunkSide;
    std::vector<Sheet> sheets;
    std::vector<std::pair<Look*, double>> shown;
    const auto drawCell = [&](Cell cell) {
        shown.clear();
        const int index = (cell.y & (side - 1)) * side + (cell.x & (side - 1));
        for (const Sheet& sheet : sheets) {
            if (withoutFlips(sheet.gids[index]) == noTile)
                continue;
            shown.emplace_back(&shownLook(sheet.gids[index], *sheet.looks, cell, drawing), sheet.opacity);
            if (shown.back().first->hidesItsCell && sheet.opacity >= 1)
                break;
        }
        const QSizeF size = m_projection.grid().tileSize;
        for (const auto& [look, opacity] : shown | std::views::reverse)
            drawTile(*look, {cell.x * size.width(), (cell.y + 1) * size.height()}, opacity, drawing);
    };
    const CellRect chunks = cells.alignedTo({side, side});
    for (int top = chunks.y; top < chunks.bottom(); top += side) {
        for (int left = chunks.x; left < chunks.right(); left += side) {
            sheets.clear();
            for (const StackedTiles& layer : stack | std::views::reverse)
                if (const Gid* gids = layer.tiles->chunkAt({left, top}))
                    sheets.push_back({gids, &looksOf(layer.tint), layer.opacity});
            const CellRect part = sheets.empty() ? CellRect() : cells.intersected({left, top, side, side});
            for (int y = part.y; y < part.bottom(); ++y)
                for (int x = part.x; x < part.right(); ++x)
                    drawCell({x, y});
        }
    }
}

void TilePainter::drawTile(Look& look, QPointF anchor, double opacity, Drawing& drawing) const
{
    const QRectF bounds = look.bounds.translated(anchor);
    if (!drawing.isReduced && !bounds.intersects(drawing.exposed))
        return;
    const QTransform& toDevice = drawing.toDevice;
    const QPointF exact(bounds.x() * toDevice.m11() + toDevice.dx(),
                        bounds.y() * toDevice.m22() + toDevice.dy());
    const QPoint corner(qFloor(exact.x() + 1e-6), qFloor(exact.y() + 1e-6));
    // At full size and above, a sprite is used only where it gives the very same pixels.
    if (look.sprite && (drawing.isReduced || ((exact - corner).manhattanLength() < 1e-6 &&
                                              drawing.blitter.isExact(*look.sprite, corner, opacity)))) {
        drawing.blitter.draw(*look.sprite, corner, opacity);
        return;
    }
    drawing.painter.setOpacity(opacity);
    if (look.art.isMissing())
        drawPlaceholder(drawing.painter, bounds);
    else
        look.art.draw(drawing.painter, look.placement * QTransform::fromTranslate(anchor.x(), anchor.y()));
}

void TilePainter::makeSprite(Look& look, double scale) const
{
    look.spriteScale = scale;
    look.sprite.reset();
    look.hidesItsCell = false;
    const bool isReduced = m_style == RenderOptions::Style::Editor && scale < 1;
    const QSizeF size = isReduced ? look.bounds.toAlignedRect().size() : look.bounds.size() * scale;
    const bool isUpright = look.placement.m11() * look.placement.m12() == 0;
    if (!isReduced && (look.art.isMissing() || !isUpright || size != size.toSize() ||
                       std::max(size.width(), size.height()) > largestSprite))
        return;
    QImage image;
    if (!look.art.isMissing() && look.placement.type() <= QTransform::TxTranslate &&
        size == look.art.part.size()) {
        image = look.art.image.copy(look.art.part);
    } else {
        image = QImage(size.toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0U);
        QPainter painter(&image);
        painter.scale(isReduced ? 1 : scale, isReduced ? 1 : scale);
        painter.translate(-look.bounds.topLeft());
        if (look.art.isMissing())
            drawPlaceholder(painter, look.bounds);
        else
            look.art.draw(painter, look.placement);
    }
    // Rounded up, so that neighbours overlap rather than leave a seam.
    const auto reduce = [scale](int length) { return static_cast<int>(std::ceil(length * scale - 1e-6)); };
    if (isReduced)
        image = image.scaled(reduce(image.width()), reduce(image.height()), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    look.sprite.emplace(image, QPoint());
    const QSize cell = m_projection.grid().tileSize;
    look.hidesItsCell = look.sprite->isOpaque() && look.bounds == QRectF(QPointF(0, -cell.height()), cell);
}

QRgb TilePainter::averageOf(Gid gid, Looks& looks)
{
    if (gid == noTile)
        return 0;
    Look& look = lookOf(gid, looks);
    if (look.art.isMissing())
        return missingColor;
    if (!look.average) {
        QRgb color = averageColorOf(look.art.image, look.art.part);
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

/// Puts the colours of a layer's cells under those that are there, at the `open` places. Those that become
/// opaque leave them.
void TilePainter::addUnder(std::span<QRgb> colors, std::span<const Cell> cells, std::vector<int>& open,
                           const StackedTiles& layer)
{
    // All loads first, so that their cache misses overlap.
    CellCursor cursor(*layer.tiles);

    struct Found {
        int place;
        Gid gid;
    };
    QVarLengthArray<Found, 260> found(std::ssize(open));
    qsizetype count = 0;
    for (const int place : open) {
        found[count] = {place, withoutFlips(cursor.at(cells[place]))};
        count += found[count].gid != noTile ? 1 : 0;
    }
    if (count == 0)
        return;
    Looks& looks = looksOf(layer.tint);
    looks.lowAverages.resize(lowGids);
    const auto opacity = static_cast<uint>(layer.opacity * 255);
    for (const auto [place, gid] : std::span(found.data(), count)) {
        if (gid < lowGids && !looks.lowAverages[gid])
            looks.lowAverages[gid] = averageOf(gid, looks);
        const QRgb color = gid < lowGids ? looks.lowAverages[gid].value_or(0) : averageOf(gid, looks);
        colors[place] +=
            scaledPixel(opacity < 255 ? scaledPixel(color, opacity) : color, 255 - qAlpha(colors[place]));
    }
    std::size_t kept = 0;
    for (const int place : open) {
        open[kept] = place;
        kept += qAlpha(colors[place]) < 255 ? 1 : 0;
    }
    open.resize(kept);
}

void TilePainter::drawFromAfar(QPainter& painter, std::span<const StackedTiles> stack, const QRectF& exposed)
{
    const QTransform toDevice = painter.transform();
    CellRect used;
    for (const StackedTiles& layer : stack)
        used = used.united(layer.tiles->roughBounds());
    const QRect area = toDevice.mapRect(exposed & m_projection.bounds(used)).toAlignedRect();
    if (area.isEmpty())
        return;
    const QTransform toPicture = toDevice.inverted();
    const auto cellUnder = [&](int x, int y) {
        return m_projection.cellAt(toPicture.map(QPointF(area.x() + x + 0.5, area.y() + y + 0.5)));
    };
    const bool isOrthogonal = m_projection.grid().orientation == Orientation::Orthogonal;

    // The cells of a row of pixels, each once, and which of them each pixel shows.
    std::vector<Cell> cells;
    std::vector<int> cellOfPixel(area.width());
    std::vector<QRgb> colors;
    std::vector<int> open;
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        bool isNewRow = true;
        if (y == 0 || !isOrthogonal) {
            cells.clear();
            for (int x = 0; x < area.width(); ++x) {
                if (const Cell cell = cellUnder(x, y); cells.empty() || cells.back() != cell)
                    cells.push_back(cell);
                cellOfPixel[x] = static_cast<int>(cells.size()) - 1;
            }
        } else {
            const int row = cellUnder(0, y).y;
            isNewRow = row != cells.front().y;
            for (Cell& cell : cells)
                cell.y = row;
        }
        if (isNewRow) {
            colors.assign(cells.size(), 0);
            open.resize(cells.size());
            std::iota(open.begin(), open.end(), 0);
            for (auto layer = stack.rbegin(); layer != stack.rend() && !open.empty(); ++layer)
                addUnder(colors, cells, open, *layer);
        }
        std::ranges::transform(cellOfPixel, reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](int cell) { return colors[cell]; });
    }
    painter.resetTransform();
    painter.setOpacity(1);
    painter.drawImage(area.topLeft(), image);
    painter.setTransform(toDevice);
}

} // namespace tw
