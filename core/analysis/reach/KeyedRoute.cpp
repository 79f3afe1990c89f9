#include "core/analysis/reach/KeyedRoute.h"

#include "core/base/Text.h"
#include "core/path/Lines.h"

#include <cmath>
#include <map>
#include <set>

namespace tw {
namespace {

/// Six locks with a key each can be half opened in 60 ways, counting which came last.
constexpr std::size_t mostWalksKept = 64;

/// Empty where the second is.
path::Route joined(path::Route first, const path::Route& second)
{
    if (second.cells.empty())
        return second;
    first.cells.insert(first.cells.end(), second.cells.begin() + (first.cells.empty() ? 0 : 1),
                       second.cells.end());
    return {second.algorithm, std::move(first.cells), first.length + second.length, first.cost + second.cost,
            first.expanded + second.expanded};
}

/// The placings of a unit in which it touches those cells.
CellRect placingsOver(CellRect cells, int unitSize)
{
    return CellRect::fromEdges(cells.x - unitSize + 1, cells.y - unitSize + 1, cells.right(), cells.bottom());
}

/// Where a unit that comes from `from` takes the key: the nearest such placing as the crow flies.
std::optional<Cell> placeToTake(const Marker& key, const path::Board& board, Cell from)
{
    const CellRect placings = placingsOver(key.cells, board.unitSize()).intersected(board.area());
    const auto distance = [from](Cell cell) { return std::hypot(cell.x - from.x, cell.y - from.y); };
    std::optional<Cell> nearest;
    for (int y = placings.y; y < placings.bottom(); ++y)
        for (int x = placings.x; x < placings.right(); ++x)
            if (board.mayLead(from, {x, y}) && (!nearest || distance({x, y}) < distance(*nearest)))
                nearest = Cell{x, y};
    return nearest;
}

/// Tries the orders of keys, one more key at a time.
class KeySearch {
public:
    KeySearch(const Level& level, const path::Query& query, QSet<QString> held, double leastCost)
        : m_level(level), m_query(query), m_held(std::move(held)), m_leastCost(leastCost)
    {
    }

    std::optional<KeyedRoute> run(const Cancel& cancel)
    {
        std::vector<KeyedRoute> walks{{.route = {.cells = {m_query.from}}}};
        while (!walks.empty() && !cancel.stop_requested()) {
            for (const KeyedRoute& walk : walks)
                if (!cancel.stop_requested() &&
                    (!m_best || std::max(walk.route.cost, m_leastCost + 1e-6) < m_best->route.cost))
                    goOnFrom(walk);
            walks.clear();
            for (auto& [state, walk] : std::exchange(m_longer, {}))
                walks.push_back(std::move(walk));
            std::ranges::stable_sort(walks, {}, [](const KeyedRoute& walk) { return walk.route.cost; });
            walks.resize(std::min(walks.size(), mostWalksKept));
        }
        return m_best;
    }

private:
    void goOnFrom(const KeyedRoute& walk)
    {
        const QList<Marker> shut =
            m_level.doorsShutFor(m_query.from, m_held + QSet<QString>(walk.keys.begin(), walk.keys.end()));
        const std::shared_ptr<const path::Board> board = m_level.boardWith(shut);
        const Cell here = walk.route.cells.back();
        if (board->blocked().isSolid(here))
            return;
        path::Searcher searcher(*board);
        const auto onTo = [&](Cell to) {
            return joined(walk.route, searcher.find({here, to, m_query.algorithm, m_query.hasDiagonals,
                                                     m_query.searched}));
        };

        if (board->mayLead(here, m_query.to))
            if (path::Route whole = onTo(m_query.to);
                !whole.cells.empty() && (!m_best || whole.cost < m_best->route.cost))
                m_best = {std::move(whole), walk.keys};

        for (const Marker& key : m_level.markers(Marker::Kind::Key)) {
            if (std::ranges::find(shut, key.lock, &Marker::lock) == shut.end())
                continue;
            const std::optional<Cell> place = placeToTake(key, *board, here);
            if (!place)
                continue;
            const KeyedRoute longer{onTo(*place), walk.keys + QStringList{key.lock}};
            if (longer.route.cells.empty())
                continue;
            QStringList inHand = longer.keys;
            inHand.sort();
            const auto [known, isNew] = m_longer.try_emplace({inHand, *place}, longer);
            if (!isNew && longer.route.cost < known->second.route.cost)
                known->second = longer;
        }
    }

    const Level& m_level;
    path::Query m_query;
    QSet<QString> m_held;
    /// With every door open.
    double m_leastCost;
    std::optional<KeyedRoute> m_best;
    /// The cheapest walk to each place with each set of keys.
    std::map<std::pair<QStringList, Cell>, KeyedRoute> m_longer;
};

/// An any-angle route lists only its turns.
std::vector<Cell> everyCellOf(const path::Route& route)
{
    if (route.algorithm != path::Algorithm::AnyAngle)
        return route.cells;
    std::vector<Cell> cells;
    for (const Cell cell : route.cells)
        if (cells.empty())
            cells.push_back(cell);
        else
            path::appendLine(cells, cell);
    return cells;
}

std::vector<Cell> hazardsOn(const Level& level, const path::Route& route)
{
    const int side = level.board().unitSize();
    std::vector<Cell> hazards;
    std::set<Cell> seen;
    for (const Cell placing : everyCellOf(route))
        for (int i = 0; i < side * side; ++i)
            if (const Cell cell = placing + Cell{i % side, i / side};
                level.meaningGrid().at(cell).has(Meaning::Hazard) && seen.insert(cell).second)
                hazards.push_back(cell);
    return hazards;
}

/// Those that it would meet, or else all: a diagonal step can be barred by a door that it does not enter.
QStringList locksOn(const path::Route& route, const QList<Marker>& doors, int unitSize)
{
    QStringList locks;
    for (const Cell cell : everyCellOf(route))
        for (const Marker& door : doors)
            if (placingsOver(door.cells, unitSize).contains(cell))
                locks.append(door.lock);
    if (locks.isEmpty())
        std::ranges::transform(doors, std::back_inserter(locks), &Marker::lock);
    locks.removeDuplicates();
    return locks;
}

} // namespace

QStringList KeyedRoute::notes() const
{
    QStringList lines;
    if (!keys.isEmpty())
        lines.append(compose(Tr::tr("On the way it fetches the keys for: %1."), printable(keys.join(", "))));
    if (!locksInTheWay.isEmpty())
        lines.append(
            compose(Tr::tr("Locked doors are in the way, and not all of their keys can be reached: %1."),
                    printable(locksInTheWay.join(", "))));
    if (!hazards.empty())
        lines.append(compose(Tr::tr("The path crosses a hazard, first at %1,%2. It has %n cells of hazard.",
                                    nullptr, hazards.size()),
                             hazards.front().x, hazards.front().y));
    return lines;
}

KeyedRoute findKeyedRoute(const Level& level, path::Query query, const QSet<QString>& held,
                          const Cancel& cancel)
{
    query.hasDiagonals = query.hasDiagonals && level.hasDiagonals();
    const QList<Marker> doors = level.doorsShutFor(query.from, held);
    path::Query throughDoors = query;
    if (!doors.isEmpty())
        throughDoors.searched = nullptr;
    KeyedRoute result{path::Searcher(level.board()).find(throughDoors)};
    if (!doors.isEmpty() && !result.route.cells.empty()) {
        const path::Route open = result.route;
        if (const std::optional<KeyedRoute> found = KeySearch(level, query, held, open.cost).run(cancel))
            result = *found;
        else
            result = {.route = {open.algorithm},
                      .locksInTheWay = locksOn(open, doors, level.board().unitSize())};
    }
    result.hazards = hazardsOn(level, result.route);
    return result;
}

} // namespace tw
