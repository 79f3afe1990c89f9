/// Jump point search on the Moving AI scenarios.
#include "core/analysis/reach/Scenario.h"
#include "core/formats/MapLoader.h"
#include "core/path/Search.h"
#include "tests/bench/Bench.h"
#include "tests/bench/peers/Boost.h"

#include <random>

namespace tw::bench {
namespace {

/// Those of its scenario, or else 500 pairs of joined cells.
std::vector<std::pair<Cell, Cell>> queriesFor(const QString& file, const Level& level)
{
    std::vector<std::pair<Cell, Cell>> queries;
    if (const Result<SourceFile> scenario = readFile(file + ".scen")) {
        for (const ScenarioRow& row : valueOf(readScenario(*scenario, level)))
            queries.emplace_back(row.from, row.to);
        return queries;
    }
    std::mt19937 random(1);
    const CellRect area = level.board().area();
    const auto anyCell = [&] {
        return Cell{static_cast<int>(random() % area.width), static_cast<int>(random() % area.height)};
    };
    while (queries.size() < 500)
        if (const std::pair ends{anyCell(), anyCell()}; level.board().mayLead(ends.first, ends.second))
            queries.push_back(ends);
    return queries;
}

} // namespace

void paths(const QString& /*folder*/)
{
    const Formats formats = Formats::installed();
    PictureCache pictures(formats.locations());
    printHeader({"500 paths", "Boost.Graph ms", "Tilewright ms", "Speed"});
    double logSum = 0;
    for (const QString& file : sharedGrids()) {
        Level level;
        valueOf(level.update(valueOf(MapLoader(formats).open(file)).map, pictures));
        const std::vector<std::pair<Cell, Cell>> queries = queriesFor(file, level);
        const auto [theirs, lengths] = pathsByBoost(level.meaningGrid().blocksMove(), queries);
        std::vector<double> times(3);
        for (double& seconds : times) {
            const std::clock_t start = std::clock();
            const path::Board board(level.meaningGrid().blocksMove());
            path::Searcher searcher(board);
            for (std::size_t i = 0; i < queries.size(); ++i)
                if (std::abs(searcher.find({queries[i].first, queries[i].second}).length - lengths.at(i)) >
                    1e-6)
                    qFatal("Boost finds another length on %s", qPrintable(file));
            seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        }
        const double ours = median(times);
        logSum += std::log(theirs / ours);
        printRow({QFileInfo(file).baseName(), figure(theirs * 1000), figure(ours * 1000),
                  figure(theirs / ours) + "x"});
    }
    printRow({"Geometric mean", "", "",
              figure(std::exp(logSum / static_cast<double>(sharedGrids().size()))) + "x"});
}

} // namespace tw::bench
