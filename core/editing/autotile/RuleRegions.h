/// The sets of cells that automapping works with.
#pragma once

#include "core/base/CellRegion.h"
#include "core/map/Map.h"

namespace tw {

/// The cells that the object's box overlaps, without its rotation. A point or a polygon has the cell of its
/// position.
CellRect cellsUnder(const Map& map, const MapObject& object);
/// Cells that touch, even at a corner, make one piece. The pieces come in the reading order of their bounds.
std::vector<CellRegion> piecesOf(const CellRegion& region);
/// Each cell of `region`, moved by each cell of `by`.
CellRegion spreadBy(const CellRegion& region, const CellRegion& by);

/// Collects cells that mostly come in reading order.
class CellCollector {
public:
    void add(Cell cell);
    void add(CellRect area);
    CellRegion region() const { return CellRegion(m_runs); }

private:
    std::vector<CellRegion::Run> m_runs;
};

} // namespace tw
