#include "core/map/Projection.h"

#include "core/base/Limits.h"

#include <cmath>

namespace tw {
namespace {

int floorToCell(double value)
{
    constexpr double reach = 4.0 * limits::mapSide;
    return static_cast<int>(std::floor(std::clamp(value, -reach, reach)));
}

} // namespace

Projection::Projection(const MapGrid& grid) : m_grid(grid)
{
    const double width = grid.tileSize.width();
    const double height = grid.tileSize.height();
    m_cellToPicture = QTransform::fromScale(width, height);
    if (grid.orientation == Orientation::Isometric) {
        const double originX = std::floor(grid.size.height * width / 2);
        m_cellToPicture = QTransform(width / 2, height / 2, -width / 2, height / 2, originX, 0);
        m_objectToPicture = QTransform::fromScale(1 / height, 1 / height) * m_cellToPicture;
    } else if (grid.orientation == Orientation::Oblique) {
        m_cellToPicture = QTransform(width, grid.skew.y(), grid.skew.x(), height, 0, 0);
        m_objectToPicture = QTransform::fromScale(1 / width, 1 / height) * m_cellToPicture;
    } else if (grid.isStaggered()) {
        const bool alongX = grid.staggerAxis == StaggerAxis::X;
        const QSize stated = grid.tileSize.expandedTo({2, 2});
        const int side = grid.orientation == Orientation::Hexagonal ? grid.hexSide : 0;
        const QSize flat = (alongX ? QSize(side, 0) : QSize(0, side)).boundedTo(stated);
        // Both slants are whole pixels and alike, which may leave the cell a pixel short of its stated size.
        m_slant = {(stated.width() - flat.width()) / 2, (stated.height() - flat.height()) / 2};
        m_step = m_slant + flat;
        m_tile = m_step + m_slant;
        m_cellToPicture = alongX ? QTransform::fromScale(m_step.width(), m_tile.height())
                                 : QTransform::fromScale(m_tile.width(), m_step.height());
    }
    m_pictureToCell = m_cellToPicture.inverted();
    m_pictureToObject = m_objectToPicture.inverted();
}

bool Projection::isShifted(Cell cell) const
{
    const int index = m_grid.staggerAxis == StaggerAxis::X ? cell.x : cell.y;
    return m_grid.isStaggered() && ((index & 1) != 0) == (m_grid.staggerIndex == StaggerIndex::Odd);
}

QPointF Projection::staggeredCorner(Cell cell) const
{
    QPointF corner(cell.x * m_cellToPicture.m11(), cell.y * m_cellToPicture.m22());
    if (isShifted(cell))
        corner +=
            m_grid.staggerAxis == StaggerAxis::X ? QPointF(0, m_step.height()) : QPointF(m_step.width(), 0);
    return corner;
}

Cell Projection::cellAt(QPointF point) const
{
    if (m_grid.isStaggered())
        return staggeredCellAt(point);
    const QPointF cell = m_pictureToCell.map(point);
    return {floorToCell(cell.x()), floorToCell(cell.y())};
}

Cell Projection::staggeredCellAt(QPointF point) const
{
    // Worked out for staggered rows; staggered columns are the same with x and y swapped.
    const bool swap = m_grid.staggerAxis == StaggerAxis::X;
    const QPointF p = swap ? point.transposed() : point;
    const QSizeF step = swap ? m_step.transposed() : m_step;
    const double slant = swap ? m_slant.width() : m_slant.height();
    const auto inRow = [&](int row) {
        const double along = p.x() / (2 * step.width()) - (isShifted({row, row}) ? 0.5 : 0);
        const int column = floorToCell(along);
        return std::pair(swap ? Cell{row, column} : Cell{column, row}, std::abs(along - column - 0.5) * 2);
    };
    const int row = floorToCell(p.y() / step.height());
    const auto [cell, offCentre] = inRow(row);
    const bool aboveItsRoof = p.y() - row * step.height() < slant * offCentre;
    return aboveItsRoof ? inRow(row - 1).first : cell;
}

QPolygonF Projection::outline(Cell cell) const
{
    if (!m_grid.isStaggered()) {
        const QPointF p(cell.x, cell.y);
        return m_cellToPicture.map(QPolygonF({p, p + QPointF(1, 0), p + QPointF(1, 1), p + QPointF(0, 1)}));
    }
    const double x1 = m_slant.width();
    const double x2 = m_step.width();
    const double y1 = m_slant.height();
    const double y2 = m_step.height();
    QPolygonF corners(
        {{x1, 0}, {x2, 0}, {x1 + x2, y1}, {x1 + x2, y2}, {x2, y1 + y2}, {x1, y1 + y2}, {0, y2}, {0, y1}});
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners.translated(staggeredCorner(cell));
}

QPointF Projection::centre(Cell cell) const
{
    if (!m_grid.isStaggered())
        return m_cellToPicture.map(QPointF(cell.x + 0.5, cell.y + 0.5));
    return staggeredCorner(cell) + QPointF(m_tile.width(), m_tile.height()) / 2;
}

QPointF Projection::tileAnchor(Cell cell) const
{
    if (m_grid.isStaggered())
        return staggeredCorner(cell) + QPointF(0, m_tile.height());
    if (m_grid.orientation != Orientation::Isometric)
        return m_cellToPicture.map(QPointF(cell.x, cell.y + 1));
    const QPointF top = m_cellToPicture.map(QPointF(cell.x, cell.y));
    return {std::floor(top.x() - std::floor(m_grid.tileSize.width() / 2.0)),
            std::floor(top.y()) + m_grid.tileSize.height()};
}

QRectF Projection::bounds(CellRect area) const
{
    const QRectF box = m_cellToPicture.mapRect(QRectF(area.x, area.y, area.width, area.height));
    if (!m_grid.isStaggered())
        return box;
    if (m_grid.staggerAxis == StaggerAxis::X) {
        const QRectF column(box.x(), staggeredCorner(area.origin()).y(), box.width(), box.height());
        return (area.width > 1 ? box.adjusted(0, 0, 0, m_step.height()) : column)
            .adjusted(0, 0, m_slant.width(), 0);
    }
    const QRectF row(staggeredCorner(area.origin()).x(), box.y(), box.width(), box.height());
    return (area.height > 1 ? box.adjusted(0, 0, m_step.width(), 0) : row)
        .adjusted(0, 0, 0, m_slant.height());
}

CellRect Projection::cellsAround(const QRectF& rect) const
{
    const QRectF cells = m_pictureToCell.mapRect(rect);
    const int reach = m_grid.isStaggered() ? 1 : 0;
    // The corners of an isometric tile's box lie in the cells around it.
    return CellRect::fromEdges(floorToCell(cells.left()) - reach, floorToCell(cells.top()) - reach,
                               floorToCell(cells.right()) + 1, floorToCell(cells.bottom()) + 1)
        .grown(m_grid.orientation == Orientation::Isometric ? 1 : 0);
}

QVarLengthArray<Cell, 6> Projection::neighbours(Cell cell) const
{
    if (!m_grid.isStaggered())
        return {cell + Cell{-1, 0}, cell + Cell{1, 0}, cell + Cell{0, -1}, cell + Cell{0, 1}};
    QVarLengthArray<Cell, 6> result;
    const auto add = [&](int along, int across) {
        result.append(cell +
                      (m_grid.staggerAxis == StaggerAxis::X ? Cell{across, along} : Cell{along, across}));
    };
    for (const int side : {-1, 1}) {
        add(0, side);
        add(isShifted(cell) ? 1 : -1, side);
        if (m_grid.orientation == Orientation::Hexagonal)
            add(side, 0);
    }
    return result;
}

QPointF Projection::objectShift(Cell cells) const
{
    return toObject(m_cellToPicture.map(QPointF(cells.x, cells.y))) -
           toObject(m_cellToPicture.map(QPointF()));
}

QTransform flipTransform(Gid flips, Orientation orientation)
{
    const QTransform mirror =
        QTransform::fromScale((flips & flipHorizontal) != 0 ? -1 : 1, (flips & flipVertical) != 0 ? -1 : 1);
    const bool diagonal = (flips & flipDiagonal) != 0;
    if (orientation == Orientation::Hexagonal)
        return mirror * QTransform().rotate((diagonal ? 60 : 0) + ((flips & turnHexagonal) != 0 ? 120 : 0));
    return diagonal ? QTransform(0, 1, 1, 0, 0, 0) * mirror : mirror;
}

} // namespace tw
