#include "core/level/Check.h"

#include "core/base/Text.h"
#include "core/path/Course.h"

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

/// Plays the level in rounds: each takes the keys in reach, and opens their doors for the next.
class Playthrough {
public:
    Playthrough(const Level& level, const Marker& start, const Cancel& cancel)
        : m_level(level), m_start(start), m_cancel(cancel), m_stranded(level.terrain().area())
    {
    }

    QList<Finding> run()
    {
        const Result<Cell> first = m_level.startingCell(m_start);
        if (!first)
            return {{"start-in-wall", first.problem().cause, m_start.cell}};
        m_first = *first;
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
                if (!(kind == Kind::Exit ? isReachedInOrder(marker) : isReached(marker)))
                    findings.append({name,
                                     compose(Tr::tr("the %1 at %2,%3 cannot be reached from the %4"),
                                             marker.title, marker.cell.x, marker.cell.y, m_start.title),
                                     marker.cell});
        if (std::ranges::any_of(m_level.markers(Kind::Exit),
                                [&](const Marker& exit) { return isReached(exit); }))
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

    /// Rounds take it for granted that there is a way back from each key, which in a side view there may not
    /// be.
    bool isReachedInOrder(const Marker& exit) const
    {
        const path::Jumper jumper = m_level.jumperFor(m_level.character());
        const std::optional<path::Pose> first = jumper.poseIn(m_first);
        if (!m_level.isSideView() || m_level.doorsShutFor(m_start).empty() || !first)
            return isReached(exit);
        path::Locks locks;
        for (const Marker& key : m_level.markers(Kind::Key))
            locks.addKey(key.lock.toStdString(), key.cells);
        for (const Marker& door : m_level.markers(Kind::Door))
            if (door.isShutFor(m_start))
                locks.addDoor(door.lock.toStdString(), door.cells);
        const CellRect goal = exit.cells.intersected(jumper.area());
        const path::Course course = path::findCourse(
            jumper, locks.all(), *first,
            [&](path::Pose pose) { return !jumper.bodyOf(pose).intersected(goal).isEmpty(); },
            path::JumpGraph::mostStates, m_cancel);
        return course.isComplete ? course.isFound : isReached(exit);
    }

    std::optional<Finding> explore()
    {
        const std::vector<CellRect> shut = m_level.doorsShutFor(m_start, m_keys);
        if (!m_level.isSideView()) {
            BitGrid walls = m_level.terrain().blocksMove();
            for (const CellRect door : shut)
                walls.fill(door);
            const path::Regions regions = shut.empty() ? m_level.board().regions() : path::Regions(walls);
            m_reached = regions.cellsOf(regions.at(m_first));
            return std::nullopt;
        }
        const path::JumpGraph graph(m_level.jumperFor(m_level.character()).withWalls(shut), m_first,
                                    m_cancel);
        if (!graph.isComplete())
            return Finding{"too-large", compose(Tr::tr("the level's jumps are past the limit of %1 states"),
                                                path::JumpGraph::mostStates)};
        m_reached = graph.touched();
        // A place is no trap while an exit, or a key that is not yet held, can be reached from it.
        BitGrid aims(m_reached.area());
        for (const Marker& aim : m_level.markers(Kind::Exit) + m_level.markers(Kind::Key))
            if (aim.kind == Kind::Exit || !m_keys.contains(aim.lock))
                aims.fill(aim.cells);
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
    Cell m_first;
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
        const QPointF offset = map.effectOn(layer.id).offset;
        for (const MapObject& object : layer.objects) {
            const Cell cell = projection.cellAt(projection.objectTransform().map(object.position) + offset);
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
