/// Where cells and objects lie in the map's picture, in every orientation.
#pragma once

#include "core/map/Map.h"

#include <QTransform>
#include <QVarLengthArray>

namespace tw {

/// Points and rectangles here are pixels of the picture at 100%, before any layer offset.
class Projection {
public:
    explicit Projection(const MapGrid& grid);

    const MapGrid& grid() const { return m_grid; }

    /// The cell whose outline holds the point. Far beyond the limits of a map it is clamped.
    Cell cellAt(QPointF point) const;
    QPolygonF outline(Cell cell) const;
    QPointF centre(Cell cell) const;
    /// Where the bottom-left corner of the cell's tile goes.
    QPointF tileAnchor(Cell cell) const;
    /// The frame around those cells, as Tiled computes it.
    QRectF bounds(CellRect area) const;
    /// At least every cell that touches the rectangle.
    CellRect cellsAround(const QRectF& rect) const;
    /// The cells that share an edge with `cell`.
    QVarLengthArray<Cell, 6> neighbours(Cell cell) const;

    /// From the coordinates that objects are stored in to the picture.
    const QTransform& objectTransform() const { return m_objectToPicture; }
    QPointF toObject(QPointF point) const { return m_pictureToObject.map(point); }
    /// How far objects move when the cells move by `cells`.
    QPointF objectShift(Cell cells) const;

    /// Whether the cell's row or column is pushed half a cell along; never on a map that is not staggered.
    bool isShifted(Cell cell) const;

    /// Visits, back to front, at least those cells of `area` that touch `rect`.
    template <class Visit>
    void forEachInDrawOrder(const QRectF& rect, CellRect area, Visit visit) const;

private:
    Cell staggeredCellAt(QPointF point) const;
    /// The top-left corner of the box around a staggered cell.
    QPointF staggeredCorner(Cell cell) const;

    MapGrid m_grid;
    QTransform m_cellToPicture;
    QTransform m_pictureToCell;
    QTransform m_objectToPicture;
    QTransform m_pictureToObject;
    // Staggered grids: the even size of a tile, the extent of its slanted edges, and the step from a cell
    // to one that touches it diagonally.
    QSize m_tile;
    QSize m_slant;
    QSize m_step;
};

template <class Visit>
void Projection::forEachInDrawOrder(const QRectF& rect, CellRect area, Visit visit) const
{
    area = area.intersected(cellsAround(rect));
    if (m_grid.orientation == Orientation::Isometric) {
        // Each row of the picture is a diagonal of the grid.
        const Cell first = cellAt(rect.topLeft());
        const Cell last = cellAt(rect.bottomRight());
        const int top = std::max(first.x + first.y - 1, area.x + area.y);
        const int bottom = std::min(last.x + last.y + 1, area.right() + area.bottom());
        for (int row = top; row <= bottom; ++row) {
            const int left =
                std::max({floorDiv(row + first.x - first.y - 1, 2), area.x, row - area.bottom() + 1});
            const int right =
                std::min({floorDiv(row + last.x - last.y + 2, 2), area.right() - 1, row - area.y});
            for (int x = left; x <= right; ++x)
                visit(Cell{x, row - x});
        }
    } else if (m_grid.isStaggered() && m_grid.staggerAxis == StaggerAxis::X) {
        for (int y = area.y; y < area.bottom(); ++y)
            for (const bool shifted : {false, true})
                for (int x = area.x + (isShifted({area.x, y}) == shifted ? 0 : 1); x < area.right(); x += 2)
                    visit(Cell{x, y});
    } else {
        const RenderOrder order = m_grid.isStaggered() ? RenderOrder::RightDown : m_grid.renderOrder;
        const bool leftwards = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
        const bool upwards = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
        for (int y = 0; y < area.height; ++y)
            for (int x = 0; x < area.width; ++x)
                visit(Cell{leftwards ? area.right() - 1 - x : area.x + x,
                           upwards ? area.bottom() - 1 - y : area.y + y});
    }
}

/// What a gid's flip bits do to a tile, about its centre.
QTransform flipTransform(Gid flips, Orientation orientation);

} // namespace tw
