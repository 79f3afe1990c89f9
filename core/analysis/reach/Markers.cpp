#include "core/analysis/reach/Markers.h"

#include "core/analysis/meaning/Actors.h"
#include "core/base/Text.h"
#include "core/render/PlacedObject.h"

namespace tw {
namespace {

/// The classes of each kind of marker, which the map's properties such as `exit_class` can change.
QHash<QString, Marker::Kind> kindsByClass(const Map& map)
{
    QHash<QString, Marker::Kind> kinds;
    int kind = 0;
    for (const char* usual : namesOf(Marker::Kind())) {
        for (const QString& name : classesFor(map, usual))
            if (!kinds.contains(name.toLower()))
                kinds.insert(name.toLower(), static_cast<Marker::Kind>(kind));
        ++kind;
    }
    return kinds;
}

QList<Marker> markersOfOurClasses(const MeaningGrid& meaningGrid, const QSet<ObjectId>& claimed,
                                  PictureCache& pictures, Problems& problems)
{
    const Map& map = meaningGrid.map();
    const QHash<QString, Marker::Kind> kinds = kindsByClass(map);
    QList<Marker> markers;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects) {
            const QString name = classOf(map, object);
            if (!kinds.contains(name) || claimed.contains(object.id))
                continue;
            Marker marker = markerFor(meaningGrid, layer, object, pictures);
            marker.kind = kinds.value(name);
            const PropertyReader reader(resolvedProperties(map, object), describe(object), problems);
            marker.lock = reader.text("lock").value_or(QString());
            if (marker.kind == Marker::Kind::Pickup && map.profile &&
                map.profile->game->isAbility(marker.lock))
                marker.kind = Marker::Kind::Key;
            if (const bool repels = marker.kind == Marker::Kind::Repeller;
                repels || marker.kind == Marker::Kind::Attractor)
                marker.charge = {
                    marker.charge.point, reader.number("strength", 0, 1e6).value_or(1) * (repels ? -1 : 1),
                    reader.number("radius", 0, 2 * sight::longestSide).value_or(marker.charge.radius),
                    reader.number("falloff", 0.1, 10).value_or(1)};
            markers.append(marker);
        }
    });
    return markers;
}

/// The cells of each locked gate, as few rectangles as rows give.
QList<Marker> doorsOfGates(const MeaningGrid& meaningGrid)
{
    QList<Marker> doors;
    if (std::ranges::none_of(meaningGrid.meanings(),
                             [](const Meaning& each) { return each.has(Meaning::Gate); }))
        return doors;
    const CellRect area = meaningGrid.area();
    QHash<int, qsizetype> lastAtColumn;
    const auto lockAt = [&](Cell cell) {
        return meaningGrid.at(cell).has(Meaning::Gate) ? meaningGrid.lockOf(meaningGrid.at(cell)) : QString();
    };
    for (Cell cell = area.origin(); cell.y < area.bottom(); ++cell.y) {
        for (cell.x = area.x; cell.x < area.right(); ++cell.x) {
            const QString lock = lockAt(cell);
            if (lock.isEmpty())
                continue;
            CellRect run = CellRect::of(cell);
            for (; run.right() < area.right() && lockAt({run.right(), cell.y}) == lock; ++run.width)
                ++cell.x;
            const auto above = lastAtColumn.constFind(run.x);
            Marker* door = above != lastAtColumn.constEnd() ? &doors[*above] : nullptr;
            if (door && door->lock == lock && door->cells.bottom() == run.y &&
                door->cells.width == run.width) {
                ++door->cells.height;
                continue;
            }
            lastAtColumn[run.x] = doors.size();
            doors.append({Marker::Kind::Door, 0, compose("gate \"%1\"", lock), run.origin(), run, lock});
        }
    }
    return doors;
}

} // namespace

QList<Marker> markersOf(const MeaningGrid& meaningGrid, const MapRoles& roles, PictureCache& pictures,
                        Problems& problems)
{
    static const std::map<RuleKind, Marker::Kind> kinds{{RuleKind::Entrance, Marker::Kind::Start},
                                                        {RuleKind::Exit, Marker::Kind::Exit},
                                                        {RuleKind::Pickup, Marker::Kind::Pickup},
                                                        {RuleKind::Key, Marker::Kind::Key}};
    QList<Marker> markers = markersOfOurClasses(meaningGrid, roles.claimed, pictures, problems);
    const Map& map = meaningGrid.map();
    if (!map.profile)
        return markers;
    const GameProfile& game = *map.profile->game;
    if (game.startCell &&
        game.nameOf(map.profile->mapPath, map).compare(game.startMap, Qt::CaseInsensitive) == 0)
        markers.append({Marker::Kind::Start, 0, "start", *game.startCell, CellRect::of(*game.startCell)});
    for (const MapRole& role : roles.roles)
        if (const auto kind = kinds.find(role.kind); kind != kinds.end())
            markers.append(
                {kind->second, role.object, role.title, role.cell, role.cells, role.captured(Slot::Lock)});
    markers += doorsOfGates(meaningGrid);
    for (ObjectId madeUp = 0; Marker & marker : markers) {
        if (marker.id == 0)
            marker.id = --madeUp;
        // A profile's texts count in any letter case.
        marker.lock = marker.lock.toCaseFolded();
    }
    return markers;
}

Cell openCellAt(const BitGrid& walls, sight::Point point)
{
    for (const sight::Point nudge : {sight::Point(), {0, -1e-6}, {-1e-6, 0}, {-1e-6, -1e-6}})
        if (!walls.isSolid((point + nudge).cell()))
            return (point + nudge).cell();
    return point.cell();
}

Marker markerFor(const MeaningGrid& meaningGrid, const Layer& layer, const MapObject& object,
                 PictureCache& pictures)
{
    const Map& map = meaningGrid.map();
    const CellSpace& space = meaningGrid.space();
    const QString name = classOf(map, object);
    const sight::Point place = placeOf(map, space, layer, object, pictures);
    const Cell cell = space.isSquare() ? openCellAt(meaningGrid.blocksMove(), place) : space.cellAt(place);
    const QString own =
        object.name.isEmpty() || object.name == name ? name : compose("%1 \"%2\"", name, object.name);
    Marker marker{Marker::Kind::Unit, object.id, compose(Tr::tr("%1 (object %2)"), own, object.shownId()),
                  cell, CellRect::of(cell)};
    const PlacedObject placed(map, space.projection(), object, pictures);
    if (placed.isTile() ? map.orientation != Orientation::Isometric : placed.object().shape != Shape::Point) {
        const QRectF box =
            space.toCells().map(placed.outline(1).translated(map.effectOn(layer.id).offset)).boundingRect();
        if (space.isSquare() && box.width() > 0.2 && box.height() > 0.2)
            marker.cells = cellsTouching(box.adjusted(0.1, 0.1, -0.1, -0.1));
    }
    marker.charge.point = place;
    return marker;
}

QStringList classesFor(const Map& map, const QString& usual)
{
    Problems none;
    const PropertyReader reader(resolvedProperties(map), {}, none);
    QStringList classes;
    for (const QString& name : reader.text(usual.toUtf8() + "_class").value_or(usual).split(u','))
        if (!name.trimmed().isEmpty())
            classes.append(name.trimmed());
    return classes;
}

bool hasMarker(const Map& map, Marker::Kind kind)
{
    const QHash<QString, Marker::Kind> kinds = kindsByClass(map);
    bool isFound = false;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            if (const auto found = kinds.constFind(classOf(map, object));
                found != kinds.constEnd() && *found == kind)
                isFound = true;
    });
    return isFound;
}

} // namespace tw
