/// Paints with a Wang set: gives corners and edges a colour, and finds the tiles that fit around them.
#pragma once

#include "core/base/CellRegion.h"
#include "core/editing/autotile/Lattice.h"
#include "core/map/Projection.h"
#include "core/map/Tileset.h"

#include <set>

namespace tw {

/// One colour of one set; 0 erases.
struct TerrainChoice {
    TilesetRef tileset;
    WangSet set;
    int color = 1;
};

/// Its cost follows the cells that it touches, not the map's size.
class TerrainPainter {
public:
    TerrainPainter(const TerrainChoice& choice, const MapGrid& grid, std::uint32_t seed);

    const Lattice& lattice() const { return m_lattice; }
    /// The corner or edge that is nearest to a point of the lattice, or the whole tile there.
    void mark(QPointF point, bool isWholeTile);
    void mark(const CellRegion& cells);
    /// Paints what was marked since the last time. With a mask that is not empty, only its cells change.
    void paint(Map& map, LayerId layer, const CellRegion& mask = {});
    /// The cells that are wholly of the colours of `start` and joined to it.
    Result<CellRegion> regionAround(const Map& map, LayerId layer, Cell start) const;

private:
    struct Candidate {
        /// -1 leaves the cell empty.
        int tile;
        Gid flips;
        WangId id;
        double weight;
    };
    /// -1 for a place that may have any colour.
    using Wish = std::array<int, 8>;
    class Run;

    void measureDistances();
    void markPlace(Cell node, int place);

    TerrainChoice m_choice;
    Lattice m_lattice;
    std::uint32_t m_seed;
    std::vector<Candidate> m_candidates;
    /// Whether tiles leave some places without a colour, so that an empty cell is one of the set.
    bool m_hasBlanks = false;
    /// How many transitions lie between two colours.
    std::vector<std::vector<int>> m_distances;
    std::map<Cell, Wish> m_wishes;
    std::set<Cell> m_wholeTiles;
};

} // namespace tw
