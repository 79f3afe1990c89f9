#include "core/analysis/reach/Level.h"

#include "core/base/Text.h"

#include <QJsonArray>

namespace tw {
namespace {

/// Null when every cell costs 1.
path::Board::Costs costsOf(const MeaningGrid& meaningGrid)
{
    if (!meaningGrid.hasCosts())
        return {};
    return [meaningGrid](Cell cell) { return meaningGrid.at(cell).cost; };
}

/// None on plain squares.
std::optional<path::Steps> stepsOf(const MeaningGrid& meaningGrid)
{
    const CellSpace& space = meaningGrid.space();
    if (space.isSquare() && !meaningGrid.hasClosedSides())
        return std::nullopt;
    const auto shared = std::make_shared<const MeaningGrid>(meaningGrid);
    return path::Steps{space.tiling(),
                       [shared](Cell cell, int side) { return shared->isSideOpen(cell, side); },
                       [shared](Cell cell) { return shared->space().centreOf(cell); }};
}

/// As near as whole cells come to the player of the game's profile.
path::Character characterOfProfile(const Map& map)
{
    path::Character character;
    if (!map.profile)
        return character;
    const QJsonObject& player = map.profile->game->player;
    const auto cells = [](double count, int least) {
        return static_cast<int>(std::clamp<double>(count, least, path::Character::most));
    };
    const QJsonArray size = player["size"].toArray();
    if (size.size() == 2)
        character.size = {cells(std::ceil(size[0].toDouble() / map.tileSize.width()), 1),
                          cells(std::ceil(size[1].toDouble() / map.tileSize.height()), 1)};
    if (const double gravity = player["gravity"].toDouble(); gravity > 0) {
        const double rise = player["jump"].toDouble() / gravity;
        character.jumpHeight = cells(gravity * rise * rise / 2 / map.tileSize.height(), 0);
        character.jumpDistance = cells(player["speed"].toDouble() * 2 * rise / map.tileSize.width(), 0);
    }
    character.jumpHeight = cells(player["jump_height"].toDouble(character.jumpHeight), 0);
    character.jumpDistance = cells(player["jump_distance"].toDouble(character.jumpDistance), 0);
    return character;
}

} // namespace

bool isSideView(const Map& map, bool hasFloor)
{
    Problems none;
    const QString own =
        PropertyReader(resolvedProperties(map), {}, none).text("view").value_or(QString()).toLower();
    if (map.isStaggered() || own == "top")
        return false;
    return own == "side" || (map.profile && !hasFloor && map.profile->isSideView());
}

path::Character characterOf(const Map& map, Problems& problems)
{
    const PropertyReader reader(resolvedProperties(map), Tr::tr("the map"), problems);
    const auto cells = [&](const char* name, int least, int usual) {
        return reader.number(name, least, path::Character::most).value_or(usual);
    };
    const path::Character usual = characterOfProfile(map);
    const auto side = [&](const char* name, int usualSide) {
        return std::max(1, static_cast<int>(std::ceil(cells(name, 0, usualSide))));
    };
    return {{side("player_width", usual.size.width), side("player_height", usual.size.height)},
            static_cast<int>(cells("jump_height", 0, usual.jumpHeight)),
            static_cast<int>(cells("jump_distance", 0, usual.jumpDistance))};
}

QString unknownJumpsNote()
{
    return Tr::tr("it is seen from the side, and the profile's player has no jump_height in cells");
}

void storeCharacter(Map& map, const path::Character& character)
{
    for (const auto& [name, value] : {std::pair{"player_width", character.size.width},
                                      {"player_height", character.size.height},
                                      {"jump_height", character.jumpHeight},
                                      {"jump_distance", character.jumpDistance}})
        putProperty(map.properties, {name, "int", toText(value)});
}

Status Level::update(const Map& map, PictureCache& pictures, int unitSize, const Cancel& cancel)
{
    const Result<MeaningGrid::Update> update = m_meaningGrid.update(map, pictures, cancel);
    if (!update)
        return update.problem();
    unitSize = m_meaningGrid.space().isSquare() ? unitSize : 1;
    if (m_board && m_board->unitSize() == unitSize && update->changes.isEmpty() && !update->hasStartedOver)
        return Done{};
    if (!m_board || m_board->area() != m_meaningGrid.area() || m_board->unitSize() != unitSize) {
        m_board = std::make_shared<path::Board>(m_meaningGrid.blocksMove(), unitSize, costsOf(m_meaningGrid),
                                                stepsOf(m_meaningGrid));
    } else if (!update->changed.empty()) {
        auto board = std::make_shared<path::Board>(*m_board);
        board->update(m_meaningGrid.blocksMove(), update->changed, costsOf(m_meaningGrid),
                      stepsOf(m_meaningGrid));
        m_board = board;
    }
    m_problems.clear();
    m_isSideView = tw::isSideView(map, m_meaningGrid.hasFloor());
    m_character = characterOf(map, m_problems);
    const MapRoles roles = MapRoles::of(map, pictures);
    m_roles = roles.roles;
    m_markers = markersOf(m_meaningGrid, roles, pictures, m_problems);
    return Done{};
}

bool Level::knowsJumps() const
{
    const Map& map = m_meaningGrid.map();
    Problems none;
    return !map.profile || map.profile->game->player.contains("jump_height") ||
           PropertyReader(resolvedProperties(map), {}, none).text("jump_height");
}

bool Level::hasDiagonals() const
{
    return !m_meaningGrid.map().profile || m_meaningGrid.map().profile->game->hasDiagonals();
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
    board->update(walls, changed, costsOf(m_meaningGrid), stepsOf(m_meaningGrid));
    return board;
}

path::Jumper::KindAt Level::jumperKinds() const
{
    using path::Jumper;
    return [meaningGrid = m_meaningGrid](Cell cell) {
        const Meaning& meaning = meaningGrid.at(cell);
        const bool isPassable = meaning.has(Meaning::OneWay) || meaning.has(Meaning::Ladder);
        return (meaning.has(Meaning::BlocksMove) && !isPassable ? Jumper::Solid : 0) |
               (meaning.has(Meaning::OneWay) || meaning.has(Meaning::Slope) ? Jumper::OneWay : 0) |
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

std::optional<Cell> likelyStartOf(const Level& level)
{
    const CellRect area = level.meaningGrid().area();
    const path::Jumper jumper = level.jumperFor(level.character());
    // A sample of the cells is enough.
    const int step = level.isSideView() ? 1 : 1 + static_cast<int>(std::sqrt(area.area()) / 256);
    const Cell middle{area.x + area.width / 2, area.y + area.height / 2};
    const auto distanceOf = [middle](Cell cell) {
        return std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
    };
    const CellRect near = level.isSideView() ? CellRect::of(middle).grown(128).intersected(area) : area;
    std::map<int, std::pair<int, Cell>> sizesAndCells;
    for (Cell cell = near.origin(); cell.y < near.bottom(); cell.y += step) {
        for (cell.x = near.x; cell.x < near.right(); cell.x += step) {
            const int region = level.board().regions().at(cell);
            if (region == path::Regions::none ||
                (level.isSideView() && !(jumper.canStandIn(cell) && jumper.poseIn(cell))))
                continue;
            auto& [size, best] = sizesAndCells.try_emplace(region, 0, cell).first->second;
            ++size;
            best = distanceOf(cell) < distanceOf(best) ? cell : best;
        }
    }
    const auto largest =
        std::ranges::max_element(sizesAndCells, {}, [](const auto& entry) { return entry.second.first; });
    return largest == sizesAndCells.end() ? std::nullopt : std::optional(largest->second.second);
}

} // namespace tw
