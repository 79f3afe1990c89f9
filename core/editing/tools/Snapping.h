/// Where the pointer puts an object: on a whole pixel, or on the grid. Ctrl switches between the two.
#pragma once

#include "core/editing/tools/Tool.h"

#include <cmath>

namespace tw {

inline bool snaps(const MapEditor& editor, const Pointer& pointer)
{
    return editor.brush().options().snapsToGrid != pointer.holds(Qt::ControlModifier);
}

inline QPointF wholePixels(QPointF point)
{
    return {std::round(point.x()), std::round(point.y())};
}

/// To a thousandth, so that a file holds no traces of rounding.
inline double tidy(double number)
{
    return std::round(number * 1000) / 1000;
}

inline QPointF tidy(QPointF point)
{
    return {tidy(point.x()), tidy(point.y())};
}

inline QPointF offTheGrid(const MapEditor& editor, QPointF point)
{
    return editor.brush().options().snapsToPixels ? wholePixels(point) : tidy(point);
}

/// The middle of the cell under a point of the picture, or its nearest corner, in object coordinates.
inline QPointF snapped(const MapEditor& editor, QPointF point, bool toCentre)
{
    const Projection projection(editor.map());
    if (const int divisions = editor.brush().options().gridDivisions; divisions > 1) {
        const QSizeF step =
            QSizeF(editor.map().orientation == Orientation::Isometric ? editor.map().tileSize.height()
                                                                      : editor.map().tileSize.width(),
                   editor.map().tileSize.height()) /
            divisions;
        const QPointF exact = projection.toObject(point);
        return tidy({std::round(exact.x() / step.width()) * step.width(),
                     std::round(exact.y() / step.height()) * step.height()});
    }
    const Cell cell = projection.cellAt(point);
    const QPolygonF corners = toCentre ? QPolygonF({projection.centre(cell)}) : projection.outline(cell);
    const QPointF nearest =
        std::ranges::min(corners, {}, [&](QPointF corner) { return QLineF(corner, point).length(); });
    return wholePixels(projection.toObject(nearest) * 2) / 2;
}

/// In object coordinates, on the current layer.
inline QPointF objectPointOf(MapEditor& editor, const Pointer& pointer, bool toCentre = false)
{
    const Projection& projection = editor.geometry().projection();
    const QPointF point = pointOnLayer(editor, pointer);
    return snaps(editor, pointer) ? snapped(editor, point, toCentre)
                                  : offTheGrid(editor, projection.toObject(point));
}

} // namespace tw
