
#include "core/analysis/reach/JumpMemory.h"
#include "core/path/Way.h"
#include "tests/support/EveryPose.h"
#include "tests/support/Grids.h"
#include "tests/support/SideLevels.h"

namespace tw::test {
namespace {

class Graph {
public:
    Graph(const path::Mobility& mobility, Cell start, const path::Locks& locks = {})
        : m_graph(mobility.settingFor(locks, {}, {mobility.area})),
          m_reach(m_graph, m_graph.movementIn(0).poseIn(start).value_or(path::Pose()), std::nullopt)
    {
    }

    const path::Reach& reach() const { return m_reach; }
    BitGrid stood() const { return cellsStoodIn(m_reach.graph(), m_reach.nodes()); }
    BitGrid strandedFrom(CellRect goal) const
    {
        return cellsStoodIn(m_reach.graph(), m_reach.strandedFrom({goal}));
    }

private:
    path::MoveGraph m_graph;
    path::Reach m_reach;
};

Graph graphOf(const QStringList& rows, path::Character character, Cell start)
{
    return {mobilityIn(rows, character), start};
}

/// A platformer's own physics, with a velocity.
class Flight {
public:
    Flight(const QStringList& rows, path::Character character)
        : m_rows(rows), m_rise(character.jumpDistance),
          m_gravity(2 * (character.jumpHeight + 0.25) / (m_rise * m_rise))
    {
    }

    /// Flies from the first of `points`, steering as they do, and returns the index of the one that it lands
    /// on, or 0.
    int follow(std::span<const sight::Point> points, int risingTicks, bool slipsIn) const
    {
        sight::Point feet = points[0];
        double speed = -m_gravity * risingTicks;
        for (int i = 1; i < std::ssize(points); ++i) {
            if (std::abs(points[i].x - feet.x) > 0.5)
                return 0;
            // On the last tick it may move only as it passes the ledge.
            feet.x =
                !isFree({points[i].x, feet.y}) || (slipsIn && isStanding(points[i])) ? feet.x : points[i].x;
            const double target = feet.y + speed + m_gravity / 2;
            speed += m_gravity;
            // In small steps, stopping at the first thing in the way.
            for (const double step = (target > feet.y ? 1 : -1) / 576.0;
                 std::abs(target - feet.y) > 1e-6 || isStanding(points[i]); feet.y += step) {
                if (std::abs(feet.y - points[i].y) < 1e-6 && isStanding(points[i]))
                    return i;
                if (std::abs(target - feet.y) <= 1e-6 || (step > 0 && isStanding(feet)))
                    return 0;
                if (!isFree({feet.x, feet.y + step})) {
                    speed = 0;
                    break;
                }
            }
            if ((feet - points[i]).length() > 1e-6)
                return 0;
        }
        return 0;
    }

    bool isStanding(sight::Point feet) const
    {
        return std::abs(feet.y - std::round(feet.y)) < 1e-6 && isFree(feet) &&
               !isFree({feet.x, feet.y + 0.01});
    }

private:
    bool isFree(sight::Point feet) const
    {
        for (const sight::Point corner :
             {sight::Point{-0.499, -0.9999}, {0.499, -0.9999}, {-0.499, -0.0001}, {0.499, -0.0001}})
            if (const Cell cell = (feet + corner).cell();
                cell.y >= 0 && cell.y < m_rows.size() && m_rows[cell.y][cell.x] == u'#')
                return false;
        return true;
    }

    QStringList m_rows;
    int m_rise;
    double m_gravity;
};

} // namespace

class JumpsTest : public QObject {
    Q_OBJECT

private slots:
    void clearsExactlyItsLedgeAndItsGap()
    {
        for (int height = 0; height <= 6; ++height) {
            for (int distance = 0; distance <= 7; ++distance) {
                for (const int more : {0, 1}) {
                    const QStringList ledge =
                        QStringList{"...."} + QStringList(height + more, "..##") + QStringList{"####"};
                    QCOMPARE(
                        graphOf(ledge, {{1, 1}, height, distance}, {0, height + more}).stood().at({3, 0}),
                        more == 0);
                    const int gap = distance + more;
                    const QStringList pit{QString(gap + 4, u'.'), "##" + QString(gap, u'.') + "##"};
                    QCOMPARE(graphOf(pit, {{1, 1}, height, distance}, {0, 0}).stood().at({gap + 3, 0}),
                             more == 0);
                }
            }
        }
    }

    void ceilingsPlatformsLaddersAndHazardsCount()
    {
        const auto reaches = [](const QString& rows, Cell from, Cell to,
                                path::Character character = {{1, 1}, 2, 3}) {
            return graphOf(rows.split(u'/'), character, from).stood().at(to);
        };
        QVERIFY(reaches("......./##...##", {0, 0}, {6, 0}));
        QVERIFY(!reaches("#######/......./##...##", {0, 1}, {6, 1}));
        QVERIFY(reaches(".../---/.../###", {1, 2}, {1, 0}));
        QVERIFY(!reaches(".../---/.../###", {1, 0}, {1, 2}));
        QVERIFY(reaches("../H#/H#/H#/H#/H#/##", {0, 5}, {1, 0}));
        QVERIFY(reaches("..../.^../####", {0, 1}, {3, 1}));
        QVERIFY(!reaches("####/.^../####", {0, 1}, {3, 1}));
        QVERIFY(!reaches(".#./.#./.#./.../###", {0, 3}, {2, 3}, {{1, 2}, 2, 3}));
        QVERIFY(reaches(".##/.../.##/.##/###", {0, 3}, {2, 1}, {{1, 1}, 4, 3}));
    }

    void aPitThatCannotBeLeftIsStranded()
    {
        const Graph graph = graphOf({".....", "##.##", "##.##", "##.##", "#####"}, {{1, 1}, 2, 3}, {0, 0});
        QCOMPARE(textOf(graph.strandedFrom(CellRect{4, 0, 1, 1})), "...../...../...../..#../.....");
    }

    void stretchesGiveWhatEveryPoseDoes()
    {
        Dice dice(2);
        int ways = 0;
        for (int round = 0; round < 200; ++round) {
            QStringList rows(14, QString(70, u'.'));
            for (int i = 0; i < 200; ++i)
                rows[dice.between(0, 13)][dice.between(0, 69)] = QLatin1Char("####--HH^"[dice.between(0, 8)]);
            const path::Mobility mobility = mobilityIn(
                rows,
                {{dice.oneIn(4) ? 2 : 1, dice.oneIn(3) ? 2 : 1}, dice.between(0, 4), dice.between(0, 6)});
            const auto anywhere = [&](int width, int height) {
                return CellRect{dice.between(0, 69), dice.between(0, 13 - height), width, height};
            };
            path::Locks locks;
            std::vector<path::Lock> listed;
            for (int i = dice.between(0, 2); i > 0; --i)
                listed.push_back(locks[std::to_string(i)] = {{anywhere(1, 1)}, {anywhere(2, 8)}});
            const Cell start = anywhere(1, 9).origin();
            const path::EveryPose plain(mobility.jumper(), start, listed);
            if (!plain.fitsAtStart())
                continue;
            const Graph graph(mobility, start, locks);
            QCOMPARE(textOf(graph.stood()), textOf(plain.stood()));
            const CellRect goal = anywhere(2, 2);
            BitGrid goals(mobility.area);
            goals.fill(goal);
            QCOMPARE(textOf(graph.strandedFrom(goal)), textOf(plain.strandedFrom(goals)));
            bool isTouched = false;
            plain.touched().forEachSet(goal, [&](Cell) { isTouched = true; });
            QCOMPARE(wayTo(graph.reach(), goal).has_value(), isTouched);
            ways += isTouched ? 1 : 0;
        }
        QVERIFY(ways > 20);
    }

    void everyArcCanBeFlown()
    {
        Dice dice(1);
        int flown = 0;
        for (int round = 0; round < 150; ++round) {
            QStringList rows(12, QString(18, u'.'));
            rows.last().fill(u'#');
            for (int i = 0; i < 45; ++i)
                rows[dice.between(0, 10)][dice.between(1, 17)] = u'#';
            const path::Character character{{1, 1}, dice.between(1, 4), dice.between(2, 4)};
            const Graph graph = graphOf(rows, character, {0, 10});
            const Flight flight(rows, character);
            Cell aim;
            graph.stood().forEachSet({9, 0, 9, 12},
                                     [&](Cell cell) { aim = aim == Cell() || dice.oneIn(6) ? cell : aim; });
            const std::vector<sight::Point> route =
                wayToStandIn(graph.reach(), CellRect::of(aim)).value_or(path::Way()).points;
            for (std::size_t i = 0; i + 1 < route.size();) {
                const bool walks = flight.isStanding(route[i]) && route[i + 1].y == route[i].y &&
                                   std::abs(route[i + 1].x - route[i].x) == 0.5;
                int landed = walks ? 1 : 0;
                for (int ticks = 0;
                     landed == 0 && ticks <= (flight.isStanding(route[i]) ? character.jumpDistance : 0);
                     ++ticks)
                    for (const bool slipsIn : {false, true})
                        landed = std::max(landed, flight.follow(std::span(route).subspan(i), ticks, slipsIn));
                QVERIFY2(landed > 0, qPrintable(compose("from %1,%2 to %3,%4 in\n%5", route[i].x, route[i].y,
                                                        route[i + 1].x, route[i + 1].y, rows.join(u'\n'))));
                flown += walks ? 0 : 1;
                i += landed;
            }
        }
        QVERIFY(flown > 100);
    }
};

TILEWRIGHT_TEST(JumpsTest)

} // namespace tw::test

#include "JumpsTest.moc"
