/// The grid on which terrain is painted, whose nodes are the same steps apart everywhere. It is the map's
/// own, except on staggered and hexagonal maps.
#pragma once

#include "core/map/Projection.h"
#include "core/map/WangSet.h"

namespace tw {

class Lattice {
public:
    /// Another tile that has a corner or an edge too, and its number for it.
    struct Sharer {
        Cell step;
        int place = 0;
    };

    Lattice(const MapGrid& grid, const WangSet& set);

    QPointF pointAt(QPointF inPicture) const { return m_toLattice.map(inPicture); }
    const QTransform& toPicture() const { return m_toPicture; }
    Cell cellOf(Cell node) const
    {
        return m_projection.grid().isStaggered()
                   ? m_projection.cellAt(m_toPicture.map(QPointF(node.x + 0.5, node.y + 0.5)))
                   : node;
    }
    Cell nodeOf(Cell cell) const;
    Cell nodeAt(QPointF point) const;

    /// As the set does.
    bool uses(int place) const { return !m_sharers[place].empty(); }
    const std::vector<Sharer>& sharersOf(int place) const { return m_sharers[place]; }
    QPointF pointOf(Cell node, int place) const;
    /// Of the node that holds the point.
    int placeNear(QPointF point) const;

private:
    Projection m_projection;
    QTransform m_toPicture;
    QTransform m_toLattice;
    bool m_hasHexagons;
    /// From the centre of a node, in sixths of a step.
    std::array<Cell, 8> m_places{};
    std::array<std::vector<Sharer>, 8> m_sharers;
};

} // namespace tw
