#include "core/analysis/meaning/MeaningGrid.h"

#include "core/base/Text.h"
#include "core/render/PlacedObject.h"
#include "core/render/TileArt.h"

namespace tw {
namespace {

constexpr int blockSide = TileGrid::chunkSide;
/// Collision shapes count up to this many cells from their tile's own.
constexpr int longestReach = 32;

bool hasArea(const MapObject& object)
{
    return object.gid != noTile ||
           (object.shape != Shape::Point && object.shape != Shape::Polyline && object.shape != Shape::Text);
}

/// A centre on an edge goes to one side only, so two shapes that meet there leave no gap.
bool coversCentre(const QPainterPath& outline, Cell cell)
{
    return outline.contains(QPointF(cell.x + 0.500001, cell.y + 0.500002));
}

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
        });
        area = area.alignedTo({16, 16});
    }
    // A map without tiles still needs somewhere to stand.
    return area.isEmpty() ? CellRect{0, 0, 16, 16} : area;
}

Status checkAnalysable(const Map& map, CellRect area)
{
    if (map.isStaggered())
        return Problem{
            {},
            Tr::tr(
                "hexagonal and staggered maps cannot be analysed yet, only orthogonal and isometric ones")};
    if (std::max(area.width, area.height) > sight::longestSide || area.area() > MeaningGrid::mostCells)
        return Problem{
            {},
            compose(Tr::tr("%1 x %2 cells are past the limit for analysis: %3 cells, and %4 along a side"),
                    area.width, area.height, MeaningGrid::mostCells, sight::longestSide)};
    return Done{};
}

} // namespace

/// Finds what tiles and objects cover.
class MeaningGrid::Measurer {
public:
    Measurer(const Map& map, const MeaningRules& rules, PictureCache& pictures)
        : m_map(map), m_space(map), m_rules(rules), m_pictures(pictures)
    {
        forEachLayer(map.layers, [&](const Layer& layer) {
            if (layer.kind == LayerKind::Tiles)
                m_shifts.insert(layer.id, m_space.shiftBy(map.effectOn(layer.id).offset));
        });
    }

    LayerShift shiftOf(LayerId layer) const { return m_shifts.value(layer); }

    const Footprint& footprintOf(LayerId layer, Gid gid)
    {
        const auto [found, isNew] = m_footprints.try_emplace(static_cast<quint64>(layer) << 32 | gid);
        if (!isNew)
            return found->second;
        const TileRef tile = findTile(m_map.tilesets, gid);
        const MeaningRules::Verdict verdict = m_rules.ofTile(layer, tile);
        Footprint& footprint = found->second = {verdict.meaning, verdict.ofShapes, {}};
        if (verdict.ofShapes.isPlain())
            return footprint;
        for (QPainterPath shape : shapesOnLayer(tile)) {
            shape.translate(shiftOf(layer).rest);
            const CellRect bounds =
                cellsTouching(shape.boundingRect()).intersected(CellRect::of(Cell()).grown(longestReach));
            for (int y = bounds.y; y < bounds.bottom(); ++y)
                for (int x = bounds.x; x < bounds.right(); ++x)
                    if (coversCentre(shape, {x, y}))
                        footprint.covered.push_back({x, y});
        }
        return footprint;
    }

    /// Whichever way its tiles are flipped.
    int reach()
    {
        CellRect all = CellRect::of(Cell());
        for (const TilesetRef& ref : m_map.tilesets)
            if (ref.tileset)
                for (const auto& [id, tile] : ref.tileset->tiles)
                    for (Gid flips = 0; tile.collision && flips < 8; ++flips)
                        for (const QPainterPath& shape : shapesOnLayer({&ref, id, flips << 29}))
                            all = all.united(cellsTouching(
                                shape.boundingRect().adjusted(0.4, 0.4, -0.4, -0.4).normalized()));
        const bool isOffGrid = std::ranges::any_of(
            std::as_const(m_shifts), [](const LayerShift& shift) { return !shift.rest.isNull(); });
        all = all.grown(isOffGrid ? 1 : 0);
        return std::min(longestReach, std::max({-all.x, -all.y, all.right() - 1, all.bottom() - 1}));
    }

    QList<Cover> coversOf(const Layer& layer, QPointF offset, const MapObject& object, Problems& problems)
    {
        const MeaningRules::Verdict verdict = m_rules.ofObject(m_map, layer.id, object, problems);
        if (verdict.meaning.isPlain() && verdict.ofShapes.isPlain())
            return {};
        if (const MapObject whole = m_map.effective(object); !hasArea(whole)) {
            if (whole.shape == Shape::Polyline && (verdict.meaning.flags & Meaning::Wall) != 0)
                problems.append(
                    {{},
                     compose(
                         Tr::tr(
                             "%1 should block, but a line covers no cell; make it a polygon or a rectangle"),
                         describe(object))});
            return {};
        }
        const QPainterPath outline = m_space.toCells().map(
            PlacedObject(m_map, m_space.projection(), object, m_pictures).outline(1).translated(offset));
        QList<Cover> covers{{outline, cellsTouching(outline.boundingRect()), verdict.meaning}};
        if (verdict.ofShapes.isPlain() || outline.elementCount() < 4)
            return covers;
        const TileRef tile = m_map.tileOf(object);
        const QPointF corner = outline.elementAt(0);
        const QPointF across = outline.elementAt(1) - corner;
        const QPointF down = outline.elementAt(3) - corner;
        TileArt art = artOf(tile);
        art.offset = {};
        art.keepsAspect = false;
        const QTransform placement =
            art.placement({0, 0, 1, 1}, tile.flips, m_map.orientation) *
            QTransform(across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y());
        for (const QPainterPath& shape : shapesOf(tile, placement))
            covers.append({shape, cellsTouching(shape.boundingRect()), verdict.ofShapes});
        return covers;
    }

private:
    /// Its size holds even when its image is missing.
    TileArt artOf(TileRef tile)
    {
        const Tileset& tileset = *tile.owner->tileset;
        TileArt art{{},
                    {QPoint(), tileset.tileSize},
                    tileset.tileOffset,
                    tileset.keepsAspect,
                    tileset.drawsAtGridSize};
        if (const Tile& own = *tile.tile(); !own.picture.isNull())
            art.part.setSize(!own.part.isEmpty()           ? own.part.size()
                             : !own.picture.size.isEmpty() ? own.picture.size
                                                           : m_pictures.image(own.picture).size());
        art.part.setSize(art.part.size().expandedTo({1, 1}));
        return art;
    }

    QList<QPainterPath> shapesOf(TileRef tile, const QTransform& placement)
    {
        QList<QPainterPath> shapes;
        for (const MapObject& instance : tile.tile()->collision->objects)
            if (const MapObject object = m_map.effective(instance); object.gid == noTile && hasArea(object))
                shapes.append(
                    placement.map(PlacedObject(m_flat, m_flatProjection, object, m_pictures).outline(1)));
        return shapes;
    }

    /// For the tile in cell 0,0.
    QList<QPainterPath> shapesOnLayer(TileRef tile)
    {
        const TileArt art = artOf(tile);
        const QSizeF size = art.drawsAtGridSize ? m_map.tileSize : art.part.size();
        const QRectF box(m_space.projection().tileAnchor({}) - QPointF(0, size.height()), size);
        return shapesOf(tile, art.placement(box, tile.flips, m_map.orientation) * m_space.toCells());
    }

    const Map& m_map;
    CellSpace m_space;
    const MeaningRules& m_rules;
    PictureCache& m_pictures;
    QHash<LayerId, LayerShift> m_shifts;
    const Map m_flat;
    const Projection m_flatProjection{m_flat};
    std::unordered_map<quint64, Footprint> m_footprints;
};

Result<MeaningGrid::Update> MeaningGrid::update(const Map& map, PictureCache& pictures, const Cancel& cancel)
{
    const CellRect used = analysedArea(map);
    if (const Status status = checkAnalysable(map, used); !status)
        return status.problem();
    Update update{ChangeSet::between(m_map, map)};
    const bool startsOver = !m_rules || update.changes.changesStructure() || used != area();
    m_map = map;
    if (startsOver)
        reset(used);
    Measurer measurer(m_map, *m_rules, pictures);
    if (startsOver)
        m_reach = measurer.reach();

    std::vector<CellRect> touched = updateCovers(measurer, startsOver ? nullptr : &update.changes.objects);
    for (const ChangeSet::Cells& cells : update.changes.cells)
        for (const CellRect part : cells.areas)
            touched.push_back(part.translated(measurer.shiftOf(cells.layer).cells).grown(m_reach));
    for (const auto& [corner, patch] : patchesOver(startsOver ? std::vector{used} : touched))
        if (!cancel.stop_requested())
            rebuild(measurer, patch, update);
    if (startsOver) {
        update.changed = update.changedForSight = {used};
        update.changes.mapSettings = true;
    }
    return cancel.stop_requested() ? Result<Update>(cancelled({})) : update;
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
        for (const Cover& cover : m_covers.values(id))
            touched.push_back(cover.bounds);
        m_covers.remove(id);
        m_objectProblems.remove(id);
    }
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        const QPointF offset = m_map.effectOn(layer.id).offset;
        for (const MapObject& object : layer.objects) {
            if (only && !ids.contains(object.id))
                continue;
            Problems problems;
            for (const Cover& cover : measurer.coversOf(layer, offset, object, problems)) {
                touched.push_back(cover.bounds);
                m_covers.insert(object.id, cover);
            }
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
    for (const Cover& cover : m_covers) {
        forEachBlock(cover.bounds.intersected(all), [&](Cell corner, CellRect) {
            if (const auto found = patches.find(corner); found != patches.end())
                found->second.covers.push_back(&cover);
        });
    }
    return patches;
}

void MeaningGrid::addTiles(Measurer& measurer, const Layer& layer, CellRect block,
                           std::vector<Meaning>& cells) const
{
    const CellRect around = block.grown(m_reach);
    const Cell shift = measurer.shiftOf(layer.id).cells;
    std::vector<Gid> row(around.width);
    const auto add = [&](Cell cell, const Meaning& meaning) {
        if (block.contains(cell))
            cells[(cell.y - block.y) * block.width + cell.x - block.x].add(meaning);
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
            add({around.x + i, y}, footprint->own);
            for (const Cell offset : footprint->covered)
                add(Cell{around.x + i, y} + offset, footprint->ofShapes);
        }
    }
}

void MeaningGrid::rebuild(Measurer& measurer, const Patch& patch, Update& update)
{
    const CellRect block = patch.cells;
    std::vector<Meaning> cells(block.area());
    forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
        if (!layer.tiles.isEmpty())
            addTiles(measurer, layer, block, cells);
    });
    for (const Cover* cover : patch.covers) {
        const CellRect part = cover->bounds.intersected(block);
        for (int y = part.y; y < part.bottom(); ++y)
            for (int x = part.x; x < part.right(); ++x)
                if (coversCentre(cover->outline, {x, y}))
                    cells[(y - block.y) * block.width + x - block.x].add(cover->meaning);
    }

    CellRect changed;
    CellRect changedForSight;
    std::vector<Gid> row(block.width);
    auto next = cells.begin();
    for (int y = block.y; y < block.bottom(); ++y) {
        m_cells.readRow({block.x, y}, row);
        for (int i = 0; i < block.width; ++i, ++next) {
            if (*next == m_meanings[row[i]])
                continue;
            const Cell cell{block.x + i, y};
            m_costlyCells += (next->cost > 1 ? 1 : 0) - (m_meanings[row[i]].cost > 1 ? 1 : 0);
            const int flipped = next->flags ^ m_meanings[row[i]].flags;
            if ((flipped & Meaning::BlocksMove) != 0)
                setShared(m_blocksMove, cell, next->has(Meaning::BlocksMove));
            if ((flipped & Meaning::BlocksSight) != 0) {
                setShared(m_blocksSight, cell, next->has(Meaning::BlocksSight));
                changedForSight = changedForSight.united(CellRect::of(cell));
            }
            changed = changed.united(CellRect::of(cell));
            const auto [known, isNew] = m_indexes.try_emplace(*next, static_cast<Gid>(m_meanings.size()));
            if (isNew)
                m_meanings.push_back(*next);
            row[i] = known->second;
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
