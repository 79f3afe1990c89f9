#include "core/analysis/meaning/CellSpace.h"

namespace tw {
namespace {

/// From a cell's centre to those of its neighbours, clockwise from east.
QList<Cell> stepsFrom(const Projection& projection, Cell cell)
{
    QList<Cell> steps;
    for (const Cell other : projection.neighbours(cell))
        steps.append(other - cell);
    std::ranges::sort(steps, {}, [&](Cell step) {
        const QPointF way = projection.centre(cell + step) - projection.centre(cell);
        return std::fmod(std::atan2(way.y(), way.x()) + 2 * std::numbers::pi + 1e-9, 2 * std::numbers::pi);
    });
    return steps;
}

} // namespace

CellSpace::CellSpace(const MapGrid& grid) : m_projection(grid)
{
    if (grid.isStaggered()) {
        m_tiling.isStaggered = true;
        m_tiling.alternatesAlongX = grid.staggerAxis == StaggerAxis::X;
        for (const int parity : {0, 1}) {
            const QList<Cell> steps = stepsFrom(m_projection, {parity, parity});
            m_tiling.sideCount = static_cast<int>(steps.size());
            std::ranges::copy(steps, m_tiling.steps[parity].begin());
        }
    }
    const QPointF centre = m_projection.centre({});
    QPointF across = m_projection.centre(m_tiling.beside({}, 0)) - centre;
    QPointF down = m_projection.centre(m_tiling.beside({}, 1)) - centre;
    // Hexagons become regular, and keep which way is up.
    if (const double rise = std::sqrt(3.0) / 2; m_tiling.sideCount == 6 && m_tiling.alternatesAlongX)
        across = {across.x() / rise, 0};
    else if (m_tiling.sideCount == 6)
        down = {0, down.y() / rise};
    const QPointF corner = centre - (across + down) / 2;
    m_toPicture = {across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()};
    m_toCells = m_toPicture.inverted();
}

LayerShift CellSpace::shiftBy(QPointF offset) const
{
    const sight::Point way = pointAt(m_toPicture.map(QPointF()) + offset);
    const auto bounded = [](double cells) {
        return std::clamp<double>(cells, -limits::mapSide, limits::mapSide);
    };
    const QPointF exact(bounded(way.x), bounded(way.y));
    // A staggered layer's tiles stay in their own cells, since most offsets would land them on edges.
    if (!isSquare())
        return {{}, exact};
    const Cell cells{static_cast<int>(std::ceil(exact.x() - 0.5)),
                     static_cast<int>(std::ceil(exact.y() - 0.5))};
    return {cells, exact - QPointF(cells.x, cells.y)};
}

CellRect CellSpace::cellsAround(sight::Point point, double radius) const
{
    const double reach = std::min<double>(radius, 4.0 * sight::longestSide);
    return cellsAround(QRectF(point.x - reach, point.y - reach, 2 * reach, 2 * reach));
}

} // namespace tw
