/// The outline of an object or a collision shape in the plane of a `CellSpace`, and the cells that it gives a
/// meaning.
#pragma once

#include "core/analysis/meaning/CellSpace.h"
#include "core/analysis/profile/Meaning.h"

#include <QPainterPath>

namespace tw {

struct Outline {
    QPainterPath path;
    Meaning meaning;
    /// Around the cells that it can affect.
    CellRect bounds;
    /// Its corners, where it is a fence or stops rays at other places than the edges of cells.
    QPolygonF corners;

    /// Nothing where it can mean nothing, as for a line that is neither a fence nor a platform.
    static std::optional<Outline> of(const CellSpace& space, const QPainterPath& path, Meaning meaning,
                                     bool hasArea);

    bool stopsRays() const { return !corners.isEmpty(); }
    /// An area covers the cells whose centres it holds. A fence closes the sides whose step from centre to
    /// centre crosses it.
    void forEachCell(const CellSpace& space, CellRect within,
                     const std::function<void(Cell, const Meaning&)>& visit) const;
};

} // namespace tw
