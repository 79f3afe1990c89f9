#include "core/analysis/visibility/Sampling.h"

namespace tw {

QTransform Sampling::toSamples() const
{
    const QRectF frame = space.isSquare() ? toQt(area) : space.projection().bounds(area);
    return (space.isSquare() ? QTransform() : space.toPicture()) *
           QTransform::fromTranslate(-frame.x(), -frame.y()) *
           QTransform::fromScale(size.width() / frame.width(), size.height() / frame.height());
}

void Sampling::drawSamples(QPainter& painter, const QImage& image) const
{
    if (space.isSquare()) {
        painter.drawImage(toQt(area), image);
        return;
    }
    painter.save();
    constexpr double smallestWithAShape = 6;
    if (pixelsPerCell(painter) < smallestWithAShape) {
        painter.setTransform(space.toCells(), true);
        painter.drawImage(space.projection().bounds(area), image);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (int i = 0; i < size.width() * size.height(); ++i) {
            const Cell sample{i % size.width(), i / size.width()};
            if (const QRgb color = image.pixel(sample.x, sample.y); qAlpha(color) > 0) {
                painter.setBrush(QColor::fromRgba(color));
                painter.drawConvexPolygon(space.outlineOf(cellOf(sample)));
            }
        }
    }
    painter.restore();
}

} // namespace tw
