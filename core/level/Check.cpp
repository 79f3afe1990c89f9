#include "core/level/Check.h"

#include "core/base/Text.h"

namespace tw {
namespace {

using Kind = Marker::Kind;
/// Of one kind, from one layer or one start.
constexpr int mostFindings = 50;

bool isKnownTile(const Map& map, Gid gid)
{
    const TileRef tile = findTile(map.tilesets, gid);
    return withoutFlips(gid) == noTile ||
           (tile.mayExist() && (!tile.owner->tileset || !tile.owner->tileset->isCollection() || tile.tile()));
}

void checkReferences(const QSet<ObjectId>& ids, Properties properties, const QString& owner,
                     std::optional<Cell> cell, QList<Finding>& findings)
{
    forEachProperty(properties, [&](const Property& property) {
        if (property.type() == Property::Type::Object && property.value.toInt() != 0 &&
            !ids.contains(property.value.toInt()))
            findings.append(
                {"dangling-reference",
                 compose(Tr::tr("%1: the property \"%2\" refers to object %3, which does not exist"), owner,
                         property.name, property.value),
                 cell});
    });
}

void paint(BitGrid& grid, CellRect cells)
{
    cells = cells.intersected(grid.area()).translated(-grid.area().origin());
    for (int y = cells.y; y < cells.bottom(); ++y)
        grid.fill(y, cells.x, cells.right());
}

/// Plays the level in rounds: each takes the keys in reach, and opens their doors for the next.
class Playthrough {
public:
    Playthrough(const Level& level, const Marker& start, const Cancel& cancel)
        : m_level(level), m_start(start), m_cancel(cancel), m_stranded(level.terrain().area())
    {
    }

    QList<Finding> run()
    {
        if (const Status open = m_level.checkOpen(m_start.cell, compose(Tr::tr("the %1"), m_start.title));
            !open)
            return {{"start-in-wall", open.problem().cause, m_start.cell}};
        for (qsizetype held = -1; held < m_keys.size();) {
            held = m_keys.size();
            if (const std::optional<Finding> failure = explore())
                return {*failure};
            for (const Marker& key : m_level.markers(Kind::Key))
                if (isReached(key))
                    m_keys.insert(key.lock);
        }
        QList<Finding> findings;
        for (const auto& [kind, name] : {std::pair{Kind::Exit, "unreachable-exit"},
                                         {Kind::Pickup, "unreachable-pickup"},
                                         {Kind::Key, "unreachable-key"}})
            for (const Marker& marker : m_level.markers(kind))
                if (!isReached(marker))
                    findings.append({name,
                                     compose(Tr::tr("the %1 at %2,%3 cannot be reached from the %4"),
                                             marker.title, marker.cell.x, marker.cell.y, m_start.title),
                                     marker.cell});
        if (std::ranges::any_of(m_level.markers(Kind::Exit),
                                [this](const Marker& exit) { return isReached(exit); }))
            findings += traps();
        return findings;
    }

private:
    bool isReached(const Marker& marker) const
    {
        bool isTouched = false;
        m_reached.forEachSet(marker.cells, [&](Cell) { isTouched = true; });
        return isTouched;
    }

    std::optional<Finding> explore()
    {
        BitGrid walls =
            m_level.isSideView() ? BitGrid(m_level.terrain().area()) : m_level.terrain().blocksMove();
        bool hasDoors = false;
        for (const Marker& door : m_level.markers(Kind::Door)) {
            if (!door.lock.isEmpty() && !m_keys.contains(door.lock) && !door.cells.contains(m_start.cell)) {
                paint(walls, door.cells);
                hasDoors = true;
            }
        }
        if (!m_level.isSideView()) {
            const path::Regions regions = hasDoors ? path::Regions(walls) : m_level.board().regions();
            m_reached = regions.cellsOf(regions.at(m_start.cell));
            return std::nullopt;
        }
        const Cell feet{m_start.cell.x, std::max(m_start.cell.y, m_start.cells.bottom() - 1)};
        const path::JumpGraph graph =
            m_level.jumpsFrom(m_level.terrain().blocksMove().isSolid(feet) ? m_start.cell : feet,
                              m_level.character(), walls, m_cancel);
        if (!graph.fitsAtStart())
            return Finding{"start-in-wall",
                           compose(Tr::tr("the %1 has no safe room for the character"), m_start.title),
                           m_start.cell};
        if (!graph.isComplete())
            return Finding{"too-large", compose(Tr::tr("the level's jumps are past the limit of %1 states"),
                                                path::JumpGraph::mostStates)};
        m_reached = graph.touched();
        // A place is no trap while an exit, or a key that is not yet held, can be reached from it.
        BitGrid aims(walls.area());
        for (const Marker& aim : m_level.markers(Kind::Exit) + m_level.markers(Kind::Key))
            if (aim.kind == Kind::Exit || !m_keys.contains(aim.lock))
                paint(aims, aim.cells);
        graph.strandedFrom(aims).forEachSet(aims.area(), [this](Cell cell) { m_stranded.set(cell); });
        return std::nullopt;
    }

    /// One for each stretch of floor, at its left end.
    QList<Finding> traps() const
    {
        QList<Finding> findings;
        m_stranded.forEachSet(m_stranded.area(), [&](Cell cell) {
            if (!m_stranded.at(cell - Cell{1, 0}) && !m_stranded.at(cell - Cell{0, 1}) &&
                findings.size() < mostFindings)
                findings.append(
                    {"trap", compose(Tr::tr("from %1,%2 the exit can no longer be reached"), cell.x, cell.y),
                     cell});
        });
        return findings;
    }

    const Level& m_level;
    const Marker& m_start;
    const Cancel& m_cancel;
    QSet<QString> m_keys;
    BitGrid m_reached;
    BitGrid m_stranded;
};

} // namespace

QList<Finding> checkStructure(const Map& map, const Cancel& cancel)
{
    QList<Finding> findings;
    QSet<ObjectId> ids;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            ids.insert(object.id);
    });
    checkReferences(ids, map.properties, Tr::tr("the map"), {}, findings);
    const Projection projection(map);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (cancel.stop_requested())
            return;
        const QString title = compose(Tr::tr("the layer \"%1\""), layer.name);
        checkReferences(ids, layer.properties, title, {}, findings);
        QSet<Gid> tried;
        Gid last = noTile;
        const qsizetype before = findings.size();
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (std::exchange(last, withoutFlips(gid)) == withoutFlips(gid) || tried.contains(last) ||
                findings.size() == before + mostFindings)
                return;
            tried.insert(last);
            if (!isKnownTile(map, gid))
                findings.append(
                    {"unknown-tile",
                     compose(Tr::tr("%1 has gid %2 at %3,%4, which is in none of the map's tilesets"), title,
                             last, cell.x, cell.y),
                     cell});
        });
        for (const MapObject& object : layer.objects) {
            const Cell cell = projection.cellAt(projection.objectTransform().map(object.position));
            checkReferences(ids, object.properties, describe(object), cell, findings);
            if (object.sets(MapObject::Tile) && !isKnownTile(map, object.gid))
                findings.append({"unknown-tile",
                                 compose(Tr::tr("%1 has gid %2, which is in none of the map's tilesets"),
                                         describe(object), withoutFlips(object.gid)),
                                 cell});
            if (const ObjectId stated = map.repeatedIds.value(object.id); ids.contains(stated))
                findings.append(
                    {"repeated-id",
                     compose(
                         Tr::tr("the file gives the id %1 to more than one object, such as the one at %2,%3"),
                         stated, cell.x, cell.y),
                     cell});
        }
    });
    return findings;
}

QList<Finding> checkReach(const Level& level, const Cancel& cancel)
{
    QList<Finding> findings;
    for (const Problem& problem : level.problems())
        findings.append({"bad-property", problem.cause});
    for (const Marker& start : level.markers(Kind::Start))
        findings += Playthrough(level, start, cancel).run();
    return findings;
}

} // namespace tw
