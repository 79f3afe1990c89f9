#include "core/analysis/reach/Level.h"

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

QList<Marker> markersOf(const MeaningGrid& meaningGrid, PictureCache& pictures, Problems& problems)
{
    const Map& map = meaningGrid.map();
    const QHash<QString, Marker::Kind> kinds = kindsByClass(map);
    QList<Marker> markers;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects) {
            const QString name = classOf(map, object);
            if (!kinds.contains(name))
                continue;
            Marker marker = markerFor(meaningGrid, layer, object, pictures);
            marker.kind = kinds.value(name);
            const PropertyReader reader(resolvedProperties(map, object), describe(object), problems);
            marker.lock = reader.text("lock").value_or(QString());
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

/// Null when every cell costs 1.
path::Board::Costs costsOf(const MeaningGrid& meaningGrid)
{
    if (!meaningGrid.hasCosts())
        return {};
    return [meaningGrid](Cell cell) { return meaningGrid.at(cell).cost; };
}

} // namespace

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
    const CellSpace space(map);
    const QString name = classOf(map, object);
    const sight::Point place = placeOf(map, space, layer, object, pictures);
    const Cell cell = openCellAt(meaningGrid.blocksMove(), place);
    const QString own =
        object.name.isEmpty() || object.name == name ? name : compose("%1 \"%2\"", name, object.name);
    Marker marker{Marker::Kind::Unit, object.id, compose(Tr::tr("%1 (object %2)"), own, object.shownId()),
                  cell, CellRect::of(cell)};
    const PlacedObject placed(map, space.projection(), object, pictures);
    if (placed.isTile() ? map.orientation != Orientation::Isometric : placed.object().shape != Shape::Point) {
        const QRectF box =
            space.toCells().map(placed.outline(1).translated(map.effectOn(layer.id).offset)).boundingRect();
        if (box.width() > 0.2 && box.height() > 0.2)
            marker.cells = cellsTouching(box.adjusted(0.1, 0.1, -0.1, -0.1));
    }
    marker.charge.point = place;
    return marker;
}

bool isSideView(const Map& map)
{
    Problems none;
    return PropertyReader(resolvedProperties(map), {}, none).text("view").value_or(QString()).toLower() ==
           "side";
}

path::Character characterOf(const Map& map, Problems& problems)
{
    const PropertyReader reader(resolvedProperties(map), Tr::tr("the map"), problems);
    const auto cells = [&](const char* name, int least, int usual) {
        return reader.number(name, least, path::Character::most).value_or(usual);
    };
    const path::Character usual;
    const auto side = [&](const char* name) {
        return std::max(1, static_cast<int>(std::ceil(cells(name, 0, 1))));
    };
    return {{side("player_width"), side("player_height")},
            static_cast<int>(cells("jump_height", 0, usual.jumpHeight)),
            static_cast<int>(cells("jump_distance", 0, usual.jumpDistance))};
}

void storeCharacter(Map& map, const path::Character& character)
{
    for (const auto& [name, value] : {std::pair{"player_width", character.size.width},
                                      {"player_height", character.size.height},
                                      {"jump_height", character.jumpHeight},
                                      {"jump_distance", character.jumpDistance}})
        putProperty(map.properties, {name, "int", toText(value)});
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

Status Level::update(const Map& map, PictureCache& pictures, int unitSize, const Cancel& cancel)
{
    const Result<MeaningGrid::Update> update = m_meaningGrid.update(map, pictures, cancel);
    if (!update)
        return update.problem();
    if (!m_board || m_board->area() != m_meaningGrid.area() || m_board->unitSize() != unitSize) {
        m_board = std::make_shared<path::Board>(m_meaningGrid.blocksMove(), unitSize, costsOf(m_meaningGrid));
    } else if (!update->changed.empty()) {
        auto board = std::make_shared<path::Board>(*m_board);
        board->update(m_meaningGrid.blocksMove(), update->changed, costsOf(m_meaningGrid));
        m_board = board;
    }
    m_problems.clear();
    m_isSideView = tw::isSideView(map);
    m_character = characterOf(map, m_problems);
    m_markers = markersOf(m_meaningGrid, pictures, m_problems);
    return Done{};
}

QList<Marker> Level::markers(Marker::Kind kind) const
{
    QList<Marker> found;
    std::ranges::copy_if(m_markers, std::back_inserter(found),
                         [kind](const Marker& marker) { return marker.kind == kind; });
    return found;
}

QList<Marker> Level::lockedDoors(const QSet<QString>& keys) const
{
    QList<Marker> doors = markers(Marker::Kind::Door);
    doors.removeIf([&](const Marker& door) { return door.lock.isEmpty() || keys.contains(door.lock); });
    return doors;
}

QList<Marker> Level::doorsShutFor(Cell start, const QSet<QString>& keys) const
{
    QList<Marker> doors = lockedDoors(keys);
    doors.removeIf([&](const Marker& door) { return !door.isShutFor(start); });
    return doors;
}

path::Locks Level::locksFor(Cell start, const QSet<QString>& keys) const
{
    path::Locks locks;
    for (const Marker& key : markers(Marker::Kind::Key))
        locks.addKey(key.lock.toStdString(), key.cells);
    for (const Marker& door : doorsShutFor(start, keys))
        locks.addDoor(door.lock.toStdString(), door.cells);
    return locks;
}

std::shared_ptr<const path::Board> Level::boardWith(const QList<Marker>& shutDoors) const
{
    if (shutDoors.isEmpty())
        return m_board;
    BitGrid walls = m_meaningGrid.blocksMove();
    std::vector<CellRect> changed;
    for (const Marker& door : shutDoors) {
        walls.fill(door.cells);
        changed.push_back(door.cells);
    }
    auto board = std::make_shared<path::Board>(*m_board);
    board->update(walls, changed, costsOf(m_meaningGrid));
    return board;
}

path::Jumper::KindAt Level::jumperKinds() const
{
    using path::Jumper;
    return [meaningGrid = m_meaningGrid](Cell cell) {
        const Meaning& meaning = meaningGrid.at(cell);
        const bool isPassable = meaning.has(Meaning::OneWay) || meaning.has(Meaning::Ladder);
        return (meaning.has(Meaning::BlocksMove) && !isPassable ? Jumper::Solid : 0) |
               (meaning.has(Meaning::OneWay) ? Jumper::OneWay : 0) |
               (meaning.has(Meaning::Ladder) ? Jumper::Ladder : 0) |
               (meaning.has(Meaning::Hazard) ? Jumper::Hazard : 0);
    };
}

Result<Cell> Level::startingCell(const Marker& start) const
{
    if (const Status open = checkOpen(start.cell, compose(Tr::tr("the %1"), start.title)); !open)
        return open.problem();
    if (!m_isSideView)
        return start.cell;
    const Cell feet{start.cell.x, std::max(start.cell.y, start.cells.bottom() - 1)};
    const Cell cell = m_meaningGrid.blocksMove().isSolid(feet) ? start.cell : feet;
    if (!path::LockPhases(jumperFor(m_character), locksFor(start.cell).all()).jumperIn(0).poseIn(cell))
        return Problem{{}, compose(Tr::tr("the %1 has no safe room for the character"), start.title)};
    return cell;
}

Status Level::checkOpen(Cell cell, const QString& what) const
{
    if (!m_board->blocked().isSolid(cell))
        return Done{};
    const QString text = !m_meaningGrid.area().contains(cell) ? Tr::tr("%1 at %2,%3 is outside the map")
                         : m_meaningGrid.blocksMove().at(cell)
                             ? Tr::tr("%1 at %2,%3 is inside a wall")
                             : Tr::tr("%1 at %2,%3 has no room for a unit of that size");
    return Problem{{}, compose(text, what, cell.x, cell.y)};
}

} // namespace tw
