#include "core/analysis/meaning/MeaningGrid.h"

#include "core/base/Text.h"

#include <atomic>

namespace tw {
namespace {

constexpr int blockSide = TileGrid::chunkSide;

/// Visits the corner of each block that the area touches, with the area's part of that block.
template <class Visit>
void forEachBlock(CellRect area, Visit visit)
{
    const CellRect aligned = area.alignedTo({blockSide, blockSide});
    for (int y = aligned.y; y < aligned.bottom(); y += blockSide)
        for (int x = aligned.x; x < aligned.right(); x += blockSide)
            visit(Cell{x, y}, area.intersected({x, y, blockSide, blockSide}));
}

void setShared(std::shared_ptr<BitGrid>& grid, Cell cell, bool value)
{
    if (grid.use_count() > 1)
        grid = std::make_shared<BitGrid>(*grid);
    grid->set(cell, value);
}

CellRect analysedArea(const Map& map)
{
    CellRect area = map.infinite ? CellRect() : CellRect::of(map.size);
    if (map.infinite) {
        const CellSpace space(map);
        forEachLayer(map.layers, [&](const Layer& layer) {
            area = area.united(
                layer.tiles.bounds().translated(space.shiftBy(map.effectOn(layer.id).offset).cells));
            // A game's warps and entrances may lie where no tile does.
            for (const MapObject& object : map.profile ? layer.objects : ObjectList())
                area = area.united(CellRect::of(
                    space.projection().cellAt(space.projection().objectTransform().map(object.position))));
        });
        area = area.alignedTo({16, 16});
    }
    // A map without tiles still needs somewhere to stand.
    return area.isEmpty() ? CellRect{0, 0, 16, 16} : area;
}

Status checkAnalysable(CellRect area)
{
    if (std::max(area.width, area.height) > sight::longestSide || area.area() > MeaningGrid::mostCells)
        return Problem{
            {},
            compose(Tr::tr("%1 x %2 cells are past the limit for analysis: %3 cells, and %4 along a side"),
                    area.width, area.height, MeaningGrid::mostCells, sight::longestSide)};
    return Done{};
}

void stack(Meaning& cell, const Meaning& thing, bool isTopDeciding)
{
    if (isTopDeciding)
        cell.cover(thing);
    else
        cell.add(thing);
}

quint64 nextOutlinesVersion()
{
    static std::atomic<quint64> last = 0;
    return ++last;
}

} // namespace

bool MeaningGrid::mustStartOver(const Map& map, const ChangeSet& changes, CellRect used) const
{
    if (!m_rules || used != area() || changes.mapSettings || changes.tilesets || changes.layerTree)
        return true;
    const auto movesThings = [&](LayerId id) {
        const Layer& before = *m_map.layer(id);
        const Layer& after = *map.layer(id);
        return before.offset != after.offset ||
               (map.profile &&
                !std::ranges::equal(before.objects, after.objects, {}, &MapObject::id, &MapObject::id));
    };
    if (changes.layerSettings.isEmpty())
        return false;
    const MeaningRules rules(map);
    return std::ranges::any_of(changes.layerSettings, movesThings) || !rules.judgesLike(*m_rules) ||
           rules.problems() != m_rules->problems();
}

Result<MeaningGrid::Update> MeaningGrid::update(const Map& map, PictureCache& pictures, const Cancel& cancel)
{
    const CellRect used = analysedArea(map);
    if (const Status status = checkAnalysable(used); !status)
        return status.problem();
    Update update{ChangeSet::between(m_map, map)};
    update.hasStartedOver = mustStartOver(map, update.changes, used);
    m_map = map;
    if (update.hasStartedOver)
        reset(used);
    Measurer measurer(m_map, *m_rules, pictures);
    if (update.hasStartedOver)
        m_reach = measurer.reach();

    const bool hadOutlines = hasOutlines();
    std::vector<CellRect> touched =
        updateCovers(measurer, update.hasStartedOver ? nullptr : &update.changes.objects);
    for (const ChangeSet::Cells& cells : update.changes.cells)
        for (const CellRect part : cells.areas)
            if (!update.hasStartedOver && m_rules->mayMatter(cells.layer))
                touched.push_back(part.translated(measurer.shiftOf(cells.layer).cells).grown(m_reach));
    rebuildAll(measurer, update.hasStartedOver ? std::vector{used} : touched, update, cancel);
    // The first floor of a map makes all else a wall, and the last one's going undoes that.
    if (std::exchange(m_hasFloor, m_floorCells > 0) != m_hasFloor)
        rebuildAll(measurer, {used}, update, cancel);
    for (const auto& [key, footprint] : measurer.footprints())
        if (!footprint.outlines.isEmpty())
            m_tileOutlines.insert(key, footprint.outlines);
    if (update.hasStartedOver || ((hadOutlines || hasOutlines()) && !touched.empty()))
        m_outlinesVersion = hasOutlines() ? nextOutlinesVersion() : 0;
    if (update.hasStartedOver)
        update.changed = update.changedForSight = {used};
    return cancel.stop_requested() ? Result<Update>(cancelled({})) : update;
}

void MeaningGrid::rebuildAll(Measurer& measurer, const std::vector<CellRect>& touched, Update& update,
                             const Cancel& cancel)
{
    for (const auto& [corner, patch] : patchesOver(touched))
        if (!cancel.stop_requested())
            rebuild(measurer, patch, update);
}

bool MeaningGrid::isSideOpen(Cell cell, int side) const
{
    const Tiling& tiling = m_space.tiling();
    const Meaning& here = at(cell);
    const Meaning& there = at(tiling.beside(cell, side));
    // Up, down, left and right are no sides of a hexagon.
    const int closed = tiling.sideCount == 4
                           ? here.sidesNotLeft >> side | there.sidesNotEntered >> tiling.opposite(side)
                           : 0;
    return ((closed | here.fencedSides >> side) & 1) == 0;
}

void MeaningGrid::forEachOutline(CellRect area,
                                 const std::function<void(const Outline&, QPointF)>& visit) const
{
    for (auto covers = m_covers.begin(); m_outlinedObjects > 0 && covers != m_covers.end(); ++covers)
        for (const Outline& outline : *covers)
            if (outline.stopsRays() && !outline.bounds.intersected(area).isEmpty())
                visit(outline, {});
    const CellRect around = area.intersected(this->area()).grown(m_reach + 1);
    forEachLayer(m_map.layers, [&](const Layer& layer) {
        if (m_tileOutlines.isEmpty() || layer.tiles.isEmpty())
            return;
        const Cell shift = m_space.shiftBy(m_map.effectOn(layer.id).offset).cells;
        std::vector<Gid> row(around.width);
        for (int y = around.y; y < around.bottom(); ++y) {
            layer.tiles.readRow(Cell{around.x, y} - shift, row);
            for (int i = 0; i < around.width; ++i)
                if (const auto found = m_tileOutlines.constFind(Measurer::keyOf(layer.id, row[i]));
                    found != m_tileOutlines.constEnd())
                    for (const Outline& outline : *found)
                        visit(outline, toQt(m_space.centreOf({around.x + i, y}) - m_space.centreOf({})));
        }
    });
}

Status MeaningGrid::checkSquare() const
{
    if (m_space.isSquare())
        return Done{};
    return Problem{
        {}, Tr::tr("this works on orthogonal and isometric maps, not on hexagonal and staggered ones")};
}

QString MeaningGrid::noWallsNote()
{
    return Tr::tr("the map has no walls, so it is open ground; name a layer Collision, or give tiles a true "
                  "property solid");
}

Problems MeaningGrid::problems() const
{
    Problems problems = m_rules ? m_rules->problems() : Problems();
    for (auto own = m_objectProblems.begin();
         own != m_objectProblems.end() && problems.size() < PropertyReader::mostProblems; ++own)
        problems += *own;
    return problems;
}

void MeaningGrid::reset(CellRect area)
{
    MeaningGrid fresh;
    fresh.m_map = m_map;
    fresh.m_space = CellSpace(m_map);
    fresh.m_rules.emplace(m_map);
    fresh.m_blocksSight->reset(area);
    fresh.m_blocksMove->reset(area);
    *this = std::move(fresh);
}

/// Returns the places that they left and came to.
std::vector<CellRect> MeaningGrid::updateCovers(Measurer& measurer, const QList<ObjectId>* only)
{
    std::vector<CellRect> touched;
    if (only && only->isEmpty())
        return touched;
    const QSet<ObjectId> ids = only ? QSet<ObjectId>(only->begin(), only->end()) : QSet<ObjectId>();
    for (const ObjectId id : ids) {
        const QList<Outline> covers = m_covers.take(id);
        std::ranges::transform(covers, std::back_inserter(touched), &Outline::bounds);
        m_outlinedObjects -= std::ranges::any_of(covers, &Outline::stopsRays) ? 1 : 0;
        m_objectProblems.remove(id);
    }
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        const QPointF offset = m_map.effectOn(layer.id).offset;
        for (const MapObject& object : layer.objects) {
            if (only && !ids.contains(object.id))
                continue;
            Problems problems;
            const QList<Outline> covers = measurer.outlinesOf(layer, offset, object, problems);
            std::ranges::transform(covers, std::back_inserter(touched), &Outline::bounds);
            m_outlinedObjects += std::ranges::any_of(covers, &Outline::stopsRays) ? 1 : 0;
            if (!covers.isEmpty())
                m_covers.insert(object.id, covers);
            if (!problems.isEmpty())
                m_objectProblems.insert(object.id, problems);
        }
    });
    return touched;
}

std::map<Cell, MeaningGrid::Patch> MeaningGrid::patchesOver(const std::vector<CellRect>& touched) const
{
    std::map<Cell, Patch> patches;
    CellRect all;
    for (const CellRect each : touched) {
        forEachBlock(each.intersected(area()), [&](Cell corner, CellRect part) {
            CellRect& cells = patches[corner].cells;
            cells = cells.united(part);
            all = all.united(part);
        });
    }
    const auto addCovers = [&](const QList<Outline>& covers) {
        for (const Outline& cover : covers) {
            forEachBlock(cover.bounds.intersected(all), [&](Cell corner, CellRect) {
                if (const auto found = patches.find(corner); found != patches.end())
                    found->second.covers.push_back(&cover);
            });
        }
    };
    // Without a profile their order makes no difference.
    if (!m_map.profile || patches.empty()) {
        std::ranges::for_each(m_covers, addCovers);
        return patches;
    }
    forEachLayer(m_map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            if (const auto covers = m_covers.constFind(object.id); covers != m_covers.constEnd())
                addCovers(*covers);
    });
    return patches;
}

void MeaningGrid::addTiles(Measurer& measurer, const Layer& layer, CellRect block,
                           std::vector<Meaning>& cells) const
{
    const CellRect around = block.grown(m_reach);
    const Cell shift = measurer.shiftOf(layer.id).cells;
    std::vector<Gid> row(around.width);
    const bool covers = m_rules->isTopDeciding();
    const auto add = [&](Cell cell, const Meaning& meaning) {
        if (block.contains(cell))
            stack(cells[(cell.y - block.y) * block.width + cell.x - block.x], meaning, covers);
    };
    const Footprint* footprint = nullptr;
    Gid last = noTile;
    for (int y = around.y; y < around.bottom(); ++y) {
        layer.tiles.readRow(Cell{around.x, y} - shift, row);
        for (int i = 0; i < around.width; ++i) {
            if (withoutFlips(row[i]) == noTile)
                continue;
            if (std::exchange(last, row[i]) != row[i])
                footprint = &measurer.footprintOf(layer.id, row[i]);
            const Cell cell{around.x + i, y};
            if (footprint->isOwnMeant)
                add(cell, footprint->own);
            for (const auto& [offset, meaning] : footprint->covered[m_space.tiling().parityOf(cell)])
                add(cell + offset, meaning);
        }
    }
}

void MeaningGrid::rebuild(Measurer& measurer, const Patch& patch, Update& update)
{
    const CellRect block = patch.cells;
    std::vector<Meaning> cells(block.area());
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        if (!layer.tiles.isEmpty() && m_rules->mayMatter(layer.id))
            addTiles(measurer, layer, block, cells);
    });
    for (const Outline* cover : patch.covers) {
        cover->forEachCell(m_space, block, [&](Cell cell, const Meaning& meaning) {
            stack(cells[(cell.y - block.y) * block.width + cell.x - block.x], meaning,
                  m_rules->isTopDeciding());
        });
    }
    for (auto cell = cells.begin(); m_hasFloor && cell != cells.end(); ++cell)
        if (!cell->has(Meaning::Floor) && cell->rule != Meaning::stated)
            cell->add({Meaning::Wall});
    store(block, cells, update);
}

void MeaningGrid::count(const Meaning& meaning, int by)
{
    m_costlyCells += meaning.cost > 1 ? by : 0;
    m_cellsWithClosedSides += meaning.hasClosedSides() ? by : 0;
    m_floorCells += meaning.has(Meaning::Floor) ? by : 0;
}

void MeaningGrid::store(CellRect block, const std::vector<Meaning>& cells, Update& update)
{
    CellRect changed;
    CellRect changedForSight;
    std::vector<Gid> row(block.width);
    Gid lastIndex = 0;
    auto next = cells.begin();
    for (int y = block.y; y < block.bottom(); ++y) {
        m_cells.readRow({block.x, y}, row);
        for (int i = 0; i < block.width; ++i, ++next) {
            if (*next == m_meanings[row[i]])
                continue;
            const Cell cell{block.x + i, y};
            count(m_meanings[row[i]], -1);
            count(*next, 1);
            const int flipped = next->flags ^ m_meanings[row[i]].flags;
            if ((flipped & Meaning::BlocksMove) != 0)
                setShared(m_blocksMove, cell, next->has(Meaning::BlocksMove));
            if ((flipped & Meaning::BlocksSight) != 0) {
                setShared(m_blocksSight, cell, next->has(Meaning::BlocksSight));
                changedForSight = changedForSight.united(CellRect::of(cell));
            }
            changed = changed.united(CellRect::of(cell));
            if (*next != m_meanings[lastIndex]) {
                const auto [known, isNew] = m_indexes.try_emplace(*next, static_cast<Gid>(m_meanings.size()));
                if (isNew)
                    m_meanings.push_back(*next);
                lastIndex = known->second;
            }
            row[i] = lastIndex;
        }
        if (changed.bottom() == y + 1 && !changed.isEmpty())
            m_cells.writeRow({block.x, y}, row);
    }
    if (!changed.isEmpty())
        update.changed.push_back(changed);
    if (!changedForSight.isEmpty())
        update.changedForSight.push_back(changedForSight);
}

} // namespace tw
