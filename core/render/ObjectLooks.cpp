#include "core/render/ObjectLooks.h"

#include "core/map/PropertyResolver.h"
#include "core/render/VisualEffect.h"

namespace tw {
namespace {

bool hasOwnEffect(const MapObject& object)
{
    constexpr QLatin1String effect("effect");
    return std::ranges::any_of(object.properties, [&](const Property& property) {
        return property.name.size() == effect.size() &&
               property.name.compare(effect, Qt::CaseInsensitive) == 0;
    });
}

bool isShapedLike(const MapObject& a, const MapObject& b)
{
    // Texts are mostly the very same, and then need not be read.
    const auto isSame = [](const auto& x, const auto& y) {
        return x.size() == y.size() && (x.constData() == y.constData() || x == y);
    };
    const auto figuresOf = [](const MapObject& of) {
        return std::tie(of.gid, of.shape, of.size, of.rotation, of.opacity, of.visible, of.overrides);
    };
    return figuresOf(a) == figuresOf(b) && isSame(a.className, b.className) &&
           isSame(a.templatePath, b.templatePath) && isSame(a.points, b.points);
}

std::size_t hashOf(const MapObject& object)
{
    const std::array numbers{object.size.width(),
                             object.size.height(),
                             object.rotation,
                             object.opacity,
                             static_cast<double>(object.gid),
                             static_cast<double>(object.shape)};
    const std::size_t seed = qHashBits(object.points.constData(), object.points.size() * sizeof(QPointF),
                                       qHashBits(numbers.data(), sizeof numbers));
    return qHashMulti(seed, object.className, object.templatePath);
}

/// From afar, objects of many sizes cover the same pixels, and can share a sprite.
MapObject toWholePixels(MapObject object, double scale)
{
    const auto round = [scale](double length) { return std::round(length * scale) / scale; };
    const auto side = [&](double length) {
        return length == 0 ? 0 : std::copysign(std::max(std::abs(round(length)), 1 / scale), length);
    };
    object.size = {side(object.size.width()), side(object.size.height())};
    for (QPointF& point : object.points)
        point = {round(point.x()), round(point.y())};
    const double pixels =
        scale * std::max({object.size.width(), object.size.height(), object.points.boundingRect().width(),
                          object.points.boundingRect().height()});
    const double step = pixels == 0 || pixels > 32 ? 1 : pixels > 8 ? 3 : 15;
    object.rotation = std::round(object.rotation / step) * step;
    return object;
}

} // namespace

bool ObjectLooks::stillLooksLike(const MapObject& object, const MapObject& former, const ObjectLook& look)
{
    return object.properties.constData() == former.properties.constData() && isShapedLike(object, look.model);
}

const ObjectLook& ObjectLooks::of(const MapObject& object)
{
    const std::size_t hash = hashOf(object);
    for (auto [known, end] = m_looks.equal_range(hash); known != end; ++known)
        if (isShapedLike(object, known->second.model) &&
            hasOwnEffect(object) == !known->second.model.properties.isEmpty())
            return known->second;

    ObjectLook& look = m_looks.emplace(hash, ObjectLook())->second;
    look.model = object;
    look.model.position = {};
    look.model.properties = hasOwnEffect(object) ? Properties{{QStringLiteral("effect")}} : Properties();
    const PlacedObject placed(m_map, m_projection, look.model, m_pictures);
    const QPointF origin = m_projection.objectTransform().map(QPointF());
    look.bounds = placed.bounds().translated(-origin);
    look.isShape = placed.isShape();
    look.isPoint = look.isShape && placed.object().shape == Shape::Point;
    look.extent = look.isPoint ? placed.outline(1).boundingRect().translated(-origin) : look.bounds;
    look.isVisible = placed.object().visible;
    look.isStill = (placed.isTile() || look.isShape) && look.model.properties.isEmpty() &&
                   m_map.tileOf(object).frames().isEmpty() &&
                   !VisualEffect::of(inheritedProperties(m_map, object));
    return look;
}

void ObjectLooks::setStyle(const SpriteStyle& style)
{
    if (std::exchange(m_style, style) != style)
        dropSprites();
}

void ObjectLooks::dropSprites()
{
    ++m_generation;
    if (std::exchange(m_spriteBytes, 0) > 0)
        for (auto& [hash, look] : m_looks)
            look.drawn = {};
}

const Sprite* ObjectLooks::makeSprite(const ObjectLook& look, const Draw& draw)
{
    constexpr qsizetype mostBytes = 32 << 20;
    constexpr double largestSide = 96;
    if (m_spriteBytes > mostBytes)
        dropSprites();
    const double scale = m_style.scale;
    look.drawn = {m_generation, nullptr};
    if (std::max(look.bounds.width(), look.bounds.height()) * scale > largestSide)
        return nullptr;
    const ObjectLook& like = scale < 1 ? of(toWholePixels(look.model, scale)) : look;
    if (&like == &look || like.drawn.generation != m_generation) {
        const PlacedObject placed(m_map, m_projection, like.model, m_pictures);
        const double margin = (like.isPoint ? PlacedObject::overhang : 7) * m_style.pixelRatio;
        const QRect area = QRectF(like.bounds.topLeft() * scale, like.bounds.size() * scale)
                               .adjusted(-margin, -margin, margin, margin)
                               .toAlignedRect();
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0U);
        QPainter painter(&image);
        painter.translate(-area.topLeft());
        painter.scale(scale, scale);
        painter.translate(-m_projection.objectTransform().map(QPointF()));
        draw(painter, placed);
        painter.end();
        like.drawn = {m_generation, std::make_shared<Sprite>(image, area.topLeft())};
        m_spriteBytes += 1 + like.drawn.sprite->bytes();
    }
    look.drawn = like.drawn;
    return look.drawn.sprite.get();
}

} // namespace tw
