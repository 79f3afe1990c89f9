#include "core/analysis/warps/GameRoute.h"

#include "core/analysis/reach/KeyedRoute.h"
#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <queue>

namespace tw {
namespace {

/// The nodes from one of `starts` to the first that `isGoal` accepts.
GameGraph::Nodes cheapestWay(const GameCheck& game, const GameGraph::Nodes& starts,
                             const std::function<bool(int)>& isGoal)
{
    const GameGraph& graph = game.graph;
    constexpr int unseen = -2;
    std::vector<int> parents(graph.nodes().size(), unseen);
    // The cost, the node and its parent.
    using Waiting = std::tuple<qint64, int, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> open;
    for (const int node : starts)
        open.emplace(0, node, -1);
    while (!open.empty()) {
        const auto [cost, index, parent] = open.top();
        open.pop();
        if (parents[index] != unseen)
            continue;
        parents[index] = parent;
        if (isGoal(index)) {
            GameGraph::Nodes way;
            for (int node = index; node >= 0; node = parents[node])
                way.insert(way.begin(), node);
            return way;
        }
        const GameGraph::Node& node = graph.nodes()[index];
        const qint64 toLeave = node.warp < 0 ? 0 : graph.warps()[node.warp].isScripted ? 1 << 12 : 1;
        for (const int next : node.next) {
            const QString lock = node.warp < 0 ? graph.nodes()[next].lock : QString();
            if (graph.mayStep(index, next) && (lock.isEmpty() || game.keys.contains(lock.toCaseFolded())))
                open.emplace(cost + toLeave + (lock.isEmpty() ? 0 : 1 << 24), next, index);
        }
    }
    return {};
}

} // namespace

GameRoute GameRoute::find(const GameCheck& game, GamePlace from, GamePlace to)
{
    const GameGraph& graph = game.graph;
    const GameGraph::Nodes goals = graph.nodesAt(to.map, to.cell);
    const bool isAnywhere = !to.cell || graph.maps()[to.map]->regions.empty();
    const GameGraph::Nodes way = cheapestWay(game, graph.nodesAt(from.map, from.cell), [&](int node) {
        return isAnywhere ? graph.nodes()[node].map == to.map : std::ranges::count(goals, node) > 0;
    });
    GameRoute route;
    if (way.empty())
        return route;
    route.legs = {Leg{from}};
    for (const int index : way) {
        const GameGraph::Node& node = graph.nodes()[index];
        if (!node.lock.isEmpty() && !route.locks.contains(node.lock))
            route.locks.append(node.lock);
        if (node.warp < 0)
            continue;
        const Warp& warp = graph.warps()[node.warp];
        route.legs.last().to = warp.cells.isEmpty() ? std::nullopt : std::optional(warp.cell);
        route.legs.last().warp = node.warp;
        route.legs.append(Leg{{warp.to, warp.landing}});
    }
    route.legs.last().to = to.cell;
    return route;
}

void GameRoute::walk(const GameGraph& graph, const Formats& formats, const QHash<QString, Map>& open,
                     const Cancel& cancel)
{
    MapLoader loader(formats, cancel);
    PictureCache pictures(formats.locations());
    for (Leg& leg : legs) {
        const MapSummary& map = *graph.maps()[leg.from.map];
        if (!leg.from.cell || !leg.to || map.regions.empty())
            continue;
        Result<LoadedMap> loaded =
            open.contains(map.path) ? LoadedMap{open[map.path], map.path, {}, {}} : loader.open(map.path);
        if (!loaded)
            continue;
        loaded->map.profile = profileFor(graph.sharedProfile(), map.path);
        Level level;
        if (!level.update(loaded->map, pictures, 1, cancel))
            continue;
        const path::Board& board = level.board();
        // A warp may lie in a wall, and is then touched from beside it.
        for (int way = -1; way < board.wayCount(true) && leg.cells.empty(); ++way)
            if (const Cell goal = way < 0 ? *leg.to : board.beside(*leg.to, way);
                !board.blocked().isSolid(goal) && !board.blocked().isSolid(*leg.from.cell))
                leg.cells =
                    findKeyedRoute(level, {*leg.from.cell, goal}, {locks.begin(), locks.end()}, cancel)
                        .route.cells;
    }
}

QStringList GameRoute::describe(const GameGraph& graph) const
{
    if (legs.isEmpty())
        return {Tr::tr("No way leads there.")};
    QStringList lines;
    for (const Leg& leg : legs) {
        const QString map = fileNameOf(graph.maps()[leg.from.map]->path);
        lines.append(leg.warp < 0 ? compose(Tr::tr("%1: arrive"), map)
                                  : compose(Tr::tr("%1: take the %2"), map, graph.warps()[leg.warp].title));
    }
    if (!locks.isEmpty())
        lines.append(compose(Tr::tr("It needs the keys for: %1."), locks.join(", ")));
    return lines;
}

} // namespace tw
