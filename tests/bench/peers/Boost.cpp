#include "tests/bench/peers/Boost.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <ctime>
#include <numbers>

namespace tw::bench {
namespace {

struct Step {
    double length = 0;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, unsigned, unsigned>;

struct Arrived {};

struct Watcher : boost::default_astar_visitor {
    unsigned goal;
    std::vector<unsigned>* touched;

    void discover_vertex(unsigned vertex, const Graph& /*graph*/) const { touched->push_back(vertex); }
    void examine_vertex(unsigned vertex, const Graph& /*graph*/) const
    {
        if (vertex == goal)
            throw Arrived();
    }
};

Graph graphOf(const BitGrid& walls)
{
    const int width = walls.area().width;
    std::vector<std::pair<unsigned, unsigned>> edges;
    std::vector<Step> steps;
    for (int i = 0; i < walls.area().area(); ++i) {
        const Cell from{i % width, i / width};
        for (int way = 0; way < 9 && !walls.at(from); ++way) {
            const Cell to = from + Cell{way % 3 - 1, way / 3 - 1};
            if (to == from || walls.isSolid(to) || walls.isSolid({to.x, from.y}) ||
                walls.isSolid({from.x, to.y}))
                continue;
            edges.emplace_back(i, to.y * width + to.x);
            steps.push_back({way % 2 == 0 ? std::numbers::sqrt2 : 1});
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(),
            static_cast<unsigned>(walls.area().area())};
}

} // namespace

std::pair<double, std::vector<double>> pathsByBoost(const BitGrid& walls,
                                                    const std::vector<std::pair<Cell, Cell>>& queries)
{
    constexpr double far = std::numeric_limits<double>::max();
    const Graph graph = graphOf(walls);
    const int width = walls.area().width;
    const std::size_t count = num_vertices(graph);
    std::vector<double> distances(count, far);
    std::vector<double> ranks(count, far);
    std::vector<unsigned> parents(count);
    std::vector<boost::default_color_type> colors(count, boost::white_color);
    std::vector<unsigned> touched;
    std::vector<double> lengths;
    const std::clock_t start = std::clock();
    for (const auto& [from, to] : queries) {
        const unsigned source = from.y * width + from.x;
        const unsigned goal = to.y * width + to.x;
        const auto octile = [width, to = to](unsigned vertex) {
            const int x = std::abs(static_cast<int>(vertex % width) - to.x);
            const int y = std::abs(static_cast<int>(vertex / width) - to.y);
            return std::max(x, y) + (std::numbers::sqrt2 - 1) * std::min(x, y);
        };
        distances[source] = 0;
        ranks[source] = octile(source);
        try {
            boost::astar_search_no_init(graph, source, octile, Watcher{{}, goal, &touched}, parents.data(),
                                        ranks.data(), distances.data(), get(&Step::length, graph),
                                        colors.data(), get(boost::vertex_index, graph), std::less<>(),
                                        std::plus<>(), far, 0.0);
        } catch (const Arrived&) {
            lengths.push_back(distances[goal]);
        }
        for (const unsigned vertex : touched) {
            distances[vertex] = ranks[vertex] = far;
            colors[vertex] = boost::white_color;
        }
        touched.clear();
    }
    return {static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, lengths};
}

} // namespace tw::bench
