#include "core/render/GridLines.h"

#include <QPainter>

#include <cmath>

namespace tw {
namespace {

/// On a map that is not staggered, the corner where a cell's outline begins.
QPointF cornerOf(const Projection& projection, int x, int y)
{
    return projection.outline({x, y}).first();
}

double cellPixels(const QPainter& painter, const Projection& projection)
{
    const QSize tile = projection.grid().tileSize;
    return std::min(tile.width(), tile.height()) * painter.transform().m11();
}

QPen hairline(const QColor& color)
{
    QPen pen(color, 1);
    pen.setCosmetic(true);
    return pen;
}

/// The edges of the cell's outline that have a cell outside `region` on their other side.
void addRim(const Projection& projection, const CellRegion& region, Cell cell, QList<QLineF>& rim)
{
    const QPolygonF outline = projection.outline(cell);
    const QPointF centre = projection.centre(cell);
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QLineF edge(outline[i], outline[(i + 1) % outline.size()]);
        if (!region.contains(projection.cellAt(2 * edge.center() - centre)))
            rim.append(edge);
    }
}

} // namespace

QPolygonF groundOf(const Projection& projection, CellRect area)
{
    if (projection.grid().isStaggered())
        return projection.bounds(area);
    return QPolygonF({cornerOf(projection, area.x, area.y), cornerOf(projection, area.right(), area.y),
                      cornerOf(projection, area.right(), area.bottom()),
                      cornerOf(projection, area.x, area.bottom())});
}

void drawGridLines(QPainter& painter, const Projection& projection, CellRect area, const QRectF& exposed)
{
    const double strength = std::clamp((cellPixels(painter, projection) - 6) / 14, 0.0, 1.0);
    area = area.intersected(projection.cellsAround(exposed).grown(1));
    if (strength == 0 || area.isEmpty())
        return;
    const bool isStaggered = projection.grid().isStaggered();
    painter.save();
    // Outlines share their edges, which are so drawn twice.
    painter.setPen(hairline(QColor(110, 120, 140, static_cast<int>(strength * (isStaggered ? 60 : 80)))));
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, projection.grid().orientation != Orientation::Orthogonal);
    if (isStaggered) {
        projection.forEachInDrawOrder(exposed, area,
                                      [&](Cell cell) { painter.drawPolygon(projection.outline(cell)); });
    } else {
        for (int x = area.x; x <= area.right(); ++x)
            painter.drawLine(cornerOf(projection, x, area.y), cornerOf(projection, x, area.bottom()));
        for (int y = area.y; y <= area.bottom(); ++y)
            painter.drawLine(cornerOf(projection, area.x, y), cornerOf(projection, area.right(), y));
    }
    painter.restore();
}

void drawRegion(QPainter& painter, const Projection& projection, const CellRegion& region,
                const QRectF& exposed, const QColor& fill, const QColor& line)
{
    const CellRegion shown = region.intersected(projection.cellsAround(exposed).grown(1));
    const double pixels = cellPixels(painter, projection);
    const bool showsCells = projection.grid().isStaggered() && pixels >= 6;
    // Rows that are thinner than a pixel are drawn several at a time.
    const int rowStep = std::max(1, static_cast<int>(1 / pixels));
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.setRenderHint(QPainter::Antialiasing, false);
    QList<QLineF> rim;
    if (showsCells) {
        shown.forEachCell([&](Cell cell) {
            painter.drawConvexPolygon(projection.outline(cell));
            addRim(projection, region, cell, rim);
        });
    } else {
        const int firstRow = shown.isEmpty() ? 0 : shown.runs().front().y;
        for (const CellRegion::Run run : shown.runs())
            if ((run.y - firstRow) % rowStep == 0)
                painter.drawConvexPolygon(
                    groundOf(projection, {run.left, run.y, run.right - run.left, rowStep}));
    }
    if (!projection.grid().isStaggered() && pixels >= 2) {
        for (const CellRegion::Run run : shown.runs())
            for (const int x : {run.left, run.right})
                rim.append({cornerOf(projection, x, run.y), cornerOf(projection, x, run.y + 1)});
        for (const int side : {0, 1}) {
            const CellRegion open = shown.subtracted(shown.translated({0, side == 0 ? 1 : -1}));
            for (const CellRegion::Run run : open.runs())
                rim.append({cornerOf(projection, run.left, run.y + side),
                            cornerOf(projection, run.right, run.y + side)});
        }
    }
    painter.setPen(hairline(line));
    painter.setRenderHint(QPainter::Antialiasing, projection.grid().orientation != Orientation::Orthogonal);
    painter.drawLines(rim);
    painter.restore();
}

} // namespace tw
