/// Lines and dots that keep their size on the screen, for a painter that works in cells.
#pragma once

#include "core/analysis/visibility/Sampling.h"

namespace tw {

inline QPen screenPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

inline void drawDot(QPainter& painter, sight::Point point, const QColor& color, double width)
{
    const double radius = width / 2 / pixelsPerCell(painter);
    painter.setPen(screenPen(QColor(0, 0, 0, 200), 1.5));
    painter.setBrush(color);
    painter.drawEllipse(toQt(point), radius, radius);
    painter.setBrush(Qt::NoBrush);
}

inline void drawTrack(QPainter& painter, const QPolygonF& points, const QColor& color)
{
    for (const QPen& pen : {screenPen(QColor(0, 0, 0, 170), 5.5), screenPen(color, 3)}) {
        painter.setPen(pen);
        painter.drawPolyline(points);
    }
}

} // namespace tw
