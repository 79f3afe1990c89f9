#include "core/analysis/reach/Level.h"

#include "core/base/Text.h"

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

path::Jumper::KindAt jumperKindsOf(const MeaningGrid& meaningGrid)
{
    using path::Jumper;
    return [meaningGrid](Cell cell) {
        const Meaning& meaning = meaningGrid.at(cell);
        const bool isPassable = meaning.has(Meaning::OneWay) || meaning.has(Meaning::Ladder);
        return (meaning.has(Meaning::BlocksMove) && !isPassable ? Jumper::Solid : 0) |
               (meaning.has(Meaning::OneWay) || meaning.has(Meaning::Slope) ? Jumper::OneWay : 0) |
               (meaning.has(Meaning::Ladder) ? Jumper::Ladder : 0) |
               (meaning.has(Meaning::Hazard) ? Jumper::Hazard : 0);
    };
}

} // namespace

QString unknownJumpsNote()
{
    return Tr::tr("it is seen from the side, and the player has neither figures in pixels, with a gravity, "
                  "nor a jump_height in cells");
}

QString tooManyJumpsNote()
{
    return compose(Tr::tr("the level's jumps are past the limit of %1 stretches, or of %2 sets of keys"),
                   path::MoveGraph::mostNodes, path::MoveGraph::mostPhases);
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
    m_mobility = mobilityOf(map, m_problems);
    m_mobility.area = m_meaningGrid.area();
    m_mobility.kindAt = jumperKindsOf(m_meaningGrid);
    if (m_isSideView && m_mobility.physics) {
        m_surfaces.update(m_meaningGrid, update->hasStartedOver ? nullptr : &update->changes, pictures);
        m_mobility.scenery = m_surfaces.sceneryOf(m_meaningGrid);
        m_problems += m_surfaces.problems();
    } else {
        m_surfaces = {};
    }
    const MapRoles roles = MapRoles::of(map, pictures);
    m_roles = roles.roles;
    m_markers = markersOf(m_meaningGrid, roles, pictures, m_problems);
    return Done{};
}

bool Level::knowsJumps() const
{
    const Map& map = m_meaningGrid.map();
    Problems none;
    const QJsonObject player = playerFiguresOf(map, none);
    if (player.contains("gravity"))
        return m_mobility.physics.has_value();
    return !map.profile || player.contains("jump_height") ||
           PropertyReader(resolvedProperties(map), {}, none).text("jump_height");
}

std::optional<std::vector<CellRect>> Level::groundChangedSince(const Level& before) const
{
    const Map& map = m_meaningGrid.map();
    const ChangeSet changes = ChangeSet::between(before.m_meaningGrid.map(), map);
    if (changes.changesStructure() || !changes.objects.isEmpty() ||
        before.m_mobility.area != m_mobility.area ||
        before.m_meaningGrid.hasFloor() != m_meaningGrid.hasFloor())
        return std::nullopt;
    const int reach = std::max({m_meaningGrid.reach(), m_surfaces.reach(), before.m_surfaces.reach()});
    std::vector<CellRect> changed;
    for (const auto& [layer, areas] : changes.cells)
        for (const CellRect area : areas)
            changed.push_back(area.translated(m_meaningGrid.space().shiftBy(map.effectOn(layer).offset).cells)
                                  .grown(reach));
    return changed;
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
        locks[key.lock.toStdString()].keys.push_back(key.cells);
    for (const Marker& door : doorsShutFor(start, keys))
        locks[door.lock.toStdString()].doors.push_back(door.cells);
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

Result<Cell> Level::startingCell(const Marker& start) const
{
    // In pixels, a cell that counts as a wall may be only partly one.
    const Status open = checkOpen(start.cell, compose(Tr::tr("the %1"), start.title));
    if (!open && !isInPixels())
        return open.problem();
    if (!m_isSideView)
        return start.cell;
    const Cell feet{start.cell.x, std::max(start.cell.y, start.cells.bottom() - 1)};
    const Cell cell = m_meaningGrid.blocksMove().isSolid(feet) ? start.cell : feet;
    std::vector<CellRect> walls;
    std::ranges::transform(doorsShutFor(start.cell), std::back_inserter(walls), &Marker::cells);
    if (m_mobility.movementWith(walls)->poseIn(cell))
        return cell;
    if (!open)
        return open.problem();
    return Problem{{},
                   isInPixels() ? compose(Tr::tr("the %1 has no safe room for %2"), start.title, bodyText())
                                : compose(Tr::tr("the %1 has no safe room for the character"), start.title)};
}

QString Level::bodyText() const
{
    const CellSize size = m_mobility.physics ? m_mobility.physics->size : character().size;
    return compose(m_mobility.physics ? Tr::tr("a body of %1 x %2 pixels")
                                      : Tr::tr("a body of %1 x %2 cells"),
                   size.width, size.height);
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
    const path::Jumper jumper = level.mobility().jumper();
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
