#include "tests/support/Grids.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/Projection.h"

namespace tw::test {

BitGrid wallsFrom(const QString& rows, Cell origin)
{
    const QStringList lines = rows.split(u'/');
    BitGrid walls(
        {origin.x, origin.y, static_cast<int>(lines.first().size()), static_cast<int>(lines.size())});
    for (int y = 0; y < lines.size(); ++y)
        for (int x = 0; x < lines[y].size(); ++x)
            walls.set(origin + Cell{x, y}, lines[y][x] == u'#');
    return walls;
}

QString textOf(const BitGrid& grid)
{
    QString text;
    for (int y = grid.area().y; y < grid.area().bottom(); ++y, text += u'/')
        for (int x = grid.area().x; x < grid.area().right(); ++x)
            text += grid.at({x, y}) ? u'#' : u'.';
    return text.chopped(1);
}

BitGrid randomWalls(Dice& dice, int side)
{
    BitGrid walls({dice.between(-9, 3), dice.between(-9, 3), dice.between(1, side), dice.between(1, side)});
    for (int count = static_cast<int>(walls.area().area()) * dice.oneOf(std::array{1, 5, 15, 30, 55}) / 100;
         count > 0; --count)
        walls.set(randomCell(dice, walls.area()));
    return walls;
}

Cell randomCell(Dice& dice, CellRect area)
{
    return {dice.between(area.x, area.right() - 1), dice.between(area.y, area.bottom() - 1)};
}

Map walledMap(const QStringList& rows, Orientation orientation)
{
    Map map = mapFrom(rows, orientation);
    map.layers[0].name = "COLLISION";
    return map;
}

ObjectId addMarker(Map& map, const QString& className, Cell cell, const Properties& properties)
{
    const auto found = std::ranges::find(map.layers, LayerKind::Objects, &Layer::kind);
    const LayerId layer =
        found != map.layers.end() ? found->id : addLayer(map, LayerKind::Objects, placeAbove(map, 0));
    MapObject object;
    object.shape = Shape::Point;
    object.className = className;
    object.position = Projection(map).toObject(Projection(map).centre(cell));
    object.properties = properties;
    return addObject(map, layer, object);
}

} // namespace tw::test
