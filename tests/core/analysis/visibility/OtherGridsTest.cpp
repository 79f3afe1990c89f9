#include "core/analysis/reach/KeyedRoute.h"
#include "core/analysis/visibility/Rays.h"
#include "tests/support/Games.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

/// Hexagons for an even seed, and by the next two bits each axis and index.
Level staggeredLevel(Dice& dice, unsigned seed)
{
    QStringList rows(12, QString(12, u'.'));
    for (int i = 0; i < 144; ++i)
        rows[i / 12][i % 12] = dice.oneIn(5) ? u'1' : u'.';
    Map map = walledMap(rows, seed % 2 == 0 ? Orientation::Hexagonal : Orientation::Staggered);
    map.hexSide = seed % 2 == 0 ? 8 : 0;
    map.staggerAxis = (seed & 2) != 0 ? StaggerAxis::X : StaggerAxis::Y;
    map.staggerIndex = (seed & 4) != 0 ? StaggerIndex::Even : StaggerIndex::Odd;
    PictureCache pictures(formats().locations());
    Level level;
    valueOf(level.update(map, pictures));
    return level;
}

double marched(sight::Point from, double angle, double radius,
               const std::function<bool(sight::Point)>& isBlocked)
{
    int steps = 0;
    while (steps < radius * 200 && !isBlocked(from + sight::Point::towards(angle) * (steps / 200.0)))
        ++steps;
    return steps / 200.0;
}

double marchedArea(sight::Point from, double radius, const std::function<bool(sight::Point)>& isBlocked)
{
    constexpr int rays = 720;
    double area = 0;
    for (int ray = 0; ray < rays; ++ray)
        area += std::pow(marched(from, (ray + 0.37) * 2 * std::numbers::pi / rays, radius, isBlocked), 2) *
                std::numbers::pi / rays;
    return area;
}

} // namespace

class OtherGridsTest : public QObject {
    Q_OBJECT

private slots:
    void pathsOnHexagonsAndDiamondsAreThoseOfAFlood()
    {
        for (unsigned seed = 0; seed < 64; ++seed) {
            Dice dice(seed);
            const Level level = staggeredLevel(dice, seed);
            const BitGrid& walls = level.meaningGrid().blocksMove();
            const Cell from = randomCell(dice, walls.area());
            std::map<Cell, int> steps{{from, 0}};
            for (QList<Cell> waiting{from}; !waiting.isEmpty() && !walls.at(from); waiting.removeFirst())
                for (const Cell next : level.meaningGrid().space().projection().neighbours(waiting.first()))
                    if (!walls.isSolid(next) && steps.try_emplace(next, steps[waiting.first()] + 1).second)
                        waiting.append(next);
            for (int i = 0; i < 20 && !walls.at(from); ++i) {
                const Cell to = randomCell(dice, walls.area());
                // On hexagons there are no diagonals to allow.
                const path::Route route =
                    findKeyedRoute(level, {.from = from, .to = to, .hasDiagonals = seed % 2 == 0}).route;
                QCOMPARE(route.cells.empty() ? -1.0 : route.length, steps.contains(to) ? steps[to] : -1.0);
            }
        }
    }

    void lightAndFogOnHexagonsAreThoseOfMarchedRays()
    {
        for (unsigned seed = 0; seed < 16; ++seed) {
            Dice dice(seed);
            const MeaningGrid grid = staggeredLevel(dice, seed).meaningGrid();
            const CellSpace& space = grid.space();
            const Cell eye = randomCell(dice, grid.area());
            if (grid.blocksSight().at(eye))
                continue;
            const auto isBlocked = [&](sight::Point point) {
                return grid.blocksSight().isSolid(space.cellAt(point));
            };
            QVERIFY(std::abs(litRegionIn(grid, space.centreOf(eye), 5, {}).area /
                                 marchedArea(space.centreOf(eye), 5, isBlocked) -
                             1) < 0.03);
            BitGrid seen;
            findFieldOfViewIn(grid, eye, 5, {}, seen);
            for (int i = 0; i < 60; ++i) {
                const Cell cell = randomCell(dice, grid.area());
                const sight::Point way = space.centreOf(cell) - space.centreOf(eye);
                if (grid.blocksSight().at(cell) || cell == eye || std::abs(way.length() - 5) < 0.01)
                    continue;
                const auto isClear = [&](double turn) {
                    return marched(space.centreOf(eye), std::atan2(way.y, way.x) + turn, 5, isBlocked) >=
                           way.length();
                };
                // One that grazes a corner may go either way.
                if (isClear(0.02) == isClear(-0.02) && isClear(0) == isClear(0.02))
                    QCOMPARE(seen.at(cell), isClear(0));
            }
        }
    }

    void shadowsAndRaysFollowTheOutlinesOfShapes()
    {
        Map map = mapFrom(QStringList(8, "........"));
        addThing(map, "rock", {4, 1, 0, 0});
        MapObject& rock = map.layers.back().objects.edit(0);
        rock.shape = Shape::Polygon;
        rock.points = QPolygonF({{0, 0}, {40, 40}, {0, 80}, {-24, 40}});
        PictureCache pictures(formats().locations());
        MeaningGrid grid;
        valueOf(grid.update(withRules(map, "'rules': [{'class': 'rock', 'is': 'wall'}]"), pictures));
        QVERIFY(std::abs(castRayIn(grid, {0.5, 2.25}, {1, 0}).point.x - 3.25) < 1e-6);
        const QPolygonF corners({{4, 1}, {6.5, 3.5}, {4, 6}, {2.5, 3.5}});
        const auto isBlocked = [&](sight::Point point) {
            return !QRectF(0, 0, 8, 8).contains(toQt(point)) ||
                   corners.containsPoint(toQt(point), Qt::OddEvenFill);
        };
        QVERIFY(std::abs(litRegionIn(grid, {1, 2}, 20, {}).area / marchedArea({1, 2}, 20, isBlocked) - 1) <
                0.01);
    }
};

TILEWRIGHT_TEST(OtherGridsTest)

} // namespace tw::test

#include "OtherGridsTest.moc"
