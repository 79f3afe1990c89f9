#include "core/analysis/meaning/Actors.h"

#include "core/base/Text.h"
#include "core/map/PropertyReader.h"
#include "core/render/PlacedObject.h"

namespace tw {
namespace {

constexpr double largestRadius = 2 * sight::longestSide;

std::vector<sight::Point> pointsOf(const Map& map, const CellSpace& space, const Layer& layer,
                                   const MapObject& object, PictureCache& pictures)
{
    const QPainterPath line = PlacedObject(map, space.projection(), object, pictures)
                                  .outline(1)
                                  .translated(map.effectOn(layer.id).offset);
    std::vector<sight::Point> points(line.elementCount());
    for (int i = 0; i < line.elementCount(); ++i)
        points[i] = space.pointAt(line.elementAt(i));
    return points;
}

std::vector<Cell> cellsAlong(const std::vector<sight::Point>& points)
{
    constexpr std::size_t longestTrail = 1 << 16;
    std::vector<Cell> cells;
    for (std::size_t i = 0; i + 1 < points.size() && cells.size() < longestTrail; ++i) {
        const sight::Point way = points[i + 1] - points[i];
        const int count = 1 + static_cast<int>(std::min(4 * way.length(), 8.0 * sight::longestSide));
        for (int step = 0; step <= count; ++step)
            if (const Cell cell = (points[i] + way * (1.0 * step / count)).cell();
                cells.empty() || cells.back() != cell)
                cells.push_back(cell);
    }
    return cells;
}

sight::Cone coneOf(const PropertyReader& reader, const MapObject& object)
{
    return {reader.number("facing", -3600, 3600).value_or(object.rotation),
            reader.number("cone", 0, 360).value_or(360)};
}

} // namespace

sight::Point placeOf(const Map& map, const CellSpace& space, const Layer& layer, const MapObject& object,
                     PictureCache& pictures)
{
    const PlacedObject placed(map, space.projection(), object, pictures);
    const QPointF offset = map.effectOn(layer.id).offset;
    const MapObject& own = placed.object();
    if (placed.isShape() && own.shape == Shape::Polyline && own.points.size() > 1)
        return pointsOf(map, space, layer, object, pictures).back();
    const bool isPoint =
        !placed.isTile() && (own.shape == Shape::Point || (own.size.isNull() && own.points.isEmpty()));
    // An isometric sprite stands on its position; its middle is in the air.
    if (isPoint || (placed.isTile() && map.orientation == Orientation::Isometric))
        return space.pointAt(space.projection().objectTransform().map(own.position) + offset);
    return space.pointAt(placed.outline(1).boundingRect().center() + offset);
}

Actors Actors::of(const Map& map, PictureCache& pictures)
{
    Actors actors;
    const CellSpace space(map);
    actors.ambient = PropertyReader(resolvedProperties(map), Tr::tr("the map"), actors.problems)
                         .number("ambient", 0, 1)
                         .value_or(actors.ambient);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!map.effectOn(layer.id).visible)
            return;
        for (const MapObject& object : layer.objects) {
            const QString kind = classOf(map, object);
            if ((kind != "viewer" && kind != "guard" && kind != "light") || !map.effective(object).visible)
                continue;
            const PropertyReader reader(resolvedProperties(map, object), describe(object), actors.problems);
            const sight::Point place = placeOf(map, space, layer, object, pictures);
            const std::optional<double> radius = reader.number("radius", 0, largestRadius);
            const sight::Cone cone = coneOf(reader, map.effective(object));
            if (kind == "light") {
                actors.lights.push_back(
                    {object.id, place, radius.value_or(Light().radius), cone,
                     reader.color("color").value_or(reader.color("colour").value_or(Light().color))});
                continue;
            }
            const ObjectId pathId = static_cast<int>(reader.number("path", 0, 2e9).value_or(0));
            const MapObject* path = pathId == 0 ? &object : map.object(pathId);
            const bool walks = path && map.effective(*path).shape == Shape::Polyline;
            if (pathId != 0 && !walks)
                actors.problems.append(
                    {{}, compose(Tr::tr("%1: its path is no polyline of this map"), describe(object))});
            const std::vector<sight::Point> corners =
                walks ? pointsOf(map, space, *map.layerOfObject(path->id), *path, pictures)
                      : std::vector<sight::Point>();
            actors.viewers.push_back(
                {object.id, place.cell(), radius.value_or(Viewer().radius), cone,
                 reader.text("team").value_or(kind == "guard" ? "guards" : "player").toLower(),
                 kind == "guard", cellsAlong(corners), corners});
        }
    });
    return actors;
}

} // namespace tw
