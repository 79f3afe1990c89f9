#include "core/analysis/visibility/LightPicture.h"

#include "core/analysis/visibility/Sampling.h"
#include "core/base/Text.h"

#include <QJsonArray>

namespace tw {
namespace {

/// From 1 at the light to 0 at its radius.
double strengthAt(double share)
{
    return 1 - share * share;
}

QColor dimmed(const QColor& color, double strength)
{
    const auto factor = static_cast<float>(strength) * color.alphaF();
    return QColor::fromRgbF(color.redF() * factor, color.greenF() * factor, color.blueF() * factor);
}

void drawSmooth(QPainter& painter, const Light& light, double radius, const QPainterPath& shape)
{
    constexpr int stops = 8;
    QRadialGradient gradient(toQt(light.point), radius);
    for (int i = 0; i <= stops; ++i)
        gradient.setColorAt(1.0 * i / stops, dimmed(light.color, strengthAt(1.0 * i / stops)));
    painter.fillPath(shape, gradient);
}

/// Rings of ever thinner masks, whose dots are the map's own pixels.
void drawRetro(QPainter& painter, const Light& light, double radius, const QPainterPath& shape,
               const QTransform& pictureToCells)
{
    constexpr int rings = 6;
    painter.setClipPath(shape);
    for (int ring = 0; ring < rings; ++ring) {
        QImage mask(4, 4, QImage::Format_RGB32);
        for (int i = 0; i < 16; ++i)
            mask.setPixelColor(
                i % 4, i / 4,
                dimmed(light.color, strengthAt((ring + 0.5) / rings) > ditherAt(i % 4, i / 4) ? 1 : 0));
        QBrush brush(mask);
        brush.setTransform(pictureToCells);
        QPainterPath band;
        for (const int edge : {ring, ring + 1})
            band.addEllipse(toQt(light.point), radius * edge / rings, radius * edge / rings);
        painter.fillPath(band, brush);
    }
}

} // namespace

QImage lightMapOf(const Visibility& visibility, const QTransform& toImage, QSize size, Falloff falloff)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(dimmed(Qt::white, visibility.ambient()));
    const CellSpace& space = visibility.meaningGrid().space();
    const CellRect shown = space.cellsAround(toImage.inverted().mapRect(QRectF(image.rect())));
    const CellRect whole = visibility.meaningGrid().area();
    QPainter painter(&image);
    painter.setTransform(toImage);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (const auto& litArea : visibility.litAreas()) {
        if (litArea->bounds.intersected(shown).isEmpty() || litArea->region.polygon.empty())
            continue;
        QPolygonF polygon;
        std::ranges::transform(litArea->region.polygon, std::back_inserter(polygon),
                               [](sight::Point point) { return toQt(point); });
        QPainterPath shape;
        shape.addPolygon(polygon);
        const double radius = litArea->light.radius == sight::unlimited ? 2.0 * (whole.width + whole.height)
                                                                        : litArea->light.radius;
        if (falloff == Falloff::Smooth)
            drawSmooth(painter, litArea->light, radius, shape);
        else
            drawRetro(painter, litArea->light, radius, shape, space.toCells());
    }
    return image;
}

Result<QImage> wholeLightMapOf(const Visibility& visibility, Falloff falloff)
{
    const CellSpace space(visibility.meaningGrid().map());
    const QRectF frame = space.projection().bounds(visibility.meaningGrid().area());
    // QPainter reaches no further than this; light is smooth enough to be scaled up again.
    const double scale = std::min(1.0, 16'000 / std::max(frame.width(), frame.height()));
    const QTransform toImage = space.toPicture() * QTransform::fromTranslate(-frame.x(), -frame.y()) *
                               QTransform::fromScale(scale, scale);
    const QImage image =
        lightMapOf(visibility, toImage, (frame.size() * scale).toSize().expandedTo({1, 1}), falloff);
    return image.isNull()
               ? Result<QImage>(Problem{{}, Tr::tr("there is not enough memory for the light map")})
               : image;
}

void drawLight(QPainter& painter, const Visibility& visibility, CellRect area, Falloff falloff)
{
    const QTransform toDevice = painter.transform();
    const CellSpace& space = visibility.meaningGrid().space();
    area = area.intersected(visibility.meaningGrid().area());
    const QPolygonF cells =
        toDevice.map(space.isSquare() ? QPolygonF(toQt(area))
                                      : space.toCells().map(QPolygonF(space.projection().bounds(area))));
    const QRect pixels = (cells.boundingRect() & QRectF(painter.window())).toAlignedRect();
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toImage =
        toDevice * QTransform::fromTranslate(-pixels.x(), -pixels.y()) * QTransform::fromScale(ratio, ratio);
    QBrush light(lightMapOf(visibility, toImage, pixels.size() * ratio, falloff));
    light.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio) *
                       QTransform::fromTranslate(pixels.x(), pixels.y()));
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawPolygon(cells);
    painter.restore();
}

QJsonObject lightsAsJson(const Visibility& visibility)
{
    QJsonArray lights;
    for (const auto& litArea : visibility.litAreas()) {
        QJsonArray polygon;
        for (const sight::Point point : litArea->region.polygon)
            polygon.append(QJsonArray{point.x, point.y});
        const Light& light = litArea->light;
        lights.append(QJsonObject{{"id", light.id},
                                  {"point", QJsonArray{light.point.x, light.point.y}},
                                  {"color", colorText(light.color)},
                                  {"polygon", polygon},
                                  {"area", litArea->region.area}});
    }
    const QJsonValue first = lights.isEmpty() ? QJsonValue() : lights.at(0);
    return {{"polygon", first["polygon"].toArray()}, {"area", first["area"].toDouble()}, {"lights", lights}};
}

void drawStealth(QPainter& painter, const Visibility& visibility, CellRect area)
{
    const Sampling sampling(painter, visibility.meaningGrid().space(),
                            area.intersected(visibility.meaningGrid().area()));
    const int width = sampling.size.width();
    if (sampling.size.isEmpty())
        return;
    const QImage light = lightMapOf(visibility, sampling.toSamples(), sampling.size, Falloff::Smooth);
    std::vector<int> guards(static_cast<std::size_t>(width) * sampling.size.height());
    for (const auto& each : visibility.sights())
        each->visible.forEachSet(each->viewer.isGuard ? sampling.area : CellRect(), [&](Cell cell) {
            if (const Cell at = cell - sampling.area.origin();
                at.x % sampling.step == 0 && at.y % sampling.step == 0)
                ++guards[at.y / sampling.step * width + at.x / sampling.step];
        });
    const auto isOpen = [&](Cell sample) {
        return !visibility.meaningGrid().blocksMove().isSolid(sampling.cellOf(sample));
    };
    sampling.draw(painter, [&](Cell sample) {
        const int lit = QColor(light.pixel(sample.x, sample.y)).value();
        const int count = guards[sample.y * width + sample.x];
        return !isOpen(sample) ? qRgba(10, 12, 22, 170)
               : count > 0     ? qRgba(255, 40, 50, std::min(230, 70 + 25 * count + lit / 3))
               : lit >= 170    ? qRgba(255, 214, 70, lit * 2 / 3)
                               : qRgba(0, 110, 110, 150);
    });
    if (pixelsPerCell(painter) < 14)
        return;
    const QTransform toDevice = painter.transform();
    painter.save();
    painter.resetTransform();
    painter.setPen(Qt::white);
    for (int i = 0; i < std::ssize(guards); ++i)
        if (const Cell sample{i % width, i / width}; guards[i] > 0 && isOpen(sample))
            painter.drawText(toDevice.map(sampling.space.outlineOf(sampling.cellOf(sample))).boundingRect(),
                             Qt::AlignCenter, toText(guards[i]));
    painter.restore();
}

} // namespace tw
