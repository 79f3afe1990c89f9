#include "tests/support/Maps.h"

#include <set>

namespace tw::test {
namespace {

std::set<Cell> cellsOf(const CellRegion& region)
{
    std::set<Cell> cells;
    region.forEachCell([&](Cell cell) { cells.insert(cell); });
    return cells;
}

CellRegion randomRegion(Dice& dice)
{
    std::vector<CellRegion::Run> runs(dice.between(0, 25));
    for (CellRegion::Run& run : runs) {
        const int left = dice.between(-10, 10);
        run = {dice.between(-3, 3), left, left + dice.between(0, 6)};
    }
    return CellRegion(runs);
}

} // namespace

class CellRegionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSetsOfCells()
    {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            const CellRegion a = randomRegion(dice);
            const CellRegion b = randomRegion(dice);
            std::set<Cell> both;
            std::set<Cell> onlyA;
            std::set<Cell> either = cellsOf(b);
            for (const Cell cell : cellsOf(a))
                (either.insert(cell).second ? onlyA : both).insert(cell);
            QVERIFY(cellsOf(a.united(b)) == either);
            QVERIFY(cellsOf(a.intersected(b)) == both);
            QVERIFY(cellsOf(a.subtracted(b)) == onlyA);
            QCOMPARE(a.united(b).cellCount(), std::ssize(either));
            const Cell probe{dice.between(-12, 18), dice.between(-4, 4)};
            QCOMPARE(a.contains(probe), cellsOf(a).contains(probe));
            QVERIFY(a.intersected(CellRect{-4, -1, 7, 3}) ==
                    a.intersected(CellRegion(CellRect{-4, -1, 7, 3})));
        }
    }

    void alignsRectanglesAcrossZero()
    {
        QCOMPARE(CellRect({-1, 15, 2, 2}).alignedTo({16, 16}), CellRect({-16, 0, 32, 32}));
    }
};

TILEWRIGHT_TEST(CellRegionTest)

} // namespace tw::test

#include "CellRegionTest.moc"
