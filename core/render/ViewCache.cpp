#include "core/render/ViewCache.h"

#include "core/render/GridLines.h"
#include "core/render/TileInstances.h"

#include <QPainter>

#include <cmath>

namespace tw {

void ViewCache::setLook(const Look& look)
{
    if (look == m_look)
        return;
    m_look = look;
    m_renderer.options().showsShapes = look.showsShapes;
    m_renderer.options().pixelRatio = look.pixelRatio;
    m_renderer.options().programmed = look.programmed;
    highlight();
    invalidateAll();
    setViewport(m_viewport);
}

void ViewCache::highlight()
{
    RenderOptions& options = m_renderer.options();
    options.darkened = options.faded = {};
    bool isPassed = false;
    forEachLayer(m_renderer.map().layers, [&](const Layer& layer) {
        if (m_look.highlighted.isEmpty())
            return;
        if (std::ranges::any_of(m_renderer.map().ancestry(layer.id),
                                [this](const Layer* link) { return m_look.highlighted.contains(link->id); }))
            isPassed = true;
        else if (layer.kind != LayerKind::Group)
            (isPassed ? options.faded : options.darkened).insert(layer.id);
    });
}

bool ViewCache::hasParallaxLayers() const
{
    bool found = false;
    forEachLayer(m_renderer.map().layers,
                 [&](const Layer& layer) { found = found || layer.parallax != QPointF(1, 1); });
    return found;
}

void ViewCache::setViewport(const Viewport& viewport)
{
    const bool movesLayers =
        m_look.hasParallax && viewport.pictureRect() != m_viewport.pictureRect() && hasParallaxLayers();
    if (viewport.scale != m_viewport.scale) {
        if (m_formerBlocks.empty()) {
            m_formerBlocks.swap(m_blocks);
            m_formerScale = m_viewport.scale;
        }
        m_blocks.clear();
    } else if (movesLayers) {
        invalidateAll();
    }
    m_viewport = viewport;
    m_renderer.options().viewCentre =
        m_look.hasParallax ? std::optional(viewport.pictureRect().center()) : std::nullopt;
}

void ViewCache::forgetPictures()
{
    m_renderer.forgetPictures();
    invalidateAll();
}

QRect ViewCache::forgetPixels(const QString& path, const QRect& changed)
{
    m_renderer.forgetPixels();
    // From afar, a block has more cells to look at than pixels to draw.
    const QSizeF cell = QSizeF(m_renderer.map().tileSize) * m_viewport.scale;
    if (cell.width() * cell.height() < 16)
        return invalidateAll();
    PixelUsers users(m_renderer, path, changed);
    const double side = blockSide / m_viewport.scale;
    QRect shown;
    for (auto& [index, block] : m_blocks) {
        const QRectF area(static_cast<double>(index.first) * side, static_cast<double>(index.second) * side,
                          side, side);
        if (area.intersects(m_viewport.pictureRect()))
            shown |= invalidate(users.boundsWithin(area));
        else
            block.stale = {0, 0, blockSide, blockSide};
    }
    return shown;
}

QRectF ViewCache::reachOf(const QList<ObjectId>& objects)
{
    const QSet<ObjectId> wanted(objects.begin(), objects.end());
    const double margin = PlacedObject::overhang * m_look.pixelRatio / m_viewport.scale;
    QRectF reach;
    forEachLayer(m_renderer.map().layers, [&](const Layer& layer) {
        if (const QRectF bounds = m_renderer.boundsOf(layer, wanted); !bounds.isNull())
            reach |= bounds.adjusted(-margin, -margin, margin, margin);
    });
    return reach;
}

QRect ViewCache::setMap(const Map& map, const ChangeSet& changes)
{
    constexpr qsizetype manyObjects = 1000;
    if (changes.changesStructure() || changes.objects.size() > manyObjects) {
        m_renderer.setMap(map);
        highlight();
        return invalidateAll();
    }
    QRect changed;
    if (!changes.objects.isEmpty())
        changed |= invalidate(reachOf(changes.objects));
    m_renderer.setMap(map);
    if (!changes.objects.isEmpty())
        changed |= invalidate(reachOf(changes.objects));
    for (const ChangeSet::Cells& cells : changes.cells) {
        const QPointF shift = m_renderer.shiftOf(cells.layer);
        for (const CellRect area : cells.areas)
            changed |= invalidate(m_renderer.reachOf(area).translated(shift));
    }
    return changed;
}

QRect ViewCache::setTime(std::optional<qint64> time)
{
    const bool startsOrStops = time.has_value() != m_renderer.options().time.has_value();
    m_renderer.options().time = time;
    m_renderer.options().showsEffects = time.has_value();
    if (startsOrStops)
        return invalidateAll();
    QRect changed;
    for (auto& [index, block] : m_blocks)
        if (time && block.animated.until <= *time)
            changed |= invalidate(std::exchange(block.animated, {}).area);
    return changed;
}

QRect ViewCache::invalidateAll()
{
    for (auto& [index, block] : m_blocks) {
        block.stale = {0, 0, blockSide, blockSide};
        block.animated = {};
    }
    return {QPoint(), m_viewport.size};
}

QRect ViewCache::invalidate(const QRectF& area)
{
    if (area.isEmpty())
        return {};
    // Sprites at small scales reach a pixel further than their tiles.
    const QRectF scaled =
        QRectF(area.topLeft() * m_viewport.scale, area.size() * m_viewport.scale).adjusted(-2, -2, 2, 2);
    for (auto& [index, block] : m_blocks) {
        const QRectF local = scaled.translated(static_cast<double>(-index.first * blockSide),
                                               static_cast<double>(-index.second * blockSide));
        block.stale |= (local & QRectF(0, 0, blockSide, blockSide)).toAlignedRect();
    }
    return (scaled.translated(-m_viewport.scroll) & QRectF(QPointF(), m_viewport.size)).toAlignedRect();
}

QRect ViewCache::paint(QPainter& painter, const QRect& area, QDeadlineTimer patience)
{
    const auto blockOf = [](double position) {
        return static_cast<qint64>(std::floor(position / blockSide));
    };
    const QRectF wanted = QRectF(area).translated(m_viewport.scroll);
    std::vector<std::pair<const BlockIndex, Block>*> blocks;
    for (qint64 y = blockOf(wanted.top()); y <= blockOf(wanted.bottom() - 1); ++y)
        for (qint64 x = blockOf(wanted.left()); x <= blockOf(wanted.right() - 1); ++x)
            blocks.push_back(&*m_blocks.try_emplace({x, y}).first);
    std::ranges::stable_sort(blocks, {}, [](const auto* entry) { return entry->second.turn; });

    QRect unfinished;
    const qint64 firstTurn = m_turn;
    for (auto* entry : blocks) {
        auto& [index, block] = *entry;
        const QPoint corner =
            (QPointF(static_cast<double>(index.first), static_cast<double>(index.second)) * blockSide -
             m_viewport.scroll)
                .toPoint();
        const QRect part = area.translated(-corner) & QRect(0, 0, blockSide, blockSide);
        const bool isDue = block.image.isNull() || !block.stale.isEmpty();
        if (isDue && (m_turn == firstTurn || !patience.hasExpired()))
            redraw(index, block);
        else if (isDue)
            unfinished |= part.translated(corner);
        if (block.image.isNull())
            paintFormerView(painter, part.translated(corner));
        else
            painter.drawImage(corner + part.topLeft(), block.image, part);
    }
    if (unfinished.isEmpty())
        m_formerBlocks.clear();
    dropBlocksOutOfView();
    return unfinished;
}

void ViewCache::paintFormerView(QPainter& painter, const QRect& area) const
{
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.fillRect(area, m_look.surround);
    const double side = blockSide * m_viewport.scale / m_formerScale;
    for (const auto& [index, block] : m_formerBlocks)
        if (const QRectF place(QPointF(static_cast<double>(index.first), static_cast<double>(index.second)) *
                                       side -
                                   m_viewport.scroll,
                               QSizeF(side, side));
            place.intersects(area))
            painter.drawImage(place, block.image);
    painter.restore();
}

void ViewCache::redraw(BlockIndex index, Block& block)
{
    if (block.image.isNull()) {
        block.image = QImage(blockSide, blockSide, QImage::Format_RGB32);
        block.stale = block.image.rect();
    }
    block.turn = ++m_turn;

    const Map& map = m_renderer.map();
    const Projection& projection = m_renderer.projection();
    const Viewport own{m_viewport.scale,
                       QPointF(static_cast<double>(index.first), static_cast<double>(index.second)) *
                           blockSide,
                       {}};
    const QRect stale = std::exchange(block.stale, {});
    const QRectF exposed(own.toPicture(stale.topLeft()), QSizeF(stale.size()) / own.scale);
    const QColor ground = map.background.isValid() ? map.background : m_look.ground;

    QPainter painter(&block.image);
    painter.setClipRect(stale);
    painter.fillRect(stale, m_look.surround);
    painter.setTransform(own.toDevice());
    const CellRect around = projection.cellsAround(exposed).grown(2);
    const CellRect cells = map.infinite ? around : CellRect::of(map.size).intersected(around);
    if (!cells.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawConvexPolygon(groundOf(projection, cells));
    }
    const Animated animated = m_renderer.draw(painter, exposed);
    const QRectF blockArea(own.toPicture({}), QSizeF(blockSide, blockSide) / own.scale);
    block.animated.add(animated.area & blockArea, animated.until);
    if (m_look.showsGrid)
        drawGridLines(painter, projection, cells, exposed);
}

void ViewCache::dropBlocksOutOfView()
{
    const QRectF kept =
        QRectF(m_viewport.scroll / blockSide, QSizeF(m_viewport.size) / blockSide).adjusted(-3, -3, 2, 2);
    std::erase_if(m_blocks, [&](const auto& entry) {
        return !kept.contains(static_cast<double>(entry.first.first),
                              static_cast<double>(entry.first.second));
    });
}

} // namespace tw
