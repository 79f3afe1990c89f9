#include "core/render/PlacedObject.h"

#include <QPainter>
#include <QTextOption>

#include <cmath>

namespace tw {
namespace {

constexpr double lineWidth = 2;
constexpr double pinRadius = 10;

/// A map pin with its tip at the origin.
QPainterPath pin()
{
    constexpr double sweep = 235;
    constexpr double start = 90 - sweep / 2;
    const QRectF head(-pinRadius, -3 * pinRadius, 2 * pinRadius, 2 * pinRadius);
    QPainterPath path;
    path.arcMoveTo(head, start);
    path.arcTo(head, start, sweep);
    path.lineTo(0, 0);
    path.closeSubpath();
    return path;
}

Qt::Alignment alignmentOf(const ObjectText& text)
{
    const QString& across = text.horizontalAlignment;
    const QString& down = text.verticalAlignment;
    return (across == "center"    ? Qt::AlignHCenter
            : across == "right"   ? Qt::AlignRight
            : across == "justify" ? Qt::AlignJustify
                                  : Qt::AlignLeft) |
           (down == "center"   ? Qt::AlignVCenter
            : down == "bottom" ? Qt::AlignBottom
                               : Qt::AlignTop);
}

} // namespace

QPointF anchorOfTileObject(const TileRef& tile, Orientation orientation)
{
    const QString alignment =
        tile.owner && tile.owner->tileset ? tile.owner->tileset->objectAlignment : QString();
    QPointF anchor(0.5, 0.5);
    if (alignment.endsWith("left"))
        anchor.setX(0);
    if (alignment.endsWith("right"))
        anchor.setX(1);
    if (alignment.startsWith("top"))
        anchor.setY(0);
    if (alignment.startsWith("bottom"))
        anchor.setY(1);
    if (anchor == QPointF(0.5, 0.5) && alignment != "center")
        return {orientation == Orientation::Isometric ? 0.5 : 0, 1};
    return anchor;
}

QColor editorColorOf(const CustomTypes& types, const MapObject& object, const Layer& layer)
{
    if (const CustomType* type = findType(types, object.className); type && type->color().isValid())
        return type->color();
    if (layer.objectColor.isValid())
        return layer.objectColor;
    if (object.className.isEmpty())
        return {0xD8, 0xDE, 0xE9};
    if (object.className == "start" || object.className == "exit")
        return object.className == "start" ? QColor(0x4A, 0xE0, 0x8A) : QColor(0xFF, 0x7A, 0x6B);
    return QColor::fromHsl(qChecksum(object.className.toUtf8()) % 360, 220, 175);
}

PlacedObject::PlacedObject(const Map& map, const Projection& projection, const MapObject& object,
                           PictureCache& pictures)
    : m_projection(projection), m_pictures(pictures), m_types(map.types), m_object(map.effective(object)),
      m_tile(map.tileOf(object)), m_origin(projection.objectTransform().map(object.position))
{
    m_rotation.translate(m_origin.x(), m_origin.y())
        .rotate(m_object.rotation)
        .translate(-m_origin.x(), -m_origin.y());
    // Old files leave out the size of a tile object.
    if (isTile() && (m_object.size.width() == 0 || m_object.size.height() == 0)) {
        const TileArt art = TileArt::of(m_tile, pictures);
        const QSizeF own = art.isMissing() ? map.tileSize : art.part.size();
        m_object.size = {m_object.size.width() != 0 ? m_object.size.width() : own.width(),
                         m_object.size.height() != 0 ? m_object.size.height() : own.height()};
    }
}

QRectF PlacedObject::tileBox() const
{
    const QPointF anchor = anchorOfTileObject(m_tile, m_projection.grid().orientation);
    return {m_origin - QPointF(anchor.x() * m_object.size.width(), anchor.y() * m_object.size.height()),
            m_object.size};
}

QRectF PlacedObject::flatBox() const
{
    const QRectF box(m_object.position, m_object.size);
    return box.isNull() ? box.adjusted(-10, -10, 10, 10) : box;
}

QPainterPath PlacedObject::unrotatedOutline(double unit) const
{
    QPainterPath path;
    if (isTile()) {
        const TileArt art = TileArt::of(m_tile, m_pictures);
        path.addRect(art.isMissing() ? tileBox()
                                     : art.placement(tileBox(), m_tile.flips, m_projection.grid().orientation)
                                           .mapRect(QRectF(QPointF(), art.part.size())));
        return path;
    }
    const QRectF box = flatBox();
    switch (m_object.shape) {
    case Shape::Text: path.addRect(QRectF(m_origin, m_object.size)); return path;
    case Shape::Point: return QTransform::fromScale(unit, unit).map(pin()).translated(m_origin);
    case Shape::Rectangle: path.addRect(box); break;
    case Shape::Ellipse: path.addEllipse(box); break;
    case Shape::Capsule: {
        const double radius = std::min(std::abs(box.width()), std::abs(box.height())) / 2;
        path.addRoundedRect(box, radius, radius);
        break;
    }
    case Shape::Polygon:
    case Shape::Polyline:
        path.addPolygon(m_object.points.translated(m_object.position));
        if (m_object.shape == Shape::Polygon)
            path.closeSubpath();
    }
    return m_projection.objectTransform().map(path);
}

QPainterPath PlacedObject::outline(double unit) const
{
    return m_rotation.map(unrotatedOutline(unit));
}

QRectF PlacedObject::ownBox() const
{
    if (!isShape())
        return isTile() ? tileBox() : QRectF(m_origin, m_object.size);
    return m_object.points.isEmpty() ? QRectF(m_object.position, m_object.size)
                                     : m_object.points.boundingRect().translated(m_object.position);
}

QRectF PlacedObject::bounds() const
{
    // Never empty, or Qt's rectangles would not intersect or unite with it.
    const QRectF speck(m_origin, QSizeF(0.01, 0.01));
    const QRectF box = outline(0).boundingRect();
    return box.isNull() ? speck : box.united(QRectF(box.topLeft(), speck.size()));
}

bool PlacedObject::isHitBy(QPointF point, double unit) const
{
    if (!bounds()
             .adjusted(-overhang * unit, -overhang * unit, overhang * unit, overhang * unit)
             .contains(point))
        return false;
    const QPainterPath path = outline(unit);
    if ((isTile() || m_object.shape != Shape::Polyline) && path.contains(point))
        return true;
    QPainterPathStroker stroker;
    stroker.setWidth(10 * unit);
    return stroker.createStroke(path).contains(point);
}

Animated PlacedObject::draw(QPainter& painter, const Layer& layer, const QColor& tint,
                            const RenderOptions& options) const
{
    Animated animated;
    const bool isRasterizer = options.style == RenderOptions::Style::Rasterizer;
    painter.save();
    painter.setOpacity(painter.opacity() * m_object.opacity);
    const double scale = painter.transform().m11();
    painter.setTransform(m_rotation, true);
    if (isTile()) {
        TileRef shown = m_tile;
        if (const auto frame = options.time ? animationAt(m_tile.frames(), *options.time) : std::nullopt) {
            shown.id = frame->tileId;
            animated.add(bounds(), frame->until);
        }
        TileArt art = TileArt::of(shown, m_pictures, isRasterizer);
        art.image = m_pictures.tinted(art.image, tint);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isRasterizer && scale < 1);
        if (art.isMissing())
            drawPlaceholder(painter, tileBox());
        else
            art.draw(painter, art.placement(tileBox(), shown.flips, m_projection.grid().orientation));
    } else if (m_object.shape == Shape::Text) {
        drawText(painter);
    } else if (isRasterizer) {
        drawShape(painter, layer.objectColor.isValid() ? layer.objectColor : QColor(Qt::gray), options);
    } else {
        drawShape(painter, editorColorOf(m_types, m_object, layer), options);
    }
    painter.restore();
    return animated;
}

void PlacedObject::drawText(QPainter& painter) const
{
    const ObjectText& text = m_object.text;
    QFont font(text.fontFamily);
    font.setPixelSize(text.pixelSize > 0 ? text.pixelSize : 16);
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    font.setStrikeOut(text.strikeOut);
    font.setKerning(text.kerning);
    QTextOption layout(alignmentOf(text));
    layout.setWrapMode(text.wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(text.color);
    // Tiled aligns a block of whole lines, which Qt 6 no longer rounds up by itself.
    QRectF box(QPointF(), m_object.size);
    const double height = painter.boundingRect(box, text.text, layout).height();
    if (!layout.alignment().testFlag(Qt::AlignTop))
        box.setHeight(box.height() - (std::ceil(height) - height));
    painter.translate(m_origin);
    painter.drawText(box, text.text, layout);
}

void PlacedObject::drawShape(QPainter& painter, const QColor& color, const RenderOptions& options) const
{
    const bool isRasterizer = options.style == RenderOptions::Style::Rasterizer;
    const double unit =
        isRasterizer ? 1 : options.pixelRatio / std::sqrt(std::abs(painter.transform().determinant()));
    const bool isProjected = !m_projection.objectTransform().isIdentity() && m_object.shape != Shape::Point;
    const QPainterPath path = unrotatedOutline(unit);
    const bool hasPoints = m_object.shape == Shape::Polygon || m_object.shape == Shape::Polyline;
    if (isRasterizer && isProjected && !hasPoints && m_object.size.isNull())
        return;
    QColor fill = color;
    fill.setAlpha(!isRasterizer && m_object.shape == Shape::Point ? 130 : 50);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool isShadow : {true, false}) {
        // On an isometric map tmxrasterizer lifts the line off its shadow, not the other way round.
        const QPointF shift = isProjected && isRasterizer ? QPointF(0, isShadow ? 0 : -2)
                                                          : QPointF(1, 1) * (isShadow ? unit : 0);
        QPen pen(!isShadow ? color : QColor(0, 0, 0, isRasterizer ? 255 : 150),
                 lineWidth * options.pixelRatio, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        if (isProjected && m_object.shape == Shape::Ellipse && isRasterizer)
            painter.drawPolygon(m_projection.objectTransform().map(QPolygonF(flatBox())).translated(shift));
        if (!isShadow && m_object.shape != Shape::Polyline)
            painter.setBrush(fill);
        painter.drawPath(path.translated(shift));
        if (m_object.shape == Shape::Point && !isShadow) {
            painter.setBrush(color);
            painter.drawEllipse(m_origin - QPointF(0, 2 * pinRadius * unit), pinRadius / 3 * unit,
                                pinRadius / 3 * unit);
        }
        if (hasPoints && !m_object.points.isEmpty()) {
            pen.setWidthF(pen.widthF() * 4);
            painter.setPen(pen);
            painter.drawPoint(
                m_projection.objectTransform().map(m_object.position + m_object.points.first()) + shift);
        }
    }
}

} // namespace tw
