#include "core/editing/edits/MapEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/Projection.h"

#include <cmath>

namespace tw {
namespace {

/// The tiles of `area`, moved. Costs what is stored, however large the area is.
void copyMoved(const TileGrid& source, CellRect area, Cell by, TileGrid& target)
{
    for (const CellRect chunk : source.chunkAreas())
        if (const CellRect part = chunk.intersected(area); !part.isEmpty())
            target.copy(source, part, part.origin() + by);
}

void moveObjectsOf(Layer& layer, QPointF by)
{
    if (!by.isNull())
        for (MapObject& object : layer.objects.editAll())
            moveObject(object, by);
}

void moveImage(Layer& layer, QPointF by)
{
    if (layer.kind == LayerKind::Image && !by.isNull()) {
        layer.offset = LayerEffect().combinedWith(layer).offset + by;
        layer.position = {};
    }
}

void offsetWrapping(const Map& map, Layer& layer, Cell by)
{
    const CellRect area = CellRect::of(layer.size);
    if (!area.isEmpty()) {
        const Cell step{floorMod(by.x, area.width), floorMod(by.y, area.height)};
        TileGrid tiles;
        for (const Cell move : {step, step - Cell{area.width, 0}, step - Cell{0, area.height},
                                step - Cell{area.width, area.height}})
            copyMoved(layer.tiles, area.intersected(area.translated(-move)), move, tiles);
        layer.tiles = tiles;
    }
    const Projection projection(map);
    const QPointF extent = projection.objectShift({map.size.width, map.size.height});
    const auto wrap = [](double from, double distance, double length) {
        const bool wasInside = from >= 0 && from < length;
        return from + distance - (wasInside ? std::floor((from + distance) / length) * length : 0);
    };
    const QPointF shift = projection.objectShift(by);
    for (MapObject& object : layer.objects.editAll())
        object.position = {wrap(object.position.x(), shift.x(), extent.x()),
                           wrap(object.position.y(), shift.y(), extent.y())};
}

} // namespace

Map bareMapOn(const MapGrid& grid)
{
    Map map;
    static_cast<MapGrid&>(map) = grid;
    return map;
}

Result<Map> makeMap(const MapGrid& grid, Encoding encoding)
{
    if (const Status size = checkSize(grid.size); !size)
        return size.problem();
    Map map = bareMapOn(grid);
    addLayer(map, LayerKind::Tiles, {});
    setEncoding(map, encoding);
    return map;
}

Status resizeMap(Map& map, CellRect area)
{
    if (area.isEmpty())
        return Problem{{}, Tr::tr("a map needs at least one cell")};
    if (Status size = checkSize(area.size()); !size && !map.infinite)
        return size;
    const Projection before(map);
    const Cell by = map.infinite ? Cell{} : -area.origin();
    if (!map.infinite)
        map.size = area.size();
    // Each row or column must stay on its side of the zigzag.
    if (map.isStaggered() && ((map.staggerAxis == StaggerAxis::X ? by.x : by.y) & 1) != 0)
        map.staggerIndex = map.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
    const Projection after(map);

    forEachLayer(map.layers, [&](Layer& layer) {
        if (layer.kind == LayerKind::Tiles) {
            TileGrid tiles;
            copyMoved(layer.tiles, area, by, tiles);
            layer.tiles = tiles;
            if (!map.infinite)
                layer.size = map.size;
        }
        moveObjectsOf(layer, after.objectShift(by));
        moveImage(layer, after.centre(by) - before.centre({}));
    });
    return Done{};
}

CellRect contentArea(const Map& map)
{
    CellRect area;
    forEachLayer(map.layers, [&](const Layer& layer) { area = area.united(layer.tiles.bounds()); });
    return area;
}

Status offsetLayers(Map& map, const QList<LayerId>& layers, Cell by, bool wraps)
{
    if (map.isStaggered() && ((map.staggerAxis == StaggerAxis::X ? by.x : by.y) & 1) != 0)
        return Problem{
            {},
            map.staggerAxis == StaggerAxis::X
                ? Tr::tr("offset by an even number of columns; an odd one would pull the zigzag apart")
                : Tr::tr("offset by an even number of rows; an odd one would pull the zigzag apart")};
    std::vector<Layer*> moved;
    for (const LayerId id : outermost(map, layers)) {
        moved.push_back(map.layer(id));
        forEachLayer(map.layer(id)->children, [&](Layer& child) { moved.push_back(&child); });
    }
    const Projection projection(map);
    for (Layer* layer : moved) {
        const CellRect allowed = map.paintableArea(*layer);
        if (map.infinite && allowed.united(layer->tiles.bounds().translated(by)) != allowed)
            return Problem{{},
                           compose(Tr::tr("this would move tiles past the limit of %1 cells from the origin"),
                                   allowed.right())};
        moveImage(*layer, projection.objectTransform().map(projection.objectShift(by)) -
                              projection.objectTransform().map(QPointF()));
        if (wraps && !map.infinite) {
            offsetWrapping(map, *layer, by);
            continue;
        }
        TileGrid tiles;
        copyMoved(layer->tiles, allowed.translated(-by), by, tiles);
        layer->tiles = tiles;
        moveObjectsOf(*layer, projection.objectShift(by));
    }
    return Done{};
}

Status setInfinite(Map& map, bool infinite)
{
    if (std::exchange(map.infinite, infinite) == infinite || infinite)
        return Done{};
    forEachLayer(map.layers, [](Layer& layer) { layer.storedChunks.clear(); });
    return resizeMap(map, contentArea(map).united(CellRect::of(map.size)));
}

} // namespace tw
