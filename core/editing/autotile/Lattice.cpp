#include "core/editing/autotile/Lattice.h"

#include <QLineF>
#include <QtMath>

namespace tw {
namespace {

std::array<Cell, 8> placesOf(const WangSet& set)
{
    std::array<Cell, 8> places{};
    // A hexagon's neighbours, clockwise from the top.
    constexpr std::array<Cell, 6> pointy{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    constexpr std::array<Cell, 6> flat{{{-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}}};
    const bool isPointy = set.hexagons() == WangSet::Hexagons::Pointy;
    for (int place = 0, side = 0; place < 8; ++place) {
        if (set.hexagons() == WangSet::Hexagons::None) {
            places[place] = {3 * wangPlaces[place].x, 3 * wangPlaces[place].y};
        } else if (set.uses(place)) {
            const Cell own = (isPointy ? pointy : flat)[side];
            const Cell both = own + (isPointy ? pointy[(side + 5) % 6] : flat[(side + 1) % 6]);
            places[place] =
                set.kind == WangKind::Corner ? Cell{2 * both.x, 2 * both.y} : Cell{3 * own.x, 3 * own.y};
            ++side;
        }
    }
    return places;
}

} // namespace

Lattice::Lattice(const MapGrid& grid, const WangSet& set)
    : m_projection(grid), m_hasHexagons(set.hexagons() != WangSet::Hexagons::None), m_places(placesOf(set))
{
    const QPointF centre = m_projection.centre({});
    QPointF across = m_projection.centre({1, 0}) - centre;
    QPointF down = m_projection.centre({0, 1}) - centre;
    if (grid.isStaggered()) {
        // To the neighbours below, on the right and on the left.
        const QPointF slanted = grid.staggerAxis == StaggerAxis::X ? across : down;
        across = {std::abs(slanted.x()), std::abs(slanted.y())};
        down = {-across.x(), across.y()};
    }
    const QPointF corner = centre - (across + down) / 2;
    m_toPicture = {across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()};
    m_toLattice = m_toPicture.inverted();
    for (int place = 0; place < 8; ++place)
        for (const Cell step : wangPlaces)
            for (int theirs = 0; theirs < 8; ++theirs)
                if (set.uses(place) && set.uses(theirs) &&
                    m_places[place] - m_places[theirs] == Cell{6 * step.x, 6 * step.y})
                    m_sharers[place].push_back({step, theirs});
}

Cell Lattice::nodeOf(Cell cell) const
{
    const QPointF point = pointAt(m_projection.centre(cell));
    return {qFloor(point.x()), qFloor(point.y())};
}

Cell Lattice::nodeAt(QPointF point) const
{
    return m_projection.grid().orientation == Orientation::Hexagonal
               ? nodeOf(m_projection.cellAt(m_toPicture.map(point)))
               : Cell{qFloor(point.x()), qFloor(point.y())};
}

QPointF Lattice::pointOf(Cell node, int place) const
{
    return {node.x + 0.5 + m_places[place].x / 6.0, node.y + 0.5 + m_places[place].y / 6.0};
}

int Lattice::placeNear(QPointF point) const
{
    const Cell node = nodeAt(point);
    return std::ranges::min({0, 1, 2, 3, 4, 5, 6, 7}, {}, [&](int place) {
        const QLineF way(point, pointOf(node, place));
        return uses(place) ? (m_hasHexagons ? m_toPicture.map(way) : way).length() : INFINITY;
    });
}

} // namespace tw
