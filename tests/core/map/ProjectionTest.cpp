#include "core/map/Projection.h"

#include "core/map/MapFrame.h"
#include "tests/support/Maps.h"

#include <set>

namespace tw::test {
namespace {

std::vector<MapGrid> everyKindOfGrid()
{
    std::vector<MapGrid> grids;
    for (const Orientation orientation :
         {Orientation::Orthogonal, Orientation::Isometric, Orientation::Oblique, Orientation::Staggered,
          Orientation::Hexagonal})
        for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y})
            for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even})
                for (const auto& [tile, side] :
                     {std::pair(QSize(16, 16), 5), {{30, 16}, 8}, {{17, 17}, 9}, {{15, 19}, 4}})
                    grids.push_back(
                        {orientation, RenderOrder::LeftUp, {7, 5}, false, tile, side, axis, index, {6, -3}});
    return grids;
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

private slots:
    /// With an odd hexagon side, this is case 11: the outlines meet, and picking agrees with them.
    void everyPointLiesInExactlyTheOutlineOfItsCell()
    {
        Dice dice(3);
        for (const MapGrid& grid : everyKindOfGrid()) {
            const Projection projection(grid);
            for (int round = 0; round < 100; ++round) {
                const QPointF point(dice.between(-200, 200) + 0.3137, dice.between(-200, 200) + 0.7411);
                const Cell cell = projection.cellAt(point);
                CellRegion(CellRect::of(cell).grown(2)).forEachCell([&](Cell other) {
                    QCOMPARE(projection.outline(other).containsPoint(point, Qt::OddEvenFill), other == cell);
                });
                QCOMPARE(projection.cellAt(projection.centre(cell)), cell);
            }
        }
    }

    void oddHexagonsAreLaidOutAsInTiled()
    {
        Map map = openMap(projectPath("tests/data/faults/maps/hex-odd/map.tmx"));
        QCOMPARE(frameOf(map), QRectF(0, 0, 40, 264));
        QCOMPARE(Projection(map).tileAnchor({1, 3}), QPointF(24, 56));
        map.staggerAxis = StaggerAxis::X;
        map.size = {20, 2};
        map.tileSize.transpose();
        QCOMPARE(frameOf(map), QRectF(0, 0, 264, 40));
        // A side of 5 leaves slants of 5 in a tile of 16, and so a cell of 15.
        QCOMPARE(Projection(openMap(casePath("11-hex-odd-side.tmx"))).tileAnchor({0, 1}), QPointF(8, 25));
    }

    void neighboursAreTheCellsThatShareAnEdge()
    {
        for (const MapGrid& grid : everyKindOfGrid()) {
            const Projection projection(grid);
            CellRegion(CellRect{-2, -2, 4, 4}).forEachCell([&](Cell cell) {
                CellRegion(CellRect::of(cell).grown(2)).forEachCell([&](Cell other) {
                    const auto sharedCorners =
                        std::ranges::count_if(projection.outline(cell), [&](QPointF corner) {
                            return projection.outline(other).contains(corner);
                        });
                    QCOMPARE(projection.neighbours(cell).contains(other), sharedCorners == 2);
                });
            });
        }
    }

    void drawingVisitsEveryCellInViewOnce()
    {
        const QRectF view(-33.5, 21.25, 90, 47);
        for (const MapGrid& grid : everyKindOfGrid()) {
            const Projection projection(grid);
            std::set<Cell> visited;
            projection.forEachInDrawOrder(view, {-50, -50, 100, 100},
                                          [&](Cell cell) { QVERIFY(visited.insert(cell).second); });
            CellRegion(CellRect{-20, -20, 40, 40}).forEachCell([&](Cell cell) {
                QVERIFY(visited.contains(cell) || !projection.outline(cell).intersects(view));
            });
        }
    }
};

TILEWRIGHT_TEST(ProjectionTest)

} // namespace tw::test

#include "ProjectionTest.moc"
