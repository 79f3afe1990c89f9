#include "core/render/MapRenderer.h"

#include "core/map/MapFrame.h"
#include "core/map/PropertyResolver.h"

#include <QPainter>
#include <QScopedValueRollback>

#include <cmath>

namespace tw {
namespace {

QPainter::CompositionMode compositionFor(const QString& blendMode)
{
    static const QHash<QString, QPainter::CompositionMode> modes{
        {"add", QPainter::CompositionMode_Plus},
        {"multiply", QPainter::CompositionMode_Multiply},
        {"screen", QPainter::CompositionMode_Screen},
        {"overlay", QPainter::CompositionMode_Overlay},
        {"darken", QPainter::CompositionMode_Darken},
        {"lighten", QPainter::CompositionMode_Lighten},
        {"color-dodge", QPainter::CompositionMode_ColorDodge},
        {"color-burn", QPainter::CompositionMode_ColorBurn},
        {"hard-light", QPainter::CompositionMode_HardLight},
        {"soft-light", QPainter::CompositionMode_SoftLight},
        {"difference", QPainter::CompositionMode_Difference},
        {"exclusion", QPainter::CompositionMode_Exclusion},
    };
    return modes.value(blendMode, QPainter::CompositionMode_SourceOver);
}

QRectF grown(const QRectF& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

QRect opaqueBoundsOf(const QImage& image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        if (const auto first = std::ranges::find_if(row, std::identity()); first != row.end())
            bounds |= QRect(
                static_cast<int>(first - row.begin()), y,
                static_cast<int>(std::find_if(row.rbegin(), row.rend(), std::identity()).base() - first), 1);
    }
    return bounds;
}

} // namespace

MapRenderer::MapRenderer(PictureCache& pictures, RenderOptions options)
    : m_pictures(pictures), m_options(std::move(options)), m_projection(m_map)
{
    forgetPictures();
}

void MapRenderer::setMap(const Map& map)
{
    const bool looksTheSame = m_projection.grid() == static_cast<const MapGrid&>(map) &&
                              m_map.tilesets == map.tilesets && m_map.templates == map.templates;
    m_map = map;
    if (!looksTheSame) {
        m_projection = Projection(map);
        forgetPictures();
    }
}

void MapRenderer::forgetPictures()
{
    m_tilePainter = std::make_unique<TilePainter>(m_map, m_map.tilesets, m_pictures, m_options.style);
    m_objectIndexes.clear();
}

Animated MapRenderer::draw(QPainter& painter, const QRectF& exposed, std::span<const Layer> layers)
{
    Animated animated;
    LayerEffect outermost;
    outermost.opacity = painter.opacity();
    drawLayers(painter, layers, outermost, exposed, animated);
    return animated;
}

void MapRenderer::drawLayers(QPainter& painter, std::span<const Layer> layers, const LayerEffect& around,
                             const QRectF& exposed, Animated& animated)
{
    for (const Layer& layer : layers) {
        LayerEffect whole = around.combinedWith(layer);
        if (!whole.visible)
            continue;
        const std::optional<VisualEffect> effect =
            m_options.showsEffects ? VisualEffect::of(resolvedProperties(m_map, layer)) : std::nullopt;
        whole.opacity *= effect ? effect->opacity() : 1;
        const bool isGroup = layer.kind == LayerKind::Group;
        if (m_options.darkened.contains(layer.id))
            whole.tint = whole.tint.darker(250);
        if (m_options.faded.contains(layer.id))
            whole.opacity *= 0.25;
        const QPointF shift = isGroup ? QPointF() : layerShift(m_map, whole, m_options.viewCentre);
        const auto drawPlain = [&](QPainter& into, const QRectF& area) {
            Animated own;
            if (isGroup)
                drawLayers(into, layer.children, whole, area, own);
            else if (layer.kind == LayerKind::Tiles)
                own = m_tilePainter->draw(into, layer.tiles, whole.tint, area, m_options.time);
            else if (layer.kind == LayerKind::Objects)
                own = drawObjects(into, layer, whole.tint, area);
            else
                drawImage(into, layer, whole.tint, area);
            return own;
        };
        painter.save();
        painter.translate(shift);
        painter.setOpacity(isGroup ? 1 : whole.opacity);
        painter.setCompositionMode(compositionFor(whole.blendMode));
        const QRectF local = exposed.translated(-shift);
        const Animated own = effect ? drawWithEffect(painter, *effect, {layer.id, 0}, shift, local, drawPlain)
                                    : drawPlain(painter, local);
        painter.restore();
        animated.add(own.area.translated(shift), own.until);
    }
}

Animated MapRenderer::drawWithEffect(QPainter& painter, const VisualEffect& effect, std::pair<int, int> owner,
                                     QPointF shift, const QRectF& exposed, const Drawing& drawPlain)
{
    const qint64 time = m_options.time.value_or(0);
    const qint64 frame = time / VisualEffect::frameMilliseconds;
    qint64 until = (frame + 1) * VisualEffect::frameMilliseconds;
    if (m_options.programmed && m_options.programmed->contains(owner)) {
        const auto& [area, frames] = m_options.programmed->at(owner);
        painter.drawImage(area.topLeft(), frames[frame % frames.size()]);
        return {area, until};
    }
    // Effects work on the map's own pixels, of which a far view has too many.
    if (effect.kind == VisualEffect::Kind::Translucent || effect.kind == VisualEffect::Kind::Programmed ||
        m_skipsEffects || painter.transform().m11() < 0.5)
        return drawPlain(painter, exposed);
    const bool isWater = effect.kind == VisualEffect::Kind::Water;
    const QRect area = grown(exposed, VisualEffect::reach)
                           .toAlignedRect()
                           .adjusted(0, isWater ? -2 * VisualEffect::depth : 0, 0, 0);
    const auto pictureBy = [&](const Drawing& drawing, QPointF offset) {
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0U);
        QPainter own(&image);
        own.translate(-offset - area.topLeft());
        until = std::min(until, drawing(own, QRectF(area).translated(offset)).until);
        return image;
    };
    const QImage plain = pictureBy(drawPlain, {});
    const QRect used = opaqueBoundsOf(plain);
    if (used.isEmpty())
        return {};
    const QScopedValueRollback skipping(m_skipsEffects, true);
    const QImage scenery =
        isWater ? pictureBy([this](QPainter& own, const QRectF& part) { return draw(own, part); }, shift)
                : QImage();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area.topLeft(), effect.applied(plain, area.topLeft(), time, scenery));
    return {grown(used.translated(area.topLeft()), VisualEffect::reach), until};
}

Animated MapRenderer::drawObject(QPainter& painter, const Layer& layer, const MapObject& object,
                                 const QColor& tint, const QRectF& exposed)
{
    const PlacedObject placed = place(object);
    const std::optional<VisualEffect> effect =
        m_options.showsEffects ? VisualEffect::of(resolvedProperties(m_map, object)) : std::nullopt;
    const bool isPool = placed.isShape() && effect && effect->kind == VisualEffect::Kind::Water;
    const auto drawPlain = [&](QPainter& into, const QRectF&) {
        if (!isPool)
            return placed.draw(into, layer, tint, m_options);
        into.fillPath(placed.outline(1), QColor(40, 110, 200, 170));
        return Animated();
    };
    if (!placed.object().visible || (placed.isShape() && !m_options.showsShapes && !isPool))
        return {};
    if (!effect)
        return drawPlain(painter, exposed);
    const QRectF area =
        exposed & grown(placed.bounds(), placed.isTile() ? VisualEffect::reach : PlacedObject::overhang);
    painter.save();
    painter.setOpacity(painter.opacity() * effect->opacity());
    const Animated animated = area.isEmpty() ? Animated()
                                             : drawWithEffect(painter, *effect, {layer.id, object.id},
                                                              shiftOf(layer.id), area, drawPlain);
    painter.restore();
    return animated;
}

std::vector<const MapObject*> MapRenderer::objectsIn(const Layer& layer, const QRectF& area)
{
    ObjectIndex& index = m_objectIndexes[layer.id];
    index.update(layer.objects, [this](const MapObject& object) { return place(object).bounds(); });
    std::vector<const MapObject*> objects;
    for (const qsizetype found : index.find(area, layer.drawsTopDown))
        objects.push_back(&layer.objects[found]);
    return objects;
}

Animated MapRenderer::drawObjects(QPainter& painter, const Layer& layer, const QColor& tint,
                                  const QRectF& exposed)
{
    Animated animated;
    const double unit = std::max(1.0, m_options.pixelRatio / painter.transform().m11());
    for (const MapObject* object : objectsIn(layer, grown(exposed, PlacedObject::overhang * unit))) {
        const Animated own = drawObject(painter, layer, *object, tint, exposed);
        animated.add(own.area, own.until);
    }
    return animated;
}

void MapRenderer::drawImage(QPainter& painter, const Layer& layer, const QColor& tint, const QRectF& exposed)
{
    const bool isEditor = m_options.style == RenderOptions::Style::Editor;
    const QImage image = m_pictures.tinted(m_pictures.image(layer.picture), tint);
    if (image.isNull()) {
        if (isEditor && !layer.picture.isNull())
            drawPlaceholder(painter, QRectF(QPointF(), layer.picture.size.expandedTo(m_map.tileSize * 2)));
        return;
    }
    QRectF area = image.rect();
    if (layer.repeatX)
        area = {exposed.x(), area.y(), exposed.width(), area.height()};
    if (layer.repeatY)
        area = {area.x(), exposed.y(), area.width(), exposed.height()};
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isEditor && painter.transform().m11() < 1);
    painter.fillRect(area & grown(exposed, 1), QBrush(image));
}

QRectF MapRenderer::frame() const
{
    return frameOf(m_map);
}

QRectF MapRenderer::wholeBounds()
{
    const CellRect used = m_map.usedArea();
    QRectF bounds = m_projection.bounds(used.isEmpty() ? CellRect::of(m_map.size) : used);
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        const LayerEffect effect = m_map.effectOn(layer.id);
        if (!effect.visible)
            return;
        QRectF own = m_tilePainter->boundsOf(layer.tiles) | QRectF(m_pictures.image(layer.picture).rect());
        for (const MapObject& object : layer.objects) {
            const PlacedObject placed = place(object);
            if (placed.object().visible && (!placed.isShape() || m_options.showsShapes))
                own |= grown(placed.outline(1).boundingRect(), placed.isShape() ? 2 : 0);
        }
        if (!own.isNull())
            bounds |= own.translated(effect.offset);
    });
    return {QPointF(std::floor(bounds.left()), std::floor(bounds.top())),
            QPointF(std::ceil(bounds.right()), std::ceil(bounds.bottom()))};
}

} // namespace tw
