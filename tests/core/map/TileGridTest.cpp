#include "core/map/ChangeSet.h"
#include "tests/support/Maps.h"

namespace tw::test {

class TileGridTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainMapOfCells()
    {
        Dice dice(2);
        TileGrid grid;
        std::map<Cell, Gid> expected;
        for (int round = 0; round < 200; ++round) {
            // Around the corners of both chunks and pages.
            const CellRect area{dice.oneOf(std::array{-520, -20, 500}) + dice.between(0, 20),
                                dice.between(-40, 10), dice.between(1, 45), dice.between(1, 45)};
            const auto gid = static_cast<Gid>(dice.between(0, 2));
            const TileGrid before = grid;
            CellRect changed;
            grid.fill(area, gid);
            CellRegion(area).forEachCell([&](Cell cell) {
                QCOMPARE(before.at(cell), expected[cell]);
                if (std::exchange(expected[cell], gid) != gid)
                    changed = changed.united(CellRect::of(cell));
            });
            CellRect reported;
            for (const CellRect part : grid.differences(before))
                reported = reported.united(part);
            QCOMPARE(reported, changed);
            QCOMPARE(grid.equalsIn(before, area), changed.isEmpty());
        }
        std::erase_if(expected, [](const auto& entry) { return entry.second == noTile; });
        std::map<Cell, Gid> found;
        CellRect bounds;
        grid.forEachTile([&](Cell cell, Gid gid) {
            found[cell] = gid;
            bounds = bounds.united(CellRect::of(cell));
        });
        QVERIFY(found == expected);
        QCOMPARE(grid.bounds(), bounds);
    }

    void storesNothingOnceErased()
    {
        TileGrid grid;
        grid.fill({-40, -40, 600, 80}, 5);
        grid.fill({-40, -40, 600, 80}, noTile);
        QVERIFY(grid.isEmpty());
    }

    void aStrokeCopiesOnlyTheChunkThatItTouches()
    {
        Map before = mapFrom({"."});
        before.layers.front().tiles.fill({0, 0, 1024, 1024}, 1);
        Map after = before;
        after.layers.front().tiles.set({700, 300}, 2);
        const TileGrid& tiles = after.layers.front().tiles;
        const auto isCopied = [&](CellRect area) {
            return tiles.chunkAt(area.origin()) != before.layers.front().tiles.chunkAt(area.origin());
        };
        QCOMPARE(std::ranges::count_if(tiles.chunkAreas(), isCopied), 1);
        QCOMPARE(ChangeSet::between(before, after).cells.at(0).areas,
                 std::vector{CellRect::of(Cell{700, 300})});
    }
};

TILEWRIGHT_TEST(TileGridTest)

} // namespace tw::test

#include "TileGridTest.moc"
