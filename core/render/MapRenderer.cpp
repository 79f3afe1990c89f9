#include "core/render/MapRenderer.h"

#include "core/map/MapFrame.h"
#include "core/map/PropertyResolver.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QtMath>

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

QPoint nearestPixel(QPointF point, const QTransform& toDevice)
{
    constexpr double half = 0.5 + 1e-6;
    return {qFloor(point.x() * toDevice.m11() + toDevice.dx() + half),
            qFloor(point.y() * toDevice.m22() + toDevice.dy() + half)};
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
                              m_map.tilesets == map.tilesets && m_map.templates == map.templates &&
                              m_map.types == map.types;
    m_map = map;
    if (!looksTheSame) {
        m_projection = Projection(map);
        forgetPictures();
        return;
    }
    std::erase_if(m_objectIndexes,
                  [this](const auto& entry) { return !std::as_const(m_map).layer(entry.first); });
    tellLayers();
}

void MapRenderer::tellLayers()
{
    std::vector<TileGrid> layers;
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) { layers.push_back(layer.tiles); });
    m_tilePainter->setLayers(std::move(layers));
}

void MapRenderer::forgetPictures()
{
    m_tilePainter = std::make_unique<TilePainter>(m_map, m_map.tilesets, m_pictures, m_options.style);
    m_objectIndexes.clear();
    tellLayers();
}

void MapRenderer::forgetPixels()
{
    m_tilePainter->forgetPixels();
    for (auto& [layer, index] : m_objectIndexes)
        index.looks().dropSprites();
}

Animated MapRenderer::draw(QPainter& painter, const QRectF& exposed, std::span<const Layer> layers)
{
    LayerEffect outermost;
    outermost.opacity = painter.opacity();
    return drawLayers(painter, layers, outermost, exposed);
}

Animated MapRenderer::drawLayers(QPainter& painter, std::span<const Layer> layers, const LayerEffect& around,
                                 const QRectF& exposed)
{
    Pass pass{painter, exposed};
    for (const Layer& layer : layers)
        drawLayer(pass, layer, around);
    drawStack(pass);
    return pass.animated;
}

void MapRenderer::drawStack(Pass& pass)
{
    if (pass.stack.empty())
        return;
    pass.painter.save();
    pass.painter.translate(pass.stackShift);
    pass.painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    const Animated own = m_tilePainter->draw(pass.painter, pass.stack,
                                             pass.exposed.translated(-pass.stackShift), m_options.time);
    pass.painter.restore();
    pass.animated.add(own.area.translated(pass.stackShift), own.until);
    pass.stack.clear();
}

void MapRenderer::drawLayer(Pass& pass, const Layer& layer, const LayerEffect& around)
{
    LayerEffect whole = around.combinedWith(layer);
    if (!whole.visible)
        return;
    const std::optional<VisualEffect> effect =
        m_options.showsEffects ? VisualEffect::of(resolvedProperties(m_map, layer)) : std::nullopt;
    whole.opacity *= effect ? effect->opacity() : 1;
    const bool isGroup = layer.kind == LayerKind::Group;
    if (m_options.darkened.contains(layer.id))
        whole.tint = whole.tint.darker(250);
    if (m_options.faded.contains(layer.id))
        whole.opacity *= 0.25;
    const QPointF shift = isGroup ? QPointF() : layerShift(m_map, whole, m_options.viewCentre);
    const QPainter::CompositionMode mode = compositionFor(whole.blendMode);
    if (!effect && layer.kind != LayerKind::Image && layer.tiles.isEmpty() && layer.objects.isEmpty()) {
        for (const Layer& child : layer.children)
            drawLayer(pass, child, whole);
        return;
    }
    const bool joinsStack =
        !effect && layer.kind == LayerKind::Tiles && mode == QPainter::CompositionMode_SourceOver;
    if (!joinsStack || shift != pass.stackShift)
        drawStack(pass);
    if (joinsStack) {
        pass.stack.push_back({&layer.tiles, whole.tint.rgba(), std::clamp(whole.opacity, 0.0, 1.0)});
        pass.stackShift = shift;
        return;
    }

    const auto drawPlain = [&](QPainter& into, const QRectF& area) {
        const StackedTiles tiles{&layer.tiles, whole.tint.rgba(), into.opacity()};
        Animated own;
        if (isGroup)
            own = drawLayers(into, layer.children, whole, area);
        else if (layer.kind == LayerKind::Tiles)
            own = m_tilePainter->draw(into, {&tiles, 1}, area, m_options.time);
        else if (layer.kind == LayerKind::Objects)
            own = drawObjects(into, layer, whole.tint, area);
        else
            drawImage(into, layer, whole.tint, area);
        return own;
    };
    QPainter& painter = pass.painter;
    painter.save();
    painter.translate(shift);
    painter.setOpacity(isGroup ? 1 : whole.opacity);
    painter.setCompositionMode(mode);
    const QRectF local = pass.exposed.translated(-shift);
    const Animated own = effect ? drawWithEffect(painter, *effect, {layer.id, 0}, shift, local, drawPlain)
                                : drawPlain(painter, local);
    painter.restore();
    pass.animated.add(own.area.translated(shift), own.until);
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
    const QRect used = visiblePartOf(plain);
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

ObjectIndex& MapRenderer::indexOf(const Layer& layer)
{
    ObjectIndex& index = m_objectIndexes.try_emplace(layer.id, m_map, m_projection, m_pictures).first->second;
    index.update(layer.objects);
    return index;
}

std::vector<const ObjectIndex::Entry*> MapRenderer::objectsIn(const Layer& layer, const QRectF& area,
                                                              double unit, bool needsOrder)
{
    using Order = ObjectIndex::Order;
    const Order order = layer.drawsTopDown ? Order::TopDown : Order::AsListed;
    // A text may run out of its box, and an effect moves pixels.
    const double lineReach = std::max(8 * unit, PlacedObject::overhang);
    return indexOf(layer).find(grown(area, lineReach), needsOrder ? order : Order::Any,
                               std::max(0.0, PlacedObject::overhang * unit - lineReach));
}

QRectF MapRenderer::boundsOf(const Layer& layer, const QSet<ObjectId>& objects)
{
    const std::vector<qsizetype> places = layer.objects.placesOf(objects);
    return places.empty() ? QRectF() : indexOf(layer).boundsOf(places).translated(shiftOf(layer.id));
}

void MapRenderer::drawOver(QPainter& painter, const Layer& layer,
                           std::span<const ObjectIndex::Entry* const> objects, const QColor& color,
                           const ObjectLooks::Draw& draw)
{
    const QTransform toDevice = painter.transform();
    Blitter blitter(painter);
    ObjectLooks& looks = indexOf(layer).looks();
    looks.setStyle({toDevice.m11(), m_options.pixelRatio, color.rgba()});
    for (const ObjectIndex::Entry* entry : objects) {
        if (const Sprite* sprite = blitter.isDirect() ? looks.spriteOf(*entry->look, draw) : nullptr)
            blitter.draw(*sprite, nearestPixel(entry->origin, toDevice), 1);
        else
            draw(painter, place(*entry->object));
    }
}

Animated MapRenderer::drawObjects(QPainter& painter, const Layer& layer, const QColor& tint,
                                  const QRectF& exposed)
{
    const QTransform toDevice = painter.transform();
    const double opacity = painter.opacity();
    Blitter blitter(painter);
    const bool usesSprites = blitter.isDirect() && m_options.style == RenderOptions::Style::Editor;
    ObjectLooks& looks = indexOf(layer).looks();
    looks.setStyle({toDevice.m11(), m_options.pixelRatio, tint.rgba(), layer.objectColor});
    const ObjectLooks::Draw drawOnce = [&](QPainter& into, const PlacedObject& placed) {
        placed.draw(into, layer, tint, m_options);
    };

    Animated animated;
    const double unit = std::max(1.0, m_options.pixelRatio / toDevice.m11());
    for (const ObjectIndex::Entry* entry : objectsIn(layer, exposed, unit)) {
        const ObjectLook& look = *entry->look;
        if (!look.isVisible || (look.isStill && look.isShape && !m_options.showsShapes))
            continue;
        if (const Sprite* sprite = usesSprites && look.isStill ? looks.spriteOf(look, drawOnce) : nullptr) {
            blitter.draw(*sprite, nearestPixel(entry->origin, toDevice), opacity);
        } else {
            const Animated own = drawObject(painter, layer, *entry->object, tint, exposed);
            animated.add(own.area, own.until);
        }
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
        indexOf(layer).forEach([&](const ObjectIndex::Entry& entry) {
            if (const ObjectLook& look = *entry.look;
                look.isVisible && (!look.isShape || m_options.showsShapes))
                own |= grown(look.extent.translated(entry.origin), look.isShape ? 2 : 0);
        });
        if (!own.isNull())
            bounds |= own.translated(effect.offset);
    });
    return {QPointF(std::floor(bounds.left()), std::floor(bounds.top())),
            QPointF(std::ceil(bounds.right()), std::ceil(bounds.bottom()))};
}

} // namespace tw
