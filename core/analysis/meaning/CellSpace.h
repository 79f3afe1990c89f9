/// Measures an orthogonal or isometric map's picture in cells.
#pragma once

#include "core/base/Limits.h"
#include "core/map/Projection.h"
#include "core/sight/Geometry.h"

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
    explicit CellSpace(const MapGrid& grid) : m_projection(grid)
    {
        const QPointF centre = m_projection.centre({});
        const QPointF across = m_projection.centre({1, 0}) - centre;
        const QPointF down = m_projection.centre({0, 1}) - centre;
        const QPointF corner = centre - (across + down) / 2;
        m_toPicture = {across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()};
        m_toCells = m_toPicture.inverted();
    }

    const Projection& projection() const { return m_projection; }
    const QTransform& toPicture() const { return m_toPicture; }
    const QTransform& toCells() const { return m_toCells; }
    /// Rounded as rays round it, so that a point on a grid line stays on it.
    sight::Point pointAt(QPointF inPicture) const
    {
        const QPointF point = m_toCells.map(inPicture) * sight::steps;
        return {std::round(point.x()) / sight::steps, std::round(point.y()) / sight::steps};
    }
    LayerShift shiftBy(QPointF offset) const
    {
        const sight::Point way = pointAt(m_toPicture.map(QPointF()) + offset);
        const auto bounded = [](double cells) {
            return std::clamp<double>(cells, -limits::mapSide, limits::mapSide);
        };
        const QPointF exact(bounded(way.x), bounded(way.y));
        const Cell cells{static_cast<int>(std::ceil(exact.x() - 0.5)),
                         static_cast<int>(std::ceil(exact.y() - 0.5))};
        return {cells, exact - QPointF(cells.x, cells.y)};
    }

private:
    Projection m_projection;
    QTransform m_toPicture;
    QTransform m_toCells;
};

} // namespace tw
