#include "core/analysis/atlas/AtlasLayout.h"

#include "core/base/Random.h"

#include <cmath>
#include <numeric>

namespace tw {
namespace {

/// Simulated annealing, in which a map trades places with another or moves to a free one.
class Annealing {
public:
    Annealing(int count, const std::vector<MapJoin>& joins) : m_joinsOf(count), m_places(count)
    {
        for (const MapJoin& join : joins) {
            m_joinsOf[join.from].push_back(join);
            m_joinsOf[join.to].push_back({join.to, join.from, join.weight, -join.direction});
        }
        for (int map = 0; map < count; ++map)
            if (!m_joinsOf[map].empty())
                m_joined.push_back(map);
        // Many places stay free, so that a town has room for its houses.
        const double side = std::sqrt(1.45 * static_cast<double>(m_joined.size()));
        m_grid = {0, 0, static_cast<int>(std::ceil(side * 1.2)), static_cast<int>(std::ceil(side / 1.2))};
        m_holders.assign(m_grid.area(), -1);
        for (int i = 0; i < std::ssize(m_joined); ++i)
            put(m_joined[i], {i % m_grid.width, i / m_grid.width});
    }

    const std::vector<int>& joined() const { return m_joined; }

    std::vector<Cell> run()
    {
        constexpr int rounds = 120;
        const double hottest = m_grid.width;
        for (int round = 0; round < rounds && !m_joined.empty(); ++round) {
            const double cooled = 1.0 * round / rounds;
            const double heat = hottest * std::pow(0.05 / hottest, cooled);
            for (std::size_t i = 0; i < 100 * m_joined.size(); ++i)
                tryMove(heat, 1 + static_cast<int>(heat));
        }
        return m_places;
    }

private:
    int& holderOf(Cell place) { return m_holders[place.y * m_grid.width + place.x]; }

    void put(int map, Cell place)
    {
        holderOf(place) = map;
        if (map >= 0)
            m_places[map] = place;
    }

    double costOf(int map) const
    {
        if (map < 0)
            return 0;
        const Cell place = m_places[map];
        double cost = 0.02 * (std::abs(2 * place.x - m_grid.width) + std::abs(2 * place.y - m_grid.height));
        for (const MapJoin& join : m_joinsOf[map]) {
            const Cell way = m_places[join.to] - place;
            const double length = std::sqrt(way.x * way.x + way.y * way.y);
            const double agreement = (way.x * join.direction.x() + way.y * join.direction.y()) / length;
            cost += join.weight * (length + 0.08 * length * length - 0.7 * agreement);
        }
        return cost;
    }

    void tryMove(double heat, int reach)
    {
        const int map = m_joined[m_random.below(static_cast<int>(m_joined.size()))];
        const std::vector<MapJoin>& joins = m_joinsOf[map];
        const Cell from = m_places[map];
        const Cell near = m_random.below(2) == 0
                              ? from
                              : m_places[joins[m_random.below(static_cast<int>(joins.size()))].to];
        const Cell to =
            near + Cell{m_random.below(2 * reach + 1) - reach, m_random.below(2 * reach + 1) - reach};
        if (!m_grid.contains(to) || to == from)
            return;
        const int other = holderOf(to);
        const double before = costOf(map) + costOf(other);
        put(map, to);
        put(other, from);
        const double rise = costOf(map) + costOf(other) - before;
        if (rise <= 0 || m_random.unit() < std::exp(-rise / heat))
            return;
        put(map, from);
        put(other, to);
    }

    std::vector<std::vector<MapJoin>> m_joinsOf;
    std::vector<int> m_joined;
    std::vector<Cell> m_places;
    CellRect m_grid;
    std::vector<int> m_holders;
    Random m_random{1};
};

} // namespace

std::vector<Cell> layOutMaps(int count, const std::vector<MapJoin>& joins)
{
    Annealing annealing(count, joins);
    std::vector<Cell> places = annealing.run();
    CellRect used;
    for (const int map : annealing.joined())
        used = used.united(CellRect::of(places[map]));
    const int width = std::max(used.width, static_cast<int>(std::ceil(std::sqrt(1.5 * count))));
    for (int map = 0, loose = 0; map < count; ++map) {
        if (std::ranges::binary_search(annealing.joined(), map)) {
            places[map] = places[map] - used.origin();
        } else {
            places[map] = {loose % width, used.height + loose / width};
            ++loose;
        }
    }
    return places;
}

} // namespace tw
