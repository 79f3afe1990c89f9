#include "core/analysis/warps/GameCheck.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QJsonArray>

namespace tw {
namespace {

class GameChecker {
public:
    explicit GameChecker(const GameGraph& graph)
        : m_graph(graph), m_maps(graph.maps()), m_hasEntry(m_maps.size())
    {
        GameGraph::Walk inside{.takesWarps = false, .opensAll = true};
        m_local = graph.reach(graph.entries(), inside);
        GameGraph::Walk withEveryKey{.takesWarps = false, .keys = graph.locksWithKeys()};
        m_localWithKeys = graph.reach(graph.entries(), withEveryKey);
        inside.isSure = true;
        m_surelyLocal = graph.reach(graph.entries(), inside);
        inside.isSure = false;
        inside.swims = true;
        m_localBySwimming = graph.reach(graph.entries(), inside);
        m_reached = graph.reach(graph.beginnings(), m_walk);
        for (const int node : graph.entries())
            m_hasEntry[graph.nodes()[node].map] = true;
    }

    const QSet<QString>& keys() const { return m_walk.keys; }

    QList<GameFinding> findings()
    {
        checkStart();
        checkMaps();
        checkWarps();
        checkRoom();
        for (const GameAbility& ability : m_graph.profile().abilities)
            checkOrder(ability);
        for (int map = 0; map < m_maps.size(); ++map)
            for (int role = 0; role < m_maps[map]->roles.size(); ++role)
                checkGoal(map, role);
        std::ranges::stable_sort(m_findings, {}, &GameFinding::file);
        return m_findings;
    }

    AbilityGains gainsOf(const GameAbility& ability) const
    {
        GameGraph::Walk walk{.spurned = ability.name};
        const GameGraph::Reached without = m_graph.reach(m_graph.beginnings(), walk);
        const std::vector<bool> maps = mapsIn(without);
        AbilityGains gains{ability.name, m_walk.keys.contains(ability.name)};
        for (int map = 0; map < m_maps.size(); ++map) {
            if (m_isMapReached[map] && !maps[map])
                gains.maps.append(map);
            for (int role = 0; role < m_maps[map]->roles.size() && maps[map]; ++role)
                if (const int node = m_graph.nodeOfRole(map, role); m_reached[node] && !without[node])
                    gains.things.append({map, role});
        }
        return gains;
    }

private:
    std::vector<bool> mapsIn(const GameGraph::Reached& reached) const
    {
        std::vector<bool> maps(m_maps.size());
        for (std::size_t node = 0; node < reached.size(); ++node)
            if (const int map = m_graph.nodes()[node].map; reached[node] && map != Warp::noMap)
                maps[map] = true;
        return maps;
    }

    bool isFaultyLanding(int map, Cell cell) const
    {
        const auto landsThere = [&](const Warp& warp) {
            return warp.fault && warp.to == map &&
                   std::ranges::any_of(warp.landingAreas, [&](CellRect area) { return area.contains(cell); });
        };
        const std::optional<Warp>& start = m_graph.start();
        return (start && landsThere(*start)) || std::ranges::any_of(m_graph.warps(), landsThere);
    }

    /// A warp that lands in a wall has a finding of its own.
    void checkRoom()
    {
        for (const auto& [map, cell] : m_graph.cramped())
            if (!m_maps[map]->isWall(cell) || !isFaultyLanding(map, cell))
                m_findings.append(
                    {{Finding::Kind::StartInWall,
                      compose(Tr::tr("the player comes in at %1,%2, where there is no safe room for %3"),
                              cell.x, cell.y, m_maps[map]->bodyText()),
                      cell},
                     m_maps[map]->path});
    }

    void checkOrder(const GameAbility& ability)
    {
        for (const QString& earlier : knowsStart() ? ability.after : QStringList()) {
            GameGraph::Walk walk{.isSure = true, .spurned = earlier};
            const GameGraph::Reached reached = m_graph.reach(m_graph.beginnings(), walk);
            for (int map = 0; map < m_maps.size(); ++map)
                for (int index = 0; const MapRole& role : m_maps[map]->roles)
                    if (const int node = m_graph.nodeOfRole(map, index++);
                        reached[node] && m_graph.nodes()[node].key.toCaseFolded() == ability.name)
                        m_findings.append(
                            {{Finding::Kind::OrderBroken,
                              compose(Tr::tr("the %1 at %2,%3 grants \"%4\", and can be had before \"%5\""),
                                      role.title, role.cell.x, role.cell.y, ability.name, earlier),
                              role.cell,
                              {},
                              role.object},
                             m_maps[map]->path});
        }
    }

    bool isChecked(int map) const { return m_graph.whyNotChecked(map).isEmpty(); }
    bool knowsStart() const { return m_graph.start() && m_graph.start()->to != Warp::noMap; }

    bool isInWall(const Warp& warp) const
    {
        return !warp.isScripted && !m_maps[warp.from]->regions.empty() &&
               m_maps[warp.from]->isAllWall(warp.cells) &&
               !warp.cells.intersected(m_maps[warp.from]->area).isEmpty();
    }

    void checkStart()
    {
        if (const std::optional<Warp>& start = m_graph.start(); start && start->fault)
            m_findings.append({{*start->fault, describeFault(*start, start->title)},
                               m_graph.profile().path,
                               m_graph.profile().startLine});
    }

    void checkMaps()
    {
        m_isMapReached = mapsIn(m_reached);
        const QString outside = m_graph.profile().outside.value(0).text();
        GameGraph::Walk freely{.opensAll = true};
        const std::vector<bool> isBehindLocks = mapsIn(m_graph.reach(m_graph.beginnings(), freely));
        freely.swims = true;
        const std::vector<bool> isBeyondWater = mapsIn(m_graph.reach(m_graph.beginnings(), freely));
        for (int map = 0; map < m_maps.size(); ++map) {
            const MapSummary& summary = *m_maps[map];
            if (summary.failure)
                m_findings.append(
                    {{Finding::Kind::NotChecked, compose(Tr::tr("not checked: %1"), summary.failure->cause)},
                     summary.path,
                     summary.failure->line});
            else if (!isChecked(map))
                m_findings.append(
                    {{Finding::Kind::NotChecked,
                      compose(Tr::tr("what can be reached was not checked: %1"), m_graph.whyNotChecked(map))},
                     summary.path});
            if (m_isMapReached[map] || !knowsStart() || summary.failure)
                continue;
            const QString text =
                isBehindLocks[map]
                    ? Tr::tr("every way to this map from the start has a lock whose key cannot be had")
                : isBeyondWater[map]
                    ? Tr::tr("no way on foot leads to this map from the start, but one leads across water")
                : !outside.isEmpty()
                    ? compose(Tr::tr("no way leads to this map from the start, unless through \"%1\""),
                              outside)
                    : Tr::tr("no way leads to this map from the start");
            m_findings.append({{Finding::Kind::UnreachableMap, text}, summary.path});
        }
    }

    void addFor(int index, Finding::Kind kind, const QString& message)
    {
        const Warp& warp = m_graph.warps()[index];
        if (warp.isScripted)
            m_findings.append({{kind, message}, m_graph.profile().linksPath, warp.role, index});
        else
            m_findings.append({{kind, message, warp.cell, {}, m_maps[warp.from]->roles[warp.role].object},
                               m_maps[warp.from]->path,
                               0,
                               index});
    }

    void checkWarps()
    {
        const GameGraph::Reached leadsOut = m_graph.leadingOut();
        QSet<int> enteredByScripts;
        for (const Warp& warp : m_graph.warps())
            if (warp.isScripted)
                enteredByScripts.insert(warp.to);
        // In some games it is usual for doors to lie in walls, and to be used from beside them.
        const auto inWalls =
            std::ranges::count_if(m_graph.warps(), [this](const Warp& warp) { return isInWall(warp); });
        const bool usesWalls =
            inWalls >= 4 && 3 * inWalls >= std::ranges::count(m_graph.warps(), false, &Warp::isScripted);
        for (int index = 0; index < m_graph.warps().size(); ++index) {
            const Warp& warp = m_graph.warps()[index];
            const QString subject =
                warp.isScripted ? warp.title
                                : compose(Tr::tr("%1 at %2,%3"), warp.title, warp.cell.x, warp.cell.y);
            if (warp.fault)
                addFor(index, *warp.fault, describeFault(warp, subject));
            // A script knows how its player gets on.
            if (warp.isScripted)
                continue;
            const int node = m_graph.nodeOfWarp(index);
            if (isInWall(warp) && !usesWalls)
                addFor(
                    index, Finding::Kind::WarpOutOfReach,
                    compose(Tr::tr("the %1 lies in a wall, so it can only be touched from beside"), subject));
            else if (!m_local[node] && m_hasEntry[warp.from] && isChecked(warp.from))
                addFor(
                    index, Finding::Kind::WarpOutOfReach,
                    compose(m_localBySwimming[node]
                                ? Tr::tr("the %1 can be reached only across water")
                                : Tr::tr("the %1 cannot be reached from any entrance or landing of its map"),
                            subject));
            else if (!m_hasEntry[warp.from] && enteredByScripts.contains(warp.from) && isChecked(warp.from))
                addFor(index, Finding::Kind::WarpOutOfReach,
                       compose(Tr::tr("no known landing leads to the %1: its map is entered only by a script "
                                      "that does not say where"),
                               subject));
            const GameGraph::Nodes& landings = m_graph.nodes()[node].next;
            if (!warp.hasLanding() || !isChecked(warp.to) ||
                std::ranges::any_of(landings, [&](int each) { return leadsOut[each]; }))
                continue;
            addFor(index, Finding::Kind::NoWayOut,
                   warp.landing
                       ? compose(
                             Tr::tr("the %1 lands at %2,%3 of %4, from where no warp or exit can be reached"),
                             subject, warp.landing->x, warp.landing->y, warp.target)
                       : compose(Tr::tr("the %1 leads to %2, where no warp or exit can be reached"), subject,
                                 warp.target));
        }
    }

    void checkGoal(int map, int index)
    {
        const MapRole& role = m_maps[map]->roles[index];
        const int node = m_graph.nodeOfRole(map, index);
        const auto add = [&](Finding::Kind kind, const QString& text) {
            m_findings.append(
                {{kind, compose(text, role.title, role.cell.x, role.cell.y), role.cell, {}, role.object},
                 m_maps[map]->path});
        };
        if (m_local[node] && !m_surelyLocal[node])
            add(Finding::Kind::NotChecked, Tr::tr("the %1 at %2,%3 is doubtful: no keys were found that get "
                                                  "there, but it is too close to rule out"));
        const bool isOutOfReach = !m_local[node] && m_hasEntry[map] && isChecked(map);
        if (isOutOfReach && (role.kind == RuleKind::Exit || role.kind == RuleKind::Pickup))
            add(role.kind == RuleKind::Exit ? Finding::Kind::UnreachableExit
                                            : Finding::Kind::UnreachablePickup,
                Tr::tr("the %1 at %2,%3 cannot be reached from any entrance or landing of its map"));
        if (m_local[node] && !m_localWithKeys[node] && role.kind != RuleKind::Entrance)
            return add(Finding::Kind::UnreachableKey,
                       Tr::tr("the %1 at %2,%3 lies behind a gate whose key is in no map"));
        const QString lock = role.captured(Slot::Lock).toCaseFolded();
        // Without a start, a map that nothing leads into may be the first; and one may be entered from
        // outside.
        if (role.kind != RuleKind::Key || m_reached[node] || m_walk.keys.contains(lock) ||
            (!knowsStart() && !m_hasEntry[map]) ||
            (!isOutOfReach && !m_isMapReached[map] && !m_graph.profile().outside.isEmpty()))
            return;
        if (!m_withLockOpen.contains(lock)) {
            GameGraph::Walk walk{.keys = {lock}};
            m_withLockOpen.insert(lock, m_graph.reach(m_graph.beginnings(), walk));
        }
        if (m_withLockOpen[lock][node])
            add(Finding::Kind::LockedOut, Tr::tr("the %1 at %2,%3 can be had only behind its own gate"));
        else
            add(Finding::Kind::UnreachableKey, Tr::tr("the %1 at %2,%3 cannot be had"));
    }

    const GameGraph& m_graph;
    const QList<SharedSummary>& m_maps;
    std::vector<bool> m_hasEntry;
    std::vector<bool> m_isMapReached;
    /// From the entries of each map, with every gate open.
    GameGraph::Reached m_local;
    GameGraph::Reached m_surelyLocal;
    GameGraph::Reached m_localBySwimming;
    /// With the gates shut to which the game has no key.
    GameGraph::Reached m_localWithKeys;
    /// From the start, with the keys that can be had.
    GameGraph::Walk m_walk;
    GameGraph::Reached m_reached;
    QHash<QString, GameGraph::Reached> m_withLockOpen;
    QList<GameFinding> m_findings;
};

void markAccepted(QList<GameFinding>& findings, const GameProfile& profile)
{
    for (const AcceptedFinding& accepted : profile.accepted) {
        const QRegularExpression files = globExpression(accepted.file);
        for (GameFinding& finding : findings)
            if (accepted.kind == nameOf(finding.kind) && (!accepted.cell || accepted.cell == finding.cell) &&
                files.match(profile.relativePathOf(finding.file)).hasMatch())
                finding.acceptedFor = accepted.reason;
    }
}

} // namespace

GameCheck::GameCheck(const SharedProfile& profile, const QList<SharedSummary>& maps, const Cancel& cancel)
    : graph(profile, maps, cancel), warnings(profile->warnings + graph.warnings()),
      matchCounts(std::ssize(profile->rules)), mapCounts(std::ssize(profile->rules))
{
    GameChecker checker(graph);
    findings = checker.findings();
    keys = checker.keys();
    for (const GameAbility& ability : profile->abilities)
        abilities.append(checker.gainsOf(ability));
    if (maps.isEmpty())
        findings.append({{Finding::Kind::NotChecked,
                          compose(Tr::tr("no file fits \"maps\": %1"), profile->mapGlobs.join(", "))},
                         profile->path});
    markAccepted(findings, *profile);
    for (const AcceptedFinding& accepted : profile->accepted)
        if (!allNames<Finding::Kind>().contains(accepted.kind))
            warnings.append(
                {profile->path,
                 compose(Tr::tr("\"accepted\" names \"%1\", which is no kind of finding"), accepted.kind)});
    for (const SharedSummary& map : maps) {
        for (int rule = 0; rule < map->matchCounts.size(); ++rule) {
            matchCounts[rule] += map->matchCounts[rule];
            mapCounts[rule] += map->matchCounts[rule] > 0 ? 1 : 0;
        }
    }
    for (int rule = 0; rule < matchCounts.size() && !maps.isEmpty(); ++rule)
        if (const GameRule& unused = profile->rules[rule]; matchCounts[rule] == 0)
            warnings.append({profile->path,
                             compose(Tr::tr("the rule for \"%1\" matches nothing in any map: %2"),
                                     QString(nameOf(unused.is)), unused.describe()),
                             unused.line});
}

QList<GameFinding> GameCheck::newFindings() const
{
    QList<GameFinding> found = findings;
    found.removeIf([](const GameFinding& finding) { return finding.acceptedFor.has_value(); });
    return found;
}

QString GameCheck::summary() const
{
    const qsizetype problems = newFindings().size();
    QStringList parts{
        Tr::tr("%n maps", nullptr, graph.maps().size()),
        Tr::tr("%n warps", nullptr, std::ranges::count(graph.warps(), false, &Warp::isScripted)),
        Tr::tr("%n problems", nullptr, problems)};
    if (problems < findings.size())
        parts.append(Tr::tr("%n accepted", nullptr, findings.size() - problems));
    return parts.join(", ");
}

QString GameCheck::describe(const AbilityGains& gains) const
{
    if (!gains.canBeHad)
        return compose(Tr::tr("The ability \"%1\" cannot be had."), gains.name);
    QStringList places;
    for (const int map : gains.maps)
        places.append(graph.maps()[map]->name);
    for (const auto& [map, role] : gains.things)
        places.append(
            compose(Tr::tr("%1 in %2"), graph.maps()[map]->roles[role].title, graph.maps()[map]->name));
    return places.isEmpty()
               ? compose(Tr::tr("The ability \"%1\" opens up nothing."), gains.name)
               : compose(Tr::tr("The ability \"%1\" opens up: %2."), gains.name, places.join(", "));
}

QString GameCheck::noStartNote()
{
    return Tr::tr("the profile names no start, so maps that are cut off were not looked for");
}

QJsonObject acceptanceOf(const GameProfile& profile, const GameFinding& finding, const QString& reason)
{
    QJsonObject entry{
        {"kind", nameOf(finding.kind)}, {"file", profile.relativePathOf(finding.file)}, {"reason", reason}};
    if (finding.cell)
        entry["cell"] = QJsonArray{finding.cell->x, finding.cell->y};
    return entry;
}

} // namespace tw
