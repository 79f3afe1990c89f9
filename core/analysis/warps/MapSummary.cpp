#include "core/analysis/warps/MapSummary.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

bool isWater(const Meaning& meaning)
{
    return meaning.has(Meaning::BlocksMove) && !meaning.has(Meaning::BlocksSight) &&
           meaning.rule != Meaning::stated;
}

void sortAndThin(std::vector<int>& numbers)
{
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

QList<MapRole> rolesOnTheWay(const Level& level)
{
    QList<MapRole> roles;
    QSet<ObjectId> objects;
    for (const MapRole& role : level.roles()) {
        objects.insert(role.object);
        if (role.kind <= RuleKind::Pickup)
            roles.append(role);
    }
    for (const auto& [own, kind] : {std::pair{Marker::Kind::Start, RuleKind::Entrance},
                                    {Marker::Kind::Exit, RuleKind::Exit},
                                    {Marker::Kind::Key, RuleKind::Key},
                                    {Marker::Kind::Pickup, RuleKind::Pickup}})
        for (const Marker& marker : level.markers(own))
            if (marker.id > 0 && !objects.contains(marker.id) &&
                (kind != RuleKind::Key || !marker.lock.isEmpty()))
                roles.append({kind,
                              MapRole::noRule,
                              marker.id,
                              0,
                              marker.title,
                              {},
                              marker.cells,
                              marker.cell,
                              {{Slot::Lock, {marker.lock}}}});
    return roles;
}

/// The name of a file that is missing or damaged, and may hold what the rules ask about.
QString lackingFileOf(const Map& map)
{
    for (const QString& path : templatesUsedBy(map))
        if (!map.templates.contains(path))
            return fileNameOf(path);
    const auto readsTiles = [](const GameRule& rule) {
        const bool asks = !rule.has.isEmpty() || !rule.className.isEmpty() || !rule.tileset.isEmpty();
        return rule.on == ThingKind::Shape ||
               (asks && rule.on != ThingKind::Object && (rule.on || !isRole(rule.is)));
    };
    const auto lacking = std::ranges::find(map.tilesets, nullptr, &TilesetRef::tileset);
    return lacking != map.tilesets.end() && std::ranges::any_of(map.profile->game->rules, readsTiles)
               ? fileNameOf(lacking->path)
               : QString();
}

} // namespace

MapSummary::MapSummary(const Level& level, PictureCache& pictures, const Cancel& cancel)
    : grid(level.meaningGrid().map()), area(level.meaningGrid().area()), roles(rolesOnTheWay(level)),
      m_walls(level.meaningGrid().blocksMove()), m_tiling(level.meaningGrid().space().tiling())
{
    const MeaningGrid& meanings = level.meaningGrid();
    const Map& map = meanings.map();
    path = map.profile->mapPath;
    name = map.profile->game->nameOf(path, map);
    matchCounts = MapRoles::of(map, pictures, true).matchCounts;
    if (std::ranges::any_of(meanings.meanings(), isWater))
        meanings.blocksMove().forEachSet(area,
                                         [&](Cell cell) { m_walls.set(cell, !isWater(meanings.at(cell))); });
    // A room with a floor is walked in depth, but its doors are still met as in a side view.
    isSideView = level.isSideView();
    const bool isSideways = isSideView || tw::isSideView(map);
    if (const QString lacking = lackingFileOf(map); !lacking.isEmpty()) {
        whyNotChecked = compose(Tr::tr("%1 is missing or damaged"), lacking);
        m_walls.reset(area);
    } else if (isSideways && !level.knowsJumps()) {
        whyNotChecked = unknownJumpsNote();
        if (meanings.hasFloor())
            m_walls.reset(area);
    } else if (level.isSideView()) {
        m_sideView = std::make_shared<const Level>(level);
        // Together, since they share most of their search.
        std::set<Cell> entrances;
        for (const MapRole& role : std::as_const(roles))
            if (role.kind == RuleKind::Entrance)
                entrances.insert(nearestInArea(role.feet.value_or(role.cell)));
        findWaysFrom(entrances, cancel);
    } else {
        m_isRoom = isSideways;
        findRegions(level);
    }
}

MapSummary::MapSummary(const GameProfile& profile, const QString& mapPath, Problem cause)
    : path(mapPath), name(profile.nameOf(mapPath, {})), failure(std::move(cause)),
      whyNotChecked(Tr::tr("the map cannot be read"))
{
    if (name.isEmpty())
        name = QFileInfo(mapPath).completeBaseName();
}

void MapSummary::findRegions(const Level& level)
{
    const MeaningGrid& meanings = level.meaningGrid();
    const QList<Marker> doors = level.lockedDoors();
    if (doors.isEmpty() && !meanings.hasClosedSides() && m_walls == meanings.blocksMove()) {
        m_numbers = level.board().regions();
        regions.resize(m_numbers.count());
        return;
    }
    QStringList locks{QString()};
    TileGrid lockOfCell;
    for (const Marker& door : doors) {
        if (!locks.contains(door.lock))
            locks.append(door.lock);
        lockOfCell.fill(door.cells.intersected(area), static_cast<Gid>(locks.indexOf(door.lock)));
    }
    const BitGrid& wet = meanings.blocksMove();
    const auto isOpen = [&](Cell cell, int side) {
        return !meanings.hasClosedSides() || meanings.isSideOpen(cell, side);
    };
    m_numbers = path::Regions(m_walls, m_tiling, [&](Cell cell, int side) {
        const Cell other = m_tiling.beside(cell, side);
        return wet.at(cell) == wet.at(other) &&
               (doors.isEmpty() || lockOfCell.at(cell) == lockOfCell.at(other)) && isOpen(cell, side) &&
               isOpen(other, m_tiling.opposite(side));
    });
    regions.resize(m_numbers.count());
    for (Cell cell = area.origin(); cell.y < area.bottom(); ++cell.y) {
        for (cell.x = area.x; cell.x < area.right(); ++cell.x) {
            if (m_walls.at(cell))
                continue;
            const int own = m_numbers.at(cell);
            regions[own].lock = locks[lockOfCell.at(cell)];
            regions[own].isWater = wet.at(cell);
            for (int side = 0; side < m_tiling.sideCount; ++side)
                if (const int other = m_numbers.at(m_tiling.beside(cell, side));
                    other != own && other != path::Regions::none && isOpen(cell, side))
                    regions[own].next.push_back(other);
        }
    }
    for (Region& region : regions)
        sortAndThin(region.next);
}

CellRect MapSummary::footingFor(CellRect cells) const
{
    return m_isRoom ? CellRect::fromEdges(cells.x - 1, cells.y, cells.right() + 1,
                                          std::max(cells.bottom(), area.bottom()))
                    : cells;
}

bool MapSummary::isAllWall(CellRect cells) const
{
    cells = footingFor(cells);
    std::int64_t walls = 0;
    m_walls.forEachSet(cells, [&](Cell) { ++walls; });
    return walls == cells.intersected(area).area();
}

std::vector<int> MapSummary::regionsAt(CellRect cells) const
{
    std::vector<int> found;
    const auto add = [&](Cell cell) {
        if (!m_walls.isSolid(cell) && (found.empty() || found.back() != m_numbers.at(cell)))
            found.push_back(m_numbers.at(cell));
    };
    const CellRect part = footingFor(cells).intersected(area.grown(1));
    const bool isInWall = isAllWall(cells);
    for (Cell cell = part.origin(); cell.y < part.bottom(); ++cell.y) {
        for (cell.x = part.x; cell.x < part.right(); ++cell.x) {
            add(cell);
            for (int side = 0; isInWall && side < m_tiling.sideCount; ++side)
                add(m_tiling.beside(cell, side));
        }
    }
    sortAndThin(found);
    return found;
}

Cell MapSummary::nearestInArea(Cell cell) const
{
    return {std::clamp(cell.x, area.x, area.right() - 1), std::clamp(cell.y, area.y, area.bottom() - 1)};
}

void MapSummary::findWaysFrom(const std::set<Cell>& cells, const Cancel& cancel) const
{
    std::vector<int> indexes;
    std::vector<CellRect> targets;
    for (int i = 0; i < roles.size(); ++i) {
        if (roles[i].kind != RuleKind::Entrance) {
            indexes.push_back(i);
            targets.push_back(roles[i].cells.grown(isAllWall(roles[i].cells) ? 1 : 0));
        }
    }
    for (auto& [cell, ways] : SideWays::from(*m_sideView, cells, targets, cancel)) {
        for (SideWays::Access& access : ways.accesses)
            access.target = indexes[access.target];
        if (!cancel.stop_requested())
            m_knownWays[cell] = std::move(ways);
    }
}

SideWays MapSummary::waysFrom(Cell feet, const Cancel& cancel) const
{
    feet = nearestInArea(feet);
    const std::scoped_lock guard(m_mutex);
    if (!m_knownWays.contains(feet))
        findWaysFrom({feet}, cancel);
    const auto known = m_knownWays.find(feet);
    return known == m_knownWays.end() ? SideWays{SideWays::State::TooMany} : known->second;
}

} // namespace tw
