#include "core/sight/FieldOfView.h"
#include "core/sight/Ray.h"
#include "core/sight/Shadow.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

using sight::Face;
using sight::Point;

/// Tests every place where the segment meets a grid line, and one between each two, in whole numbers. The
/// ends are in quarters of a cell.
bool isClearByBruteForce(const BitGrid& walls, Cell from, Cell to)
{
    const Cell way = to - from;
    const int parts = 2 * std::max(1, std::abs(way.x)) * std::max(1, std::abs(way.y));
    for (int i = 1; i < parts; ++i) {
        const Cell place{from.x * parts + way.x * i, from.y * parts + way.y * i};
        const Cell high{floorDiv(place.x, 4 * parts), floorDiv(place.y, 4 * parts)};
        const Cell low{floorDiv(place.x - 1, 4 * parts), floorDiv(place.y - 1, 4 * parts)};
        const bool nw = walls.isSolid(low);
        const bool se = walls.isSolid(high);
        const bool ne = walls.isSolid({high.x, low.y});
        const bool sw = walls.isSolid({low.x, high.y});
        if ((nw && se && ne && sw) || (nw == se && ne == sw && nw != ne))
            return false;
    }
    return true;
}

/// Whether a ray reaches one of many places on the wall's outline, which no corner is in line with.
bool isWallLit(const BitGrid& walls, Point eye, Cell wall)
{
    constexpr int samples = 301;
    for (int i = 0; i < samples; ++i) {
        const double along = (i + 0.5137) / samples;
        for (const Point offset : {Point{along, 0}, Point{along, 1}, Point{0, along}, Point{1, along}})
            if (sight::hasLineOfSight(walls, eye, Point{1.0 * wall.x, 1.0 * wall.y} + offset))
                return true;
    }
    return false;
}

BitGrid seenFrom(const BitGrid& walls, Cell viewer, double radius, sight::Cone cone = {})
{
    BitGrid seen;
    sight::findFieldOfView(walls, viewer, radius, cone, seen);
    return seen;
}

Point quarters(Cell cell)
{
    return {cell.x / 4.0, cell.y / 4.0};
}

Cell randomQuarters(Dice& dice, CellRect area)
{
    return randomCell(dice, {4 * area.x, 4 * area.y, 4 * area.width + 1, 4 * area.height + 1});
}

} // namespace

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void raysHitWhereTheDefinitionSays()
    {
        const auto cast = [](const QList<Cell>& cells, Point origin, Point direction) {
            BitGrid walls({0, 0, 8, 8});
            for (const Cell cell : cells)
                walls.set(cell);
            return sight::castRay(walls, origin, direction);
        };
        QVERIFY(cast({{4, 3}, {3, 4}}, {1.5, 1.5}, {1, 1}).point == (Point{4, 4}));
        QVERIFY(cast({{3, 3}}, {6.5, 6.5}, {-1, -1}).point == (Point{4, 4}));
        QVERIFY(cast({{5, 3}, {5, 2}}, {1.5, 3}, {1, 0}).point == (Point{5, 3}));
        QVERIFY(cast({{5, 3}}, {1.5, 3}, {1, 0}).point == (Point{8, 3}));
        QVERIFY(cast({{4, 3}}, {1.5, 1.5}, {1e-300, 1e-300}).point == (Point{8, 8}));
        QCOMPARE(cast({{3, 3}}, {3.5, 3.4}, {1, 0.1}).face, Face::Inside);
        QCOMPARE(cast({{3, 3}}, {3.5, 3.4}, {1, 0.1}).distance, 0);
        QCOMPARE(cast({}, {1.5, 1.5}, {0, 0}).face, Face::None);
        QCOMPARE(cast({{1, 1}}, {1.5, 1.5}, {0, 0}).face, Face::Inside);
        QCOMPARE(cast({}, {-1e300, 2}, {1, 0}).face, Face::Inside);

        const sight::Hit hit = sight::castRay(wallsFrom("..#"), {0.5, 0.5}, {1, -0.0});
        QVERIFY(hit.point == (Point{2, 0.5}) && hit.face == Face::West && hit.cell == (Cell{2, 0}));
        QCOMPARE(sight::castRay(wallsFrom("#...", {-3, 0}), {-0.5, 0.5}, {-1, 0}).distance, 1.5);
    }

    void theKnownCasesOfSightHold()
    {
        QVERIFY(!sight::hasLineOfSight(wallsFrom(".#/#."), {0.5, 0.5}, {1.5, 1.5}));
        QCOMPARE(textOf(seenFrom(wallsFrom(".#/#."), {0, 0}, 9)), "##/#.");
        const QString wall(15, u'#');
        QCOMPARE(textOf(seenFrom(wallsFrom(wall + "/.............../" + wall), {7, 1}, 20)).count(u'#'), 45);
        QCOMPARE(sight::findLitRegion(wallsFrom(".../.#./..."), {0.5, 1}).area, 5.25);
        QCOMPARE(textOf(seenFrom(wallsFrom(".../.../..."), {0, 1}, 9, {0, 90})), ".##/###/.##");
        QVERIFY(seenFrom(wallsFrom("#."), {0, 0}, 5).isAllClear());
        QVERIFY(seenFrom(wallsFrom(".."), {0, 0}, -1).isAllClear());
        QVERIFY(sight::findLitRegion(wallsFrom("#."), {0.5, 0.5}).polygon.empty());
    }

    void linesOfSightAgreeWithBruteForceWhicheverWayRound()
    {
        Dice dice(1);
        for (int round = 0; round < 600; ++round) {
            const BitGrid walls = randomWalls(dice, 7);
            // A quarter turn, and a mirror image.
            const CellRect area = walls.area();
            BitGrid turned({-area.bottom(), area.x, area.height, area.width});
            BitGrid mirrored({-area.right(), area.y, area.width, area.height});
            walls.forEachSet(area, [&](Cell cell) {
                turned.set({-cell.y - 1, cell.x});
                mirrored.set({-cell.x - 1, cell.y});
            });
            for (int i = 0; i < 40; ++i) {
                const Cell from = randomQuarters(dice, area);
                const Cell to = randomQuarters(dice, area);
                const Point a = quarters(from);
                const Point b = quarters(to);
                const bool isClear = isClearByBruteForce(walls, from, to);
                if (from == to)
                    continue;
                QCOMPARE(sight::hasLineOfSight(walls, a, b), isClear);
                QCOMPARE(sight::hasLineOfSight(walls, b, a), isClear);
                const double distance = sight::castRay(walls, a, b - a).distance;
                QCOMPARE(distance > (b - a).length() - 1e-9, isClear);
                QCOMPARE(sight::castRay(turned, {-a.y, a.x}, {a.y - b.y, b.x - a.x}).distance, distance);
                QCOMPARE(sight::castRay(mirrored, {-a.x, a.y}, {a.x - b.x, b.y - a.y}).distance, distance);
            }
        }
    }

    void theFieldOfViewAgreesWithRays()
    {
        Dice dice(2);
        for (int round = 0; round < 900; ++round) {
            const bool isLarge = round % 6 == 0;
            const BitGrid walls = randomWalls(dice, isLarge ? 150 : 10);
            const Cell viewer = randomCell(dice, walls.area());
            const double radius = dice.between(0, isLarge ? 240 : 24) / 2.0;
            const BitGrid seen = seenFrom(walls, viewer, radius);
            for (int y = walls.area().y; y < walls.area().bottom() && !walls.at(viewer); ++y) {
                for (int x = walls.area().x; x < walls.area().right(); ++x) {
                    const Cell way = Cell{x, y} - viewer;
                    const Point eye = Point::centreOf(viewer);
                    if (isLarge && walls.at({x, y}))
                        continue;
                    const bool expected =
                        way.x * way.x + way.y * way.y <= radius * radius &&
                        (walls.at({x, y}) ? isWallLit(walls, eye, {x, y})
                                          : sight::hasLineOfSight(walls, eye, Point::centreOf({x, y})));
                    if (seen.at({x, y}) != expected)
                        QFAIL(qPrintable(compose("round %1, %2,%3 from the viewer", round, way.x, way.y)));
                }
            }
        }
    }

    void aSmallRadiusSeesWhatALargeOneDoesWithinIt()
    {
        // The one comes from a table of shadows, and the other from beams.
        Dice dice(31);
        BitGrid near;
        BitGrid far;
        for (int round = 0; round < 1500; ++round) {
            const BitGrid walls = randomWalls(dice, 70);
            const Cell viewer = randomCell(dice, walls.area());
            const double radius = dice.between(0, 100) / 4.0;
            sight::findFieldOfView(walls, viewer, radius, {}, near);
            sight::findFieldOfView(walls, viewer, 40, {}, far);
            BitGrid expected(near.area());
            far.forEachSet(near.area(), [&](Cell cell) {
                expected.set(cell, std::hypot(cell.x - viewer.x, cell.y - viewer.y) <= radius);
            });
            QVERIFY2(near == expected, qPrintable(textOf(near) + " is not " + textOf(expected)));
        }
    }

    void theLitPolygonAgreesWithRays()
    {
        Dice dice(3);
        for (int round = 0; round < 1200; ++round) {
            const BitGrid walls = randomWalls(dice, round % 10 == 0 ? 90 : 12);
            const Point light = quarters(randomQuarters(dice, walls.area())) +
                                (dice.oneIn(4) ? Point{0.0301, 0.07} : Point());
            const double radius = dice.oneIn(2) ? sight::unlimited : dice.between(1, 30) / 4.0;
            const sight::Cone cone{dice.between(-8, 8) * 22.5,
                                   dice.oneIn(2) ? 360 : dice.between(1, 23) * 15.0};
            const sight::LitRegion lit = sight::findLitRegion(walls, light, radius, cone);
            QPolygonF polygon;
            double area = 0;
            for (const Point point : lit.polygon) {
                area += cross(point, lit.polygon[(polygon.size() + 1) % lit.polygon.size()]) / 2;
                polygon.append(QPointF(point.x, point.y));
            }
            QVERIFY2(std::abs(area - lit.area) <= 1e-4 * lit.area + 1e-9, qPrintable(toText(round)));
            for (int i = 0; i < 100; ++i) {
                const double degrees = dice.between(-180'000, 179'999) / 1000.0 + 0.000371;
                const Point way = Point::towards(sight::radiansOf(cone.facing + degrees));
                const double reach = std::abs(degrees) > cone.width / 2
                                         ? 0
                                         : std::min(radius, sight::castRay(walls, light, way).distance);
                for (const double distance : {reach * 0.999, reach * 1.001 + 0.01}) {
                    const Point place = light + way * distance;
                    if (distance > 0.001 &&
                        polygon.containsPoint({place.x, place.y}, Qt::OddEvenFill) != (distance < reach))
                        QFAIL(qPrintable(compose("round %1, at %2 degrees", round, degrees)));
                }
            }
        }
    }

    void aHookAttachesToTheFacesInReach()
    {
        double length = 0;
        for (const auto& [from, to] :
             sight::findLitFaces(wallsFrom(QStringList(21, QString(21, u'.')).join(u'/')), {10.5, 3}, 5))
            length += (to - from).length();
        QCOMPARE(length, 8);
    }

    void cornerCodesHaveTheirKnownCounts()
    {
        std::array<int, 17> counts{};
        for (int bits = 0; bits < 512; ++bits) {
            BitGrid clear({0, 0, 3, 3});
            for (int i = 0; i < 9; ++i)
                clear.set({i % 3, i / 3}, (bits >> i & 1) != 0);
            ++counts[sight::fogCodeAt(clear, {1, 1})];
        }
        QCOMPARE(counts, (std::array{1, 1, 1, 5, 1, 1, 5, 17, 1, 5, 1, 17, 5, 17, 17, 161, 256}));
        QCOMPARE(sight::fogCodeAt(wallsFrom(".##/###/###"), {1, 1}), 8);
        QCOMPARE(sight::fogCodeAt(wallsFrom("##./##."), {0, 0}), 0);
    }
};

TILEWRIGHT_TEST(SightTest)

} // namespace tw::test

#include "SightTest.moc"
