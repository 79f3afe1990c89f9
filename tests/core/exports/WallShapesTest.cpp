#include "core/exports/WallShapes.h"

#include "tests/support/Maps.h"

namespace tw::test {

class WallShapesTest : public QObject {
    Q_OBJECT

private slots:
    void shapesCoverExactlyTheWalls()
    {
        Dice dice(20);
        for (int round = 0; round < 120; ++round) {
            QStringList rows(dice.between(1, 9), QString(dice.between(1, 9), u'.'));
            for (QString& row : rows)
                std::ranges::generate(row, [&] { return dice.between(0, 9) < 6 ? u'1' : u'.'; });
            Map map = mapFrom(rows, static_cast<Orientation>(round % 4));
            map.hexSide = map.orientation == Orientation::Hexagonal ? 8 : 0;
            map.staggerAxis = dice.oneIn(2) ? StaggerAxis::X : StaggerAxis::Y;
            map.layers.front().name = "Collision";
            PictureCache pictures(formats().locations());
            MeaningGrid grid;
            valueOf(grid.update(map, pictures));
            const WallShapes shapes = WallShapes::of(grid);
            const Projection projection(map);
            for (int y = -1; y <= map.size.height; ++y) {
                for (int x = -1; x <= map.size.width; ++x) {
                    const int isWall = rows.value(y).mid(std::max(x, 0), x < 0 ? 0 : 1) == "1" ? 1 : 0;
                    const QPointF centre = projection.toObject(projection.centre({x, y}));
                    QCOMPARE(std::ranges::count_if(shapes.rectangles,
                                                   [&](const QRectF& each) { return each.contains(centre); }),
                             map.isStaggered() ? 0 : isWall);
                    int depth = 0;
                    for (const WallShapes::Line& line : shapes.outlines)
                        depth += !line.points.containsPoint(centre, Qt::OddEvenFill) ? 0
                                 : line.isHole                                       ? -1
                                                                                     : 1;
                    QCOMPARE(depth, isWall);
                }
            }
        }
    }

    void aRoomIsFourRectanglesAndTwoOutlines()
    {
        Map map = mapFrom({"1111", "1..1", "1111"});
        map.layers.front().name = "Collision";
        PictureCache pictures(formats().locations());
        MeaningGrid grid;
        valueOf(grid.update(map, pictures));
        const WallShapes shapes = WallShapes::of(grid);
        QCOMPARE(shapes.rectangles.size(), 4);
        QCOMPARE(shapes.occluders.size(), 2);
        QCOMPARE(shapes.outlines.first().points, QPolygonF({{0, 0}, {64, 0}, {64, 48}, {0, 48}}));
        QVERIFY(shapes.outlines.last().isHole);
        shapes.addTo(map);
        QCOMPARE(map.layers.at(1).objects.first().size, QSizeF(64, 16));
    }
};

TILEWRIGHT_TEST(WallShapesTest)

} // namespace tw::test

#include "WallShapesTest.moc"
