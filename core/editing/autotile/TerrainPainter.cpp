#include "core/editing/autotile/TerrainPainter.h"

#include "core/base/Random.h"
#include "core/editing/tools/CellShapes.h"
#include "core/editing/tools/StampPainter.h"

#include <QtMath>

#include <deque>
#include <numeric>

namespace tw {
namespace {

constexpr int unreachable = 40;
constexpr std::array<int, 8> noWish{-1, -1, -1, -1, -1, -1, -1, -1};

Gid firstGidIn(const Map& map, const TilesetRef& tileset)
{
    const auto found =
        std::ranges::find_if(map.tilesets, [&](const TilesetRef& ref) { return ref.isSameTileset(tileset); });
    return found == map.tilesets.end() ? noTile : found->firstGid;
}

/// Nothing for a tile that is not of the set.
std::optional<WangId> wangIdOf(Gid gid, Gid firstGid, const WangSet& set)
{
    const int tile = static_cast<int>(withoutFlips(gid) - firstGid);
    if (firstGid == noTile || gid == noTile)
        return std::nullopt;
    if (const auto found = set.tiles.find(tile); found != set.tiles.end())
        return flippedId(found->second, flipsOf(gid));
    return set.isBlob() && tile == set.icon ? std::optional(WangId()) : std::nullopt;
}

} // namespace

/// One round of painting. Each cell is decided once, and then binds its neighbours.
class TerrainPainter::Run {
public:
    Run(TerrainPainter& painter, Map& map, LayerId layer, const CellRegion& mask)
        : m_painter(painter), m_set(painter.m_choice.set), m_mask(mask),
          m_area(map.paintableArea(*map.layer(layer)))
    {
        // Importing the last tile makes room for all.
        TileImporter(map, {painter.m_choice.tileset})(
            painter.m_choice.tileset.firstGid +
            std::ranges::max(painter.m_candidates, {}, &Candidate::tile).tile);
        m_firstGid = firstGidIn(map, painter.m_choice.tileset);
        m_tiles = &map.layer(layer)->tiles;
    }

    /// Cells join those of their neighbours that have the terrain.
    void paintBlob()
    {
        const std::set<Cell>& marked = m_painter.m_wholeTiles;
        const auto isFilled = [&](Cell node) {
            return marked.contains(node) && isOpen(node) ? m_painter.m_choice.color != 0
                                                         : idAt(node).has_value();
        };
        std::set<Cell> around = marked;
        for (const Cell node : marked)
            for (const Cell step : wangPlaces)
                around.insert(node + step);
        for (const Cell node : around) {
            Wish wish = noWish;
            for (int place = 0; place < 8; ++place) {
                wish[place] = 1;
                for (const Lattice::Sharer sharer : m_painter.m_lattice.sharersOf(place))
                    wish[place] &= isFilled(node + sharer.step) ? 1 : 0;
            }
            if (isOpen(node) && isFilled(node))
                put(node, choose(node, wish, noWish));
            else if (isOpen(node) && idAt(node))
                m_tiles->set(m_painter.m_lattice.cellOf(node), noTile);
        }
    }

    void paintWishes()
    {
        // Transitions are never wider than the colours are many.
        const int farthest = static_cast<int>(m_set.colors.size()) + 1;
        std::map<Cell, Wish>& wishes = m_painter.m_wishes;
        std::deque<std::pair<Cell, int>> waiting;
        for (const auto& [node, wish] : wishes)
            waiting.emplace_back(node, 0);
        for (std::set<Cell> decided; !waiting.empty(); waiting.pop_front()) {
            const Cell node = waiting.front().first;
            const int distance = waiting.front().second;
            if (!isOpen(node) || !decided.insert(node).second)
                continue;
            const Candidate& chosen = choose(node, wishes[node], presentAt(node));
            put(node, chosen);
            for (int place = 0; place < 8; ++place) {
                for (const auto [step, theirs] : m_painter.m_lattice.sharersOf(place)) {
                    if (decided.contains(node + step))
                        continue;
                    wishes.try_emplace(node + step, noWish).first->second[theirs] = chosen.id[place];
                    if (const std::optional<WangId> id = idOrBlankAt(node + step);
                        id && (*id)[theirs] != chosen.id[place] && distance < farthest)
                        waiting.emplace_back(node + step, distance + 1);
                }
            }
        }
    }

private:
    Gid gidAt(Cell node) const { return m_tiles->at(m_painter.m_lattice.cellOf(node)); }
    std::optional<WangId> idAt(Cell node) const { return wangIdOf(gidAt(node), m_firstGid, m_set); }
    std::optional<WangId> idOrBlankAt(Cell node) const
    {
        return m_painter.m_hasBlanks && gidAt(node) == noTile ? WangId() : idAt(node);
    }

    bool isOpen(Cell node) const
    {
        const Cell cell = m_painter.m_lattice.cellOf(node);
        return m_area.contains(cell) && (m_mask.isEmpty() || m_mask.contains(cell));
    }

    /// The cell's own colours, or else those of its neighbours, or else the brush's.
    Wish presentAt(Cell node) const
    {
        Wish present = noWish;
        for (int place = 0; place < 8; ++place) {
            present[place] = m_painter.m_hasBlanks ? 0 : m_painter.m_choice.color;
            for (const auto [step, theirs] : m_painter.m_lattice.sharersOf(place))
                if (const std::optional<WangId> id = idAt(node + step))
                    present[place] = (*id)[theirs];
        }
        if (const std::optional<WangId> own = idAt(node))
            std::ranges::copy(*own, present.begin());
        return present;
    }

    const Candidate& choose(Cell node, const Wish& wish, const Wish& present)
    {
        std::vector<const Candidate*>& best = m_best[{wish, present}];
        int least = std::numeric_limits<int>::max();
        if (best.empty())
            for (const Candidate& candidate : m_painter.m_candidates) {
                int penalty = 0;
                for (int place = 0; place < 8; ++place)
                    if (const int wanted = wish[place] >= 0 ? wish[place] : present[place];
                        wanted >= 0 && m_painter.m_lattice.uses(place))
                        penalty += m_painter.m_distances[wanted][candidate.id[place]] *
                                   (wish[place] >= 0 ? 1000 : 1);
                if (penalty < std::exchange(least, std::min(least, penalty)))
                    best.clear();
                if (penalty == least)
                    best.push_back(&candidate);
            }
        // A tile that fits stays, so that a stroke does not stir up what it passes.
        const auto kept =
            std::ranges::find(best, gidAt(node), [this](const Candidate* each) { return gidOf(*each); });
        if (kept != best.end())
            return **kept;
        double roll = hashAt(m_painter.m_seed, node.x, node.y) / 0x1p32 *
                      std::accumulate(best.begin(), best.end(), 0.0,
                                      [](double sum, const Candidate* each) { return sum + each->weight; });
        return **std::find_if(best.begin(), best.end() - 1,
                              [&](const Candidate* each) { return (roll -= each->weight) < 0; });
    }

    Gid gidOf(const Candidate& candidate) const
    {
        return candidate.tile < 0 ? noTile : (m_firstGid + candidate.tile) | candidate.flips;
    }

    /// A tile that is not of the set is not erased for lying beside a stroke.
    void put(Cell node, const Candidate& candidate)
    {
        if (candidate.tile >= 0 || idAt(node))
            m_tiles->set(m_painter.m_lattice.cellOf(node), gidOf(candidate));
    }

    TerrainPainter& m_painter;
    const WangSet& m_set;
    const CellRegion& m_mask;
    CellRect m_area;
    Gid m_firstGid = noTile;
    TileGrid* m_tiles = nullptr;
    std::map<std::pair<Wish, Wish>, std::vector<const Candidate*>> m_best;
};

TerrainPainter::TerrainPainter(const TerrainChoice& choice, const MapGrid& grid, std::uint32_t seed)
    : m_choice(choice), m_lattice(grid, choice.set), m_seed(seed)
{
    const WangSet& set = m_choice.set;
    std::map<int, WangId> tiles = set.tiles;
    if (set.isBlob() && set.icon >= 0)
        tiles.try_emplace(set.icon);
    QList<Gid> allowed = choice.tileset.tileset->transformations.allowedFlips();
    // That bit turns a hexagon by a sixth.
    allowed.removeIf(
        [&](Gid flips) { return grid.orientation == Orientation::Hexagonal && (flips & flipDiagonal) != 0; });
    for (const auto& [tile, id] : tiles) {
        const Tile* described = choice.tileset.tileset->tile(tile);
        double weight = std::max(0.0, described ? described->probability : 1);
        for (int place = 0; place < 8; ++place) {
            m_hasBlanks = m_hasBlanks || (set.uses(place) && id[place] == 0);
            weight *= id[place] == 0 ? 1 : std::max(0.0, set.colors[id[place] - 1].probability);
        }
        if (tile >= 0 && tile < choice.tileset.idCount())
            for (const Gid flips : allowed)
                m_candidates.push_back(
                    {tile, flips, flippedId(id, flips), flips == 0 ? weight : weight * 1e-6});
    }
    if ((m_hasBlanks || choice.color == 0) && !set.isBlob() && !m_candidates.empty())
        m_candidates.push_back({-1, 0, {}, 1e9});
    measureDistances();
}

void TerrainPainter::measureDistances()
{
    const auto count = static_cast<int>(m_choice.set.colors.size()) + 1;
    m_distances.assign(count, std::vector(count, unreachable));
    for (const Candidate& candidate : m_candidates)
        for (int a = 0; a < 8; ++a)
            for (int b = 0; b < 8; ++b)
                if (m_lattice.uses(a) && m_lattice.uses(b))
                    m_distances[candidate.id[a]][candidate.id[b]] = 1;
    for (int via = 0; via < count; ++via) {
        m_distances[via][via] = 0;
        for (std::vector<int>& from : m_distances)
            for (int to = 0; to < count; ++to)
                from[to] = std::min(from[to], from[via] + m_distances[via][to]);
    }
}

void TerrainPainter::markPlace(Cell node, int place)
{
    const auto wish = [this](Cell at, int which) {
        m_wishes.try_emplace(at, noWish).first->second[which] = m_choice.color;
    };
    wish(node, place);
    // Where no tile has an edge towards nothing, erasing takes whole tiles and leaves their neighbours.
    if (m_choice.color != 0 || m_hasBlanks)
        for (const auto [step, theirs] : m_lattice.sharersOf(place))
            wish(node + step, theirs);
}

void TerrainPainter::mark(QPointF point, bool isWholeTile)
{
    const Cell node = m_lattice.nodeAt(point);
    const int nearest = m_lattice.placeNear(point);
    if (m_choice.set.isBlob() || (m_choice.color == 0 && !m_hasBlanks))
        m_wholeTiles.insert(node);
    else
        for (int place = 0; place < 8; ++place)
            if (isWholeTile ? m_lattice.uses(place) : place == nearest)
                markPlace(node, place);
}

void TerrainPainter::mark(const CellRegion& cells)
{
    cells.forEachCell([this](Cell cell) {
        mark(QPointF(m_lattice.nodeOf(cell).x + 0.5, m_lattice.nodeOf(cell).y + 0.5), true);
    });
}

void TerrainPainter::paint(Map& map, LayerId layer, const CellRegion& mask)
{
    if (std::ranges::any_of(m_candidates, [](const Candidate& each) { return each.tile >= 0; })) {
        Run run(*this, map, layer, mask);
        if (m_choice.set.isBlob())
            run.paintBlob();
        else
            run.paintWishes();
    }
    if (!m_choice.set.isBlob())
        for (const Cell node : m_wholeTiles)
            if (const Cell cell = m_lattice.cellOf(node); mask.isEmpty() || mask.contains(cell))
                setCells(map, layer, CellRegion(CellRect::of(cell)), noTile);
    m_wishes.clear();
    m_wholeTiles.clear();
}

Result<CellRegion> TerrainPainter::regionAround(const Map& map, LayerId layer, Cell start) const
{
    // Tiles of the same colours become the same tile, for an ordinary flood.
    const Gid firstGid = firstGidIn(map, m_choice.tileset);
    const Gid first = map.layer(layer)->tiles.at(start);
    const std::optional<WangId> wanted = wangIdOf(first, firstGid, m_choice.set);
    Map alike = map;
    if (wanted)
        alike.layer(layer)->tiles.transform([&](Gid gid) {
            const std::optional<WangId> id = wangIdOf(gid, firstGid, m_choice.set);
            return id == wanted || (id && m_choice.set.isBlob()) ? first : gid;
        });
    return floodRegion(alike, layer, start);
}

} // namespace tw
