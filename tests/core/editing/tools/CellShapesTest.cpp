#include "core/editing/tools/CellShapes.h"

#include "tests/support/Maps.h"

#include <set>

namespace tw::test {

class CellShapesTest : public QObject {
    Q_OBJECT

private slots:
    void floodAgreesWithABruteForceSearch()
    {
        Dice dice(5);
        for (const Orientation orientation :
             {Orientation::Orthogonal, Orientation::Staggered, Orientation::Hexagonal}) {
            for (int round = 0; round < 20; ++round) {
                QStringList rows(9);
                for (QString& row : rows)
                    for (int x = 0; x < 270; ++x)
                        row += dice.oneIn(4) ? u'1' : u'.';
                const Map map = mapFrom(rows, orientation);
                const TileGrid& tiles = map.layers.front().tiles;
                const Cell start{dice.between(250, 260), dice.between(0, 8)};
                std::vector<Cell> reached{start};
                std::set<Cell> seen{start};
                for (std::size_t i = 0; i < reached.size(); ++i)
                    for (const Cell next : Projection(map).neighbours(reached[i]))
                        if (CellRect::of(map.size).contains(next) && tiles.at(next) == tiles.at(start) &&
                            seen.insert(next).second)
                            reached.push_back(next);
                QVERIFY(valueOf(floodRegion(map, 1, start)) == CellRegion::ofCells(reached));
            }
        }
    }

    void aFloodOfAnInfiniteMapEnds()
    {
        Map map = mapFrom({"1."});
        map.infinite = true;
        QCOMPARE(valueOf(floodRegion(map, 1, {1, 0})).cellCount(), 16 * 16 - 1);
        VERIFY_CONTAINS(problemOf(floodRegion(map, 1, {900000, 900000})), "too large");
    }

    void sameTileFindsUnjoinedCells()
    {
        const Map map = mapFrom({"1.2", "21."});
        QCOMPARE(rowsOf(valueOf(sameTileRegion(map, 1, {2, 0})), map.size), QStringList({"..#", "#.."}));
        QCOMPARE(rowsOf(valueOf(sameTileRegion(map, 1, {1, 0})), map.size), QStringList({".#.", "..#"}));
    }

    void anEllipseFillsItsBox()
    {
        QCOMPARE(rowsOf(ellipseIn({0, 0, 7, 5}), {7, 5}),
                 QStringList({".#####.", "#######", "#######", "#######", ".#####."}));
        QCOMPARE(ellipseIn({3, 3, 1, 1}).cellCount(), 1);
    }

    void linesHaveNoGaps()
    {
        Dice dice(6);
        for (const Orientation orientation :
             {Orientation::Orthogonal, Orientation::Staggered, Orientation::Hexagonal}) {
            const Projection projection(mapFrom({"."}, orientation));
            for (int round = 0; round < 200; ++round) {
                const Cell to{dice.between(-30, 30), dice.between(-30, 30)};
                const std::vector<Cell> line = lineBetween(projection, {1, 2}, to);
                QCOMPARE(line.back(), to);
                for (std::size_t i = 1; i < line.size(); ++i)
                    QVERIFY(std::ranges::any_of(projection.outline(line[i]), [&](QPointF corner) {
                        return projection.outline(line[i - 1]).contains(corner);
                    }));
            }
        }
    }
};

TILEWRIGHT_TEST(CellShapesTest)

} // namespace tw::test

#include "CellShapesTest.moc"
