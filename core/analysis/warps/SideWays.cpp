#include "core/analysis/warps/SideWays.h"

#include "core/base/Text.h"

namespace tw {
namespace {

class WayFinder {
public:
    WayFinder(const Level& level, const std::vector<CellRect>& targets, const Cancel& cancel)
        : m_level(level), m_targets(targets), m_cancel(cancel)
    {
    }

    SideWays waysFrom(Cell cell)
    {
        const std::optional<path::Pose> start = graphWith({}, {}).movementIn(0).poseIn(cell);
        if (!start)
            return {SideWays::State::NoRoom};
        SideWays ways;
        for (const QStringList& abilities : setsOfAbilities()) {
            // It is no news where fewer abilities do as well.
            std::vector<path::Verdict> known(m_targets.size(), path::Verdict::Unreachable);
            for (const SideWays::Access& access : ways.accesses)
                if (std::ranges::all_of(access.locks,
                                        [&](const QString& lock) { return abilities.contains(lock); }))
                    known[access.target] =
                        std::max(known[access.target],
                                 access.isDoubtful ? path::Verdict::Doubtful : path::Verdict::Reachable);
            addAccesses(ways, cell, *start, abilities, known);
        }
        return m_isComplete ? ways : SideWays{SideWays::State::TooMany};
    }

private:
    /// The smaller first.
    QList<QStringList> setsOfAbilities() const
    {
        QList<QStringList> sets{{}};
        for (const auto& [name, physics] : m_level.mobility().abilities)
            for (const QStringList& set : QList(sets))
                sets.append(set + QStringList{QString::fromStdString(name)});
        std::ranges::stable_sort(sets, {}, [](const QStringList& set) { return set.size(); });
        return sets;
    }

    /// With only that gate shut.
    path::MoveGraph& graphWith(const QStringList& abilities, const QList<Marker>& doors)
    {
        path::Locks locks;
        QStringList key = abilities;
        for (const Marker& door : doors) {
            locks[{}].doors.push_back(door.cells);
            key.append(toText(door.id));
        }
        std::unique_ptr<path::MoveGraph>& graph = m_graphs[key];
        if (!graph)
            graph = std::make_unique<path::MoveGraph>(m_level.mobility().settingFor(
                locks, lockNamesOf({abilities.begin(), abilities.end()}), m_targets));
        return *graph;
    }

    void addAccesses(SideWays& ways, Cell cell, path::Pose start, const QStringList& abilities,
                     const std::vector<path::Verdict>& known)
    {
        std::vector<CellRect> wanted;
        for (std::size_t i = 0; i < known.size(); ++i)
            if (known[i] != path::Verdict::Reachable)
                wanted.push_back(m_targets[i]);
        if (wanted.empty() || !m_isComplete)
            return;
        const path::Reach reach(graphWith(abilities, {}), start, wanted, m_cancel);
        m_isComplete = reach.isComplete();
        const std::size_t first = ways.accesses.size();
        for (int i = 0; i < std::ssize(known); ++i)
            if (const path::Verdict verdict =
                    known[i] == path::Verdict::Reachable ? known[i] : reach.verdictOn(m_targets[i]);
                verdict > known[i])
                ways.accesses.push_back({i, abilities, verdict == path::Verdict::Doubtful});
        QMap<QString, QList<Marker>> gates;
        for (const Marker& door : m_level.doorsShutFor(cell))
            gates[door.lock].append(door);
        for (const auto& [lock, doors] : gates.asKeyValueRange()) {
            const path::Reach without(graphWith(abilities, doors), start, wanted, m_cancel);
            m_isComplete = m_isComplete && without.isComplete();
            for (SideWays::Access& access : std::span(ways.accesses).subspan(first))
                if (without.verdictOn(m_targets[access.target]) == path::Verdict::Unreachable)
                    access.locks.append(lock);
        }
    }

    const Level& m_level;
    const std::vector<CellRect>& m_targets;
    const Cancel& m_cancel;
    std::map<QStringList, std::unique_ptr<path::MoveGraph>> m_graphs;
    bool m_isComplete = true;
};

} // namespace

std::map<Cell, SideWays> SideWays::from(const Level& level, const std::set<Cell>& cells,
                                        const std::vector<CellRect>& targets, const Cancel& cancel)
{
    WayFinder finder(level, targets, cancel);
    std::map<Cell, SideWays> all;
    for (const Cell cell : cells)
        all[cell] = finder.waysFrom(cell);
    return all;
}

} // namespace tw
