#include "core/map/Projection.h"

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
                for (const int side : {5, 8})
                    grids.push_back({orientation,
                                     RenderOrder::LeftUp,
                                     {7, 5},
                                     false,
                                     {side == 5 ? 16 : 30, 16},
                                     side,
                                     axis,
                                     index,
                                     {6, -3}});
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
