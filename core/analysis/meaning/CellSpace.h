/// Measures a map's picture in a plane where the centres of cells that touch are 1 apart. On orthogonal and
/// isometric maps, cell x,y is the unit square there.
#pragma once

#include "core/base/Limits.h"
#include "core/map/Projection.h"
#include "core/sight/Geometry.h"
#include "core/sight/Tiling.h"

namespace tw {

inline QPointF toQt(sight::Point point)
{
    return {point.x, point.y};
}

inline QRectF toQt(CellRect area)
{
    return QRect(area.x, area.y, area.width, area.height);
}

inline CellRect cellsTouching(const QRectF& rect)
{
    const Cell first = sight::Point{rect.left(), rect.top()}.cell();
    return CellRect::spanning(first, sight::Point{rect.right(), rect.bottom()}.cell());
}

/// A tile layer's offset, in cells.
struct LayerShift {
    /// From a tile's own cell to the one whose centre it covers.
    Cell cells;
    /// What is left over, up to half a cell each way.
    QPointF rest;
};

class CellSpace {
public:
    explicit CellSpace(const MapGrid& grid);

    const Projection& projection() const { return m_projection; }
    const QTransform& toPicture() const { return m_toPicture; }
    const QTransform& toCells() const { return m_toCells; }
    /// Rounded as rays round it, so that a point on a grid line stays on it.
    sight::Point pointAt(QPointF inPicture) const
    {
        const QPointF point = m_toCells.map(inPicture) * sight::steps;
        return {std::round(point.x()) / sight::steps, std::round(point.y()) / sight::steps};
    }
    LayerShift shiftBy(QPointF offset) const;

    const Tiling& tiling() const { return m_tiling; }
    bool isSquare() const { return !m_tiling.isStaggered; }
    sight::Point centreOf(Cell cell) const
    {
        return isSquare() ? sight::Point::centreOf(cell) : pointAt(m_projection.centre(cell));
    }
    Cell cellAt(sight::Point point) const
    {
        return isSquare() ? point.cell() : m_projection.cellAt(m_toPicture.map(toQt(point)));
    }
    QPolygonF outlineOf(Cell cell) const { return m_toCells.map(m_projection.outline(cell)); }
    /// At least those that touch it.
    CellRect cellsAround(const QRectF& rect) const
    {
        return isSquare() ? cellsTouching(rect) : m_projection.cellsAround(m_toPicture.mapRect(rect));
    }
    CellRect cellsAround(sight::Point point, double radius) const;
    /// The same for a part of the picture.
    CellRect cellsInPicture(const QRectF& rect) const { return cellsAround(m_toCells.mapRect(rect)); }
    /// For a point as people give it, such as 4.5,7.5 for the centre of cell 4,7.
    sight::Point pointInCell(sight::Point given) const
    {
        return isSquare() ? given : centreOf(given.cell()) + (given - sight::Point::centreOf(given.cell()));
    }

private:
    Projection m_projection;
    Tiling m_tiling;
    QTransform m_toPicture;
    QTransform m_toCells;
};

} // namespace tw
