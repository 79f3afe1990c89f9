#include "core/analysis/reach/Scenario.h"
#include "core/path/Search.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

using path::Algorithm;

/// Relaxes every step until nothing changes.
std::map<Cell, double> costsByBruteForce(const BitGrid& walls, int size, const path::Board::Costs& costs,
                                         bool hasDiagonals, Cell goal)
{
    const auto under = [&](Cell corner) {
        double highest = 1;
        for (int i = 0; i < size * size; ++i) {
            const Cell cell = corner + Cell{i % size, i / size};
            highest = std::max(highest, walls.isSolid(cell) ? path::ScalarField::noWay
                                        : costs             ? costs(cell)
                                                            : 1);
        }
        return highest;
    };
    std::map<Cell, double> known;
    for (QList<std::pair<Cell, double>> offers{{goal, 0}}; !offers.isEmpty();) {
        const auto [cell, cost] = offers.takeFirst();
        if (under(cell) == path::ScalarField::noWay || (known.contains(cell) && known[cell] <= cost + 1e-9))
            continue;
        known[cell] = cost;
        for (int i = 0; i < 9; ++i)
            if (const Cell step{i % 3 - 1, i / 3 - 1};
                (hasDiagonals || i % 2 == 1) &&
                under(cell + Cell{step.x, 0}) + under(cell + Cell{0, step.y}) < path::ScalarField::noWay)
                offers.emplaceBack(cell + step, cost + std::hypot(step.x, step.y) * under(cell));
    }
    return known;
}

path::Route routeOn(const QString& rows, Cell to, Algorithm algorithm, const path::Board::Costs& costs = {})
{
    const path::Board board(wallsFrom(rows), 1, costs);
    return path::Searcher(board).find({{}, to, algorithm});
}

} // namespace

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void theKnownCasesHold()
    {
        for (const Algorithm algorithm :
             {Algorithm::AStar, Algorithm::JumpPoints, Algorithm::Quadtree, Algorithm::AnyAngle}) {
            QVERIFY(routeOn(".#/#.", {1, 1}, algorithm).cells.empty());
            QCOMPARE(routeOn(".#/#.", {1, 1}, algorithm).expanded, 0);
            QCOMPARE(routeOn(".#/..", {1, 1}, algorithm).length, 2);
            QCOMPARE(routeOn(".../...", {2, 0}, algorithm,
                             [](Cell cell) {
                                 return cell == Cell{1, 0} ? 5 : 1;
                             })
                         .cost,
                     2 * std::sqrt(2));
            if (algorithm != Algorithm::AnyAngle)
                QCOMPARE(routeOn("...../.#.../...../.....", {4, 3}, algorithm).length, 3 + 2 * std::sqrt(2));
        }
        QCOMPARE(routeOn("...../...../...../.....", {4, 3}, Algorithm::AnyAngle).length, 5);
    }

    void everyScenarioHasItsPublishedLength()
    {
        REQUIRE_SHARED();
        PictureCache pictures(formats().locations());
        int count = 0;
        for (const QString& name : QDir(sharedPath("grids")).entryList({"*.map"})) {
            Level level;
            valueOf(level.update(openMap(sharedPath("grids/" + name)), pictures));
            path::Searcher searcher(level.board());
            for (const ScenarioRow& row :
                 valueOf(readScenario(valueOf(readFile(sharedPath("grids/" + name + ".scen"))), level))) {
                // Some files give only three decimals.
                for (const Algorithm algorithm :
                     {Algorithm::AStar, Algorithm::JumpPoints, Algorithm::Quadtree})
                    QVERIFY2(std::abs(searcher.find({row.from, row.to, algorithm}).length - row.length) <
                                 6e-4,
                             qPrintable(name));
                ++count;
            }
        }
        QCOMPARE(count, 4500);
    }

    void searchesAndFieldsAgreeWithBruteForceAfterEdits()
    {
        Dice dice(1);
        for (int round = 0; round < 240; ++round) {
            BitGrid walls = randomWalls(dice, round % 12 == 0 ? 130 : 24);
            const int size = round % 5 == 4 ? dice.between(2, 3) : 1;
            const bool hasDiagonals = round % 7 != 6;
            const path::Board::Costs costs =
                round % 4 == 3 ? [](Cell cell) { return 1 + floorMod(cell.x * 7 + cell.y * cell.y, 4) / 2.0; }
                               : path::Board::Costs();
            path::Board board(walls, size, costs);
            for (int edit = 0; edit < 10; ++edit) {
                const CellRect changed = CellRect::of(randomCell(dice, walls.area()));
                walls.set(changed.origin(), dice.oneIn(2));
                board.update(walls, {&changed, 1}, costs);
            }
            const Cell goal = randomCell(dice, walls.area());
            const std::map<Cell, double> expected = costsByBruteForce(walls, size, costs, hasDiagonals, goal);
            const path::ScalarField field = path::costField(board, {&goal, 1}, hasDiagonals);
            path::Searcher searcher(board);
            for (int i = 0; i < 80; ++i) {
                const Cell from = randomCell(dice, walls.area());
                const auto algorithm = static_cast<Algorithm>(i % 4);
                const path::Route route = searcher.find({from, goal, algorithm, hasDiagonals});
                QCOMPARE(!route.cells.empty(), expected.contains(from));
                QCOMPARE(field.at(from) != path::ScalarField::noWay, expected.contains(from));
                if (route.cells.empty())
                    continue;
                const double cost = expected.at(from);
                QVERIFY(route.cells.front() == from && route.cells.back() == goal &&
                        std::abs(field.at(from) - cost) < 1e-6);
                QVERIFY(algorithm == Algorithm::AnyAngle ? route.cost < cost + 1e-6
                                                         : std::abs(route.cost - cost) < 1e-6);
                QVERIFY(from == goal ||
                        field.at(from + path::flowAt(board, field, from, hasDiagonals)) < field.at(from));
                for (std::size_t n = 1; n < route.cells.size(); ++n) {
                    const Cell way = route.cells[n] - route.cells[n - 1];
                    QVERIFY(algorithm == Algorithm::AnyAngle ||
                            std::max(std::abs(way.x), std::abs(way.y)) == 1);
                    for (int t = 0; t <= 64; ++t)
                        for (const double side : {-1e-6, 1e-6})
                            QVERIFY(!board.blocked().isSolid(
                                (sight::Point::centreOf(route.cells[n - 1]) +
                                 sight::Point{way.x * t / 64.0 + side, way.y * t / 64.0})
                                    .cell()));
                }
            }
        }
    }

    void manySearchesOnOneBoardFindWhatAStarDoes()
    {
        Dice dice(21);
        for (int round = 0; round < 60; ++round) {
            const path::Board board(randomWalls(dice, round % 6 == 0 ? 150 : 24));
            // After some searches it has landmarks.
            path::Searcher searcher(board);
            path::Searcher plain(board);
            for (int search = 0; search < 150; ++search) {
                const Cell from = randomCell(dice, board.area());
                const Cell to = randomCell(dice, board.area());
                const path::Route route = searcher.find({from, to});
                const path::Route expected = plain.find({from, to, path::Algorithm::AStar});
                QCOMPARE_LT(std::abs(route.length - expected.length), 1e-9);
                QCOMPARE(route.cells.size(), expected.cells.size());
                for (std::size_t i = 1; i < route.cells.size(); ++i)
                    QVERIFY(board.allows(route.cells[i - 1], route.cells[i] - route.cells[i - 1]));
                QVERIFY(route.cells.empty() || (route.cells.front() == from && route.cells.back() == to));
            }
        }
    }

    void findsGapsAndChokepoints()
    {
        const path::Regions regions(wallsFrom(".###./..#../.###."));
        QCOMPARE(regions.count(), 2);
        QCOMPARE(regions.closestCells(0, 1), std::pair(Cell{1, 1}, Cell{3, 1}));
        QCOMPARE(textOf(path::findChokepoints(wallsFrom("..#../...../..#../..#.."))),
                 "...../..#../...../.....");
    }

    void aWallBeforeAnAttractorIsADeadEnd()
    {
        const path::Board board(wallsFrom("..#../..#../..#../....."));
        const std::array charges{path::Charge{{4.5, 1.5}, 2, 10}};
        const path::ScalarField field = path::potentialField(board, charges);
        QCOMPARE(field.at({0, 1}), 1.2);
        QCOMPARE(textOf(path::findDeadEnds(board, field, charges)), "...../.#.../...../.....");
        QCOMPARE(path::climb(board, field, {0, 0}).back(), (Cell{1, 1}));
        QCOMPARE(path::climb(board, field, {1, 3}).back(), (Cell{4, 1}));
    }
};

TILEWRIGHT_TEST(PathTest)

} // namespace tw::test

#include "PathTest.moc"
