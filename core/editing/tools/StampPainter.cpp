#include "core/editing/tools/StampPainter.h"

#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/map/Projection.h"

namespace tw {
namespace {

LayerId unusedLayerNamed(const Map& map, const QString& name, const QList<LayerId>& used)
{
    LayerId found = 0;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (found == 0 && layer.kind == LayerKind::Tiles && layer.name == name && !used.contains(layer.id))
            found = layer.id;
    });
    return found;
}

} // namespace

StampPainter::StampPainter(Map& map, const Stamp& stamp, QList<LayerId> layers, CellRegion mask)
    : m_map(map), m_stamp(stamp.on(map)), m_layers(std::move(layers)), m_mask(std::move(mask))
{
}

void StampPainter::prepare()
{
    const std::vector<Layer>& parts = m_stamp.piece().layers;
    if (!m_parts.empty())
        return;
    if (parts.size() > 1 && std::ssize(parts) != m_layers.size()) {
        const LayerId first = m_layers.value(0);
        m_layers.clear();
        for (const Layer& part : parts) {
            const LayerId named = unusedLayerNamed(m_map, part.name, m_layers);
            m_layers.append(named != 0
                                ? named
                                : addLayer(m_map, LayerKind::Tiles,
                                           placeAbove(m_map, m_layers.isEmpty() ? first : m_layers.last()),
                                           part.name));
        }
    }
    TileImporter import(m_map, m_stamp.piece().tilesets);
    for (const Layer& part : parts)
        import.prepare(part.tiles);
    for (const Layer& part : parts) {
        m_parts.emplace_back(part.tiles, m_layers.value(std::ssize(m_parts)));
        m_parts.back().first.transform(std::ref(import));
    }
}

void StampPainter::forEachTarget(const CellRegion& region,
                                 const std::function<void(const TileGrid&, Layer&, const CellRegion&)>& visit)
{
    const CellRegion masked = m_mask.isEmpty() ? region : region.intersected(m_mask);
    const Layer* first = m_map.layer(m_layers.value(0));
    if (m_stamp.isEmpty() || !first || masked.intersected(m_map.paintableArea(*first)).isEmpty())
        return;
    prepare();
    for (const auto& [part, layerId] : m_parts)
        if (Layer* layer = m_map.layer(layerId); m_map.effectOn(layerId).isEditable())
            visit(part, *layer, masked.intersected(m_map.paintableArea(*layer)));
}

template <class GidAt>
void StampPainter::paint(const CellRegion& region, GidAt gidAt)
{
    std::vector<Gid> row;
    forEachTarget(region, [&](const TileGrid& part, Layer& layer, const CellRegion& inside) {
        for (const CellRegion::Run run : inside.runs()) {
            row.resize(run.right - run.left);
            layer.tiles.readRow({run.left, run.y}, row);
            for (int x = run.left; x < run.right; ++x)
                if (const Gid gid = gidAt(part, Cell{x, run.y}); gid != noTile)
                    row[x - run.left] = gid;
            layer.tiles.writeRow({run.left, run.y}, row);
        }
    });
}

void StampPainter::stamp(Cell origin)
{
    // Where the map zigzags the other way, the stamp's shifted rows move on by one to keep its shape.
    const Projection own(m_stamp.piece());
    const bool zigzagDiffers = own.isShifted({}) != Projection(m_map).isShifted(origin);
    const Cell along = !zigzagDiffers                        ? Cell{}
                       : m_map.staggerAxis == StaggerAxis::X ? Cell{0, 1}
                                                             : Cell{1, 0};
    const Cell correction = own.isShifted(m_stamp.handle()) ? -along : Cell{};
    const CellRect area = CellRect::of(m_stamp.size()).translated(origin + correction);
    paint(CellRegion(area.united(area.translated(along))), [&](const TileGrid& part, Cell cell) {
        const Cell inStamp = cell - area.origin();
        return part.at(own.isShifted(inStamp) ? inStamp - along : inStamp);
    });
}

void StampPainter::fill(const CellRegion& region)
{
    const Cell origin = region.bounds().origin();
    const CellSize size = m_stamp.size();
    if (size == CellSize{1, 1}) {
        forEachTarget(region, [&](const TileGrid& part, const Layer& layer, const CellRegion& inside) {
            if (part.at({}) != noTile)
                setCells(m_map, layer.id, inside, part.at({}));
        });
        return;
    }
    paint(region, [&](const TileGrid& part, Cell cell) {
        return part.at({floorMod(cell.x - origin.x, size.width), floorMod(cell.y - origin.y, size.height)});
    });
}

void StampPainter::scatter(const CellRegion& region, std::uint32_t seed)
{
    std::map<Cell, double> weights;
    for (const Layer& part : m_stamp.piece().layers)
        part.tiles.forEachTile([&](Cell cell, Gid gid) {
            const Tile* tile = findTile(m_stamp.piece().tilesets, gid).tile();
            weights[cell] = std::max(0.0, tile ? tile->probability : 1);
        });
    const bool allNever = std::ranges::all_of(weights, [](const auto& entry) { return entry.second == 0; });
    std::vector<std::pair<double, Cell>> ladder;
    ladder.reserve(weights.size());
    double total = 0;
    for (const auto& [cell, weight] : weights)
        ladder.emplace_back(total += allNever ? 1 : weight, cell);
    paint(region, [&](const TileGrid& part, Cell cell) {
        const auto rung = std::ranges::upper_bound(ladder, hashAt(seed, cell.x, cell.y) * 0x1p-32 * total, {},
                                                   &std::pair<double, Cell>::first);
        return part.at(rung == ladder.end() ? ladder.back().second : rung->second);
    });
}

void setCells(Map& map, LayerId layer, const CellRegion& region, Gid gid)
{
    Layer& target = *map.layer(layer);
    const CellRegion inside = region.intersected(map.paintableArea(target));
    const auto fill = [&](const CellRegion& cells) {
        // Rows that are alike go together, since whole chunks are filled at once.
        CellRect rows;
        for (const CellRegion::Run run : cells.runs()) {
            if (run.y == rows.bottom() && run.left == rows.x && run.right == rows.right())
                ++rows.height;
            else
                target.tiles.fill(std::exchange(rows, run.rect()), gid);
        }
        target.tiles.fill(rows, gid);
    };
    // A selection on an infinite map may have far more cells than the layer stores.
    if (gid == noTile && inside.cellCount() > limits::layerCells)
        for (const CellRect chunk : target.tiles.chunkAreas())
            fill(inside.intersected(chunk));
    else
        fill(inside);
}

} // namespace tw
