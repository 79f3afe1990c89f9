#include "core/analysis/warps/GameGraph.h"

#include "core/base/Text.h"

namespace tw {
namespace {

// From a map's first node.
constexpr int everywhereOffset = 0;
constexpr int fromAnywhereOffset = 1;
constexpr int regionOffset = 2;

void appendTo(GameGraph::Nodes& nodes, const GameGraph::Nodes& more)
{
    nodes.insert(nodes.end(), more.begin(), more.end());
}

} // namespace

GameGraph::GameGraph(SharedProfile profile, QList<SharedSummary> maps, const Cancel& cancel)
    : m_profile(std::move(profile)), m_maps(std::move(maps)),
      m_warps(findWarps(*m_profile, m_maps, m_warnings)), m_start(findStart(*m_profile, m_maps))
{
    for (const SharedSummary& map : std::as_const(m_maps))
        for (const MapRole& role : map->roles)
            if (role.kind == RuleKind::Key)
                m_locksWithKeys.insert(role.captured(Slot::Lock).toCaseFolded());
    for (int map = 0; map < m_maps.size(); ++map)
        addMap(map);
    for (int warp = 0; warp < m_warps.size(); ++warp)
        addWarp(warp, cancel);
    addWaysOutOfUnreadMaps();
    for (int map = 0; map < m_maps.size(); ++map)
        addEntrances(map, cancel);
    if (!m_start || m_start->to == Warp::noMap) {
        m_beginnings = m_entries;
        return;
    }
    const Nodes first =
        arrive(m_start->to, m_start->fault ? QList<CellRect>() : m_start->landingAreas, cancel);
    appendTo(m_beginnings, first);
    appendTo(m_entries, first);
}

/// One that nothing leads to need have no room, as long as another has.
void GameGraph::addEntrances(int map, const Cancel& cancel)
{
    const MapSummary& summary = *m_maps[map];
    QList<CellRect> roomy;
    QList<CellRect> cramped;
    for (const MapRole& role : summary.roles) {
        if (role.kind != RuleKind::Entrance)
            continue;
        const Cell feet = role.feet.value_or(role.cell);
        const bool hasRoom =
            !summary.followsJumps() || summary.waysFrom(feet, cancel).state != SideWays::State::NoRoom;
        (hasRoom ? roomy : cramped).append(summary.isSideView ? CellRect::of(feet) : role.cells);
    }
    for (const CellRect cells : roomy.isEmpty() ? cramped : roomy)
        appendTo(m_entries, arrive(map, {cells}, cancel));
}

const Warp* GameGraph::warpOf(const QString& mapPath, const MapRole& role) const
{
    const int map = indexOf(mapPath);
    const auto found = std::ranges::find_if(m_warps, [&](const Warp& warp) {
        return warp.from == map && !warp.isScripted && m_maps[map]->roles[warp.role].isSameAs(role);
    });
    return found == m_warps.end() ? nullptr : &*found;
}

int GameGraph::add(Node node)
{
    m_nodes.push_back(std::move(node));
    return static_cast<int>(m_nodes.size()) - 1;
}

void GameGraph::addMap(int map)
{
    const MapSummary& summary = *m_maps[map];
    m_indexes.insert(summary.path, map);
    const int first = add({.map = map, .isWayOut = !summary.isChecked()});
    m_firstNodes.push_back(first);
    add({.map = map});
    m_nodes[first].next.push_back(first + fromAnywhereOffset);
    for (const MapSummary::Region& region : summary.regions) {
        const int node = add({.map = map,
                              .lock = region.lock,
                              .isWater = region.isWater,
                              .next = {first + fromAnywhereOffset}});
        for (const int other : region.next)
            m_nodes[node].next.push_back(first + regionOffset + other);
        m_nodes[first].next.push_back(node);
    }
    m_firstRoles.push_back(static_cast<int>(m_nodes.size()));
    for (const MapRole& role : summary.roles) {
        const QString lock = role.captured(Slot::Lock);
        const bool isWayOut = role.kind == RuleKind::Warp || role.kind == RuleKind::Exit;
        leadTo(add({.map = map,
                    .lock = isWayOut && hasKeyFor(lock) ? lock : QString(),
                    .key = role.kind == RuleKind::Key ? lock : QString(),
                    .isWayOut = isWayOut}),
               map, role.cells);
    }
}

void GameGraph::leadTo(int node, int map, CellRect cells)
{
    const MapSummary& summary = *m_maps[map];
    if (!summary.isChecked() || summary.followsJumps()) {
        m_nodes[m_firstNodes[map] + everywhereOffset].next.push_back(node);
        return;
    }
    for (const int region : summary.regionsAt(cells))
        m_nodes[m_firstNodes[map] + regionOffset + region].next.push_back(node);
}

void GameGraph::addWarp(int index, const Cancel& cancel)
{
    const Warp& warp = m_warps[index];
    const int node =
        warp.isScripted ? add({.map = warp.from, .isWayOut = true}) : nodeOfRole(warp.from, warp.role);
    m_warpNodes.push_back(node);
    m_nodes[node].warp = index;
    if (warp.from == Warp::noMap)
        m_beginnings.push_back(node);
    else if (warp.isScripted && (warp.cells.isEmpty() || m_maps[warp.from]->followsJumps()))
        m_nodes[m_firstNodes[warp.from] + fromAnywhereOffset].next.push_back(node);
    else if (warp.isScripted)
        leadTo(node, warp.from, warp.cells);
    if (!warp.hasLanding())
        return;
    const Warp* before = index > 0 ? &m_warps[index - 1] : nullptr;
    const bool landsLikeLast = before && before->hasLanding() && before->to == warp.to &&
                               before->landingAreas.isSharedWith(warp.landingAreas);
    const Nodes landings =
        landsLikeLast ? m_nodes[m_warpNodes[index - 1]].next : arrive(warp.to, warp.landingAreas, cancel);
    m_nodes[node].next = landings;
    // A script that lands nobody knows where says nothing of what can be reached there.
    if (!warp.isScripted || warp.landing)
        appendTo(m_entries, landings);
}

/// So that such a map is one finding, it is taken to lead back through every warp that leads into it.
void GameGraph::addWaysOutOfUnreadMaps()
{
    for (const Warp& warp : std::as_const(m_warps)) {
        if (warp.from == Warp::noMap || warp.to == Warp::noMap || !m_maps[warp.to]->failure ||
            warp.cells.isEmpty())
            continue;
        const Nodes back =
            arrive(warp.from, m_maps[warp.from]->followsJumps() ? QList<CellRect>() : QList{warp.cells}, {});
        appendTo(m_nodes[m_firstNodes[warp.to]].next, back);
        appendTo(m_entries, back);
    }
}

GameGraph::Nodes GameGraph::arrive(int map, const QList<CellRect>& areas, const Cancel& cancel)
{
    const MapSummary& summary = *m_maps[map];
    if (areas.isEmpty() || !summary.isChecked())
        return {m_firstNodes[map] + everywhereOffset};
    Nodes nodes;
    for (const CellRect cells : areas) {
        if (summary.followsJumps())
            nodes.push_back(arriveByJumps(map, cells, cancel));
        else
            for (const int region : summary.regionsAt(cells))
                nodes.push_back(m_firstNodes[map] + regionOffset + region);
    }
    // One who is stuck in a wall is in the map all the same.
    if (nodes.empty())
        nodes.push_back(add({.map = map}));
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

int GameGraph::arriveByJumps(int map, CellRect cells, const Cancel& cancel)
{
    const SideWays ways = m_maps[map]->waysFrom({cells.x, cells.bottom() - 1}, cancel);
    if (ways.state == SideWays::State::TooMany)
        m_givenUp.insert(map, tooManyJumpsNote());
    if (ways.state == SideWays::State::NoRoom)
        m_cramped.emplace(map, cells.origin());
    if (ways.state != SideWays::State::Known)
        return m_firstNodes[map] + everywhereOffset;
    const int landing = add({.map = map, .next = {m_firstNodes[map] + fromAnywhereOffset}});
    for (const auto& [role, locks, isDoubtful] : ways.accesses) {
        int way = nodeOfRole(map, role);
        if (isDoubtful)
            way = add({.map = map, .isDoubtful = true, .next = {way}});
        for (const QString& lock : locks)
            way = add({.map = map, .lock = lock, .next = {way}});
        m_nodes[landing].next.push_back(way);
    }
    return landing;
}

GameGraph::Nodes GameGraph::nodesAt(int map, std::optional<Cell> cell) const
{
    const MapSummary& summary = *m_maps[map];
    if (!cell || !summary.isChecked() || summary.followsJumps())
        return {m_firstNodes[map] + everywhereOffset};
    Nodes nodes = summary.regionsAt(CellRect::of(*cell));
    for (int& node : nodes)
        node += m_firstNodes[map] + regionOffset;
    return nodes;
}

GameGraph::Reached GameGraph::reach(const Nodes& from, Walk& walk) const
{
    Reached reached(m_nodes.size());
    Nodes waiting;
    QHash<QString, Nodes> behindLocks;
    const auto enter = [&](int node) {
        if (!reached[node])
            waiting.push_back(node);
        reached[node] = true;
    };
    std::ranges::for_each(from, enter);
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        const Node& node = m_nodes[index];
        if (!node.key.isEmpty() && node.key.toCaseFolded() != walk.spurned) {
            walk.keys.insert(node.key.toCaseFolded());
            std::ranges::for_each(behindLocks.take(node.key.toCaseFolded()), enter);
        }
        if (node.warp >= 0 && !walk.takesWarps)
            continue;
        for (const int next : node.next) {
            if ((!walk.swims && !mayStep(index, next)) || (walk.isSure && m_nodes[next].isDoubtful))
                continue;
            // One who lands in a gate has passed it.
            const QString& lock = m_nodes[next].lock;
            if (lock.isEmpty() || walk.opensAll || node.warp >= 0 || walk.keys.contains(lock.toCaseFolded()))
                enter(next);
            else
                behindLocks[lock.toCaseFolded()].push_back(next);
        }
    }
    return reached;
}

GameGraph::Reached GameGraph::leadingOut() const
{
    std::vector<Nodes> before(m_nodes.size());
    Reached leads(m_nodes.size());
    Nodes waiting;
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        leads[node] = m_nodes[node].isWayOut;
        if (leads[node])
            waiting.push_back(node);
        for (const int next : m_nodes[node].next)
            if (!leads[node] && mayStep(node, next))
                before[next].push_back(node);
    }
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        for (const int earlier : before[node]) {
            if (!leads[earlier])
                waiting.push_back(earlier);
            leads[earlier] = true;
        }
    }
    return leads;
}

} // namespace tw
