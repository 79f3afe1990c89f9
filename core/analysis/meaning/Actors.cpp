#include "core/analysis/meaning/Actors.h"

#include "core/analysis/meaning/Roles.h"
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

std::vector<Cell> cellsAlong(const CellSpace& space, const std::vector<sight::Point>& points)
{
    constexpr std::size_t longestTrail = 1 << 16;
    std::vector<Cell> cells;
    for (std::size_t i = 0; i + 1 < points.size() && cells.size() < longestTrail; ++i) {
        const sight::Point way = points[i + 1] - points[i];
        const int count = 1 + static_cast<int>(std::min(4 * way.length(), 8.0 * sight::longestSide));
        for (int step = 0; step <= count; ++step)
            if (const Cell cell = space.cellAt(points[i] + way * (1.0 * step / count));
                cells.empty() || cells.back() != cell)
                cells.push_back(cell);
    }
    return cells;
}

sight::Cone coneOf(const PropertyReader& reader, double rotation)
{
    return {reader.number("facing", -3600, 3600).value_or(rotation),
            reader.number("cone", 0, 360).value_or(360)};
}

Light lightOf(const PropertyReader& reader, ObjectId id, sight::Point place, double rotation)
{
    return {id, place, reader.number("radius", 0, largestRadius).value_or(Light().radius),
            coneOf(reader, rotation),
            reader.color("color").value_or(reader.color("colour").value_or(Light().color))};
}

Viewer viewerOf(const PropertyReader& reader, ObjectId id, Cell cell, double rotation, bool isGuard)
{
    return {id,
            cell,
            reader.number("radius", 0, largestRadius).value_or(Viewer().radius),
            coneOf(reader, rotation),
            reader.text("team").value_or(isGuard ? "guards" : "player").toLower(),
            isGuard};
}

void addActorsOfProfile(Actors& actors, const Map& map, const QList<MapRole>& roles)
{
    for (const MapRole& role : roles) {
        if (role.kind != RuleKind::Viewer && role.kind != RuleKind::Guard && role.kind != RuleKind::Light)
            continue;
        const PropertyReader reader(MapRoles::figuresOf(map, role), role.title, actors.problems);
        if (role.kind == RuleKind::Light)
            actors.lights.push_back(lightOf(reader, role.object, role.place, 0));
        else
            actors.viewers.push_back(
                viewerOf(reader, role.object, role.cell, 0, role.kind == RuleKind::Guard));
    }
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
    const MapRoles roles = MapRoles::of(map, pictures);
    addActorsOfProfile(actors, map, roles.roles);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!map.effectOn(layer.id).visible)
            return;
        for (const MapObject& object : layer.objects) {
            const QString kind = classOf(map, object);
            if ((kind != "viewer" && kind != "guard" && kind != "light") || !map.effective(object).visible ||
                roles.claimed.contains(object.id))
                continue;
            const PropertyReader reader(resolvedProperties(map, object), describe(object), actors.problems);
            const sight::Point place = placeOf(map, space, layer, object, pictures);
            const double rotation = map.effective(object).rotation;
            if (kind == "light") {
                actors.lights.push_back(lightOf(reader, object.id, place, rotation));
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
            Viewer& viewer = actors.viewers.emplace_back(
                viewerOf(reader, object.id, space.cellAt(place), rotation, kind == "guard"));
            viewer.trail = cellsAlong(space, corners);
            viewer.corners = corners;
        }
    });
    return actors;
}

} // namespace tw
