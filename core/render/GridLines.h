/// The lines between cells, and the outline of a set of cells, in every orientation.
#pragma once

#include "core/base/CellRegion.h"
#include "core/map/Projection.h"

#include <QPainterPath>

class QPainter;

namespace tw {

/// The ground that the cells of `area` cover. The jagged rim of a staggered map is left straight.
QPolygonF groundOf(const Projection& projection, CellRect area);

/// Draws the lines of `area` that touch `exposed`, fading them out as the cells get small.
void drawGridLines(QPainter& painter, const Projection& projection, CellRect area, const QRectF& exposed);

/// Fills the cells of `region` that touch `exposed`, and draws a line around them.
void drawRegion(QPainter& painter, const Projection& projection, const CellRegion& region,
                const QRectF& exposed, const QColor& fill, const QColor& line);

} // namespace tw
