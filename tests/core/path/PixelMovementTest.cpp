#include "core/path/PixelMovement.h"

#include "core/path/Way.h"
#include "tests/support/Grids.h"
#include "tests/support/SideLevels.h"

#include <set>

namespace tw::test {
namespace {

using path::Move;
using path::Pose;
using path::Verdict;

/// The search from the cell that is drawn as "<".
class Attempt {
public:
    Attempt(const QStringList& rows, const path::Physics& physics, int side,
            std::vector<path::Lift> lifts = {})
        : m_rows(rows), m_mobility(mobilityIn(rows, physics, side, std::move(lifts))),
          m_graph(m_mobility.settingFor({}, {}, {side == 1 ? goal() : m_mobility.area})),
          m_reach(m_graph, m_graph.movementIn(0).poseIn(cellOf(u'<')).value_or(Pose()), std::nullopt)
    {
    }

    const path::Reach& reach() const { return m_reach; }
    const path::Movement& movement() const { return m_reach.graph().movementIn(0); }
    CellRect goal() const { return CellRect::of(cellOf(u'>')); }
    Verdict verdict() const { return m_reach.verdictOn(goal()); }

    /// Presses its keys one by one.
    bool isProvenByItsKeys(CellRect cells) const
    {
        const std::optional<path::Way> way = wayTo(m_reach, cells);
        std::optional<Pose> pose = m_reach.start();
        for (const path::Leg& leg : way ? way->legs : std::vector<path::Leg>())
            pose = pose ? movement().step(*pose, leg.move) : pose;
        return way && pose && !movement().bodyOf(*pose).intersected(cells).isEmpty();
    }

    /// Tries every set of keys in every tick.
    BitGrid touchedByBruteForce() const
    {
        BitGrid touched(m_mobility.area);
        std::set seen{m_reach.start()};
        for (std::vector waiting{m_reach.start()}; !waiting.empty();) {
            const Pose pose = waiting.back();
            waiting.pop_back();
            touched.fill(movement().bodyOf(pose));
            for (int keys = 0; keys < 27; ++keys) {
                std::optional<Pose> next = movement().step(
                    pose, {{keys % 3 - 1, keys / 3 % 3 - 1}, static_cast<Move::Leap>(keys / 9)});
                if (!next)
                    continue;
                // The first decides nothing in a step, and at these speeds the second repeats.
                next->origin = 0;
                next->stride -= next->stride > 3 ? 2 : 0;
                if (seen.insert(*next).second)
                    waiting.push_back(*next);
            }
        }
        return touched;
    }

private:
    Cell cellOf(QChar sign) const
    {
        const auto place = static_cast<int>(m_rows.join(QString()).indexOf(sign));
        return {place % m_mobility.area.width, place / m_mobility.area.width};
    }

    QStringList m_rows;
    path::Mobility m_mobility;
    path::MoveGraph m_graph;
    path::Reach m_reach;
};

path::Physics randomPhysics(Dice& dice)
{
    path::Physics physics{.size = {dice.between(2, 5), dice.between(4, 9)},
                          .speed = 60 * dice.between(1, 3),
                          .gravity = dice.between(2500, 4500),
                          .jump = dice.between(220, 340)};
    physics.fallSpeed = dice.oneIn(2) ? 300 : physics.fallSpeed;
    physics.jumpCut = dice.oneIn(3) ? 100 : 0;
    physics.crouch = dice.oneIn(3) ? 3 : 0;
    physics.coyoteTicks = dice.oneIn(3) ? 3 : 0;
    physics.drops = !dice.oneIn(3);
    switch (dice.between(0, 5)) {
    case 0: physics.airJumps = 1; break;
    case 1: std::tie(physics.wallJumpAway, physics.wallJumpUp) = std::pair(120, 240); break;
    case 2: std::tie(physics.dashSpeed, physics.dashTicks) = std::pair(300, 4); break;
    default: break;
    }
    return physics;
}

constexpr path::Physics runner{.size = {12, 24}, .speed = 150, .gravity = 1200, .jump = 350};

/// In cells of one pixel, to a floor that is that much higher and further on.
QStringList leap(const path::Physics& physics, int gap, int rise)
{
    const int width = 3 * physics.size.width;
    QStringList rows(rise + physics.size.height + 3, QString(2 * width + gap, u'.'));
    for (qsizetype y = rows.size() - 1 - rise; y < rows.size(); ++y)
        rows[y].replace(width + gap, width, QString(width, u'#'));
    rows.last().replace(0, width, QString(width, u'#'));
    rows[rows.size() - 2][physics.size.width] = u'<';
    rows[rows.size() - 2 - rise].back() = u'>';
    return rows;
}

bool landsAfter(const path::Physics& physics, int gap, int rise, Verdict least)
{
    const Attempt run(leap(physics, gap, rise), physics, 1);
    return std::ranges::any_of(run.reach().nodes(), [&](int node) {
        return run.reach().verdictOn(node) >= least &&
               placeIn(run.movement(), run.reach().graph().node(node).stretch,
                       CellRect::fromEdges(3 * physics.size.width + gap + 2, run.goal().y, run.goal().right(),
                                           run.goal().bottom()));
    });
}

} // namespace

class PixelMovementTest : public QObject {
    Q_OBJECT

private slots:

    void verdictsAgreeWithEveryTicksKeys()
    {
        Dice dice(1);
        int touched = 0;
        int doubted = 0;
        for (int round = 0; round < qMax(40, qEnvironmentVariableIntValue("TILEWRIGHT_ROUNDS")); ++round) {
            QStringList rows(6, QString(8, u'.'));
            for (int i = 0; i < 14; ++i)
                rows[dice.between(0, 5)][dice.between(1, 7)] =
                    QLatin1Char("##########--H^^/pS~"[dice.between(0, 18)]);
            rows[5].replace(0, 3, "###");
            rows[4][0] = u'<';
            const Attempt run(rows, randomPhysics(dice), 6);
            const BitGrid truth = run.touchedByBruteForce();
            for (int i = 0; i < truth.area().area(); ++i) {
                const CellRect cell{i % 8, i / 8, 1, 1};
                const Verdict verdict = run.reach().verdictOn(cell);
                const QByteArray place =
                    compose("round %1, cell %2,%3 of\n%4", round, cell.x, cell.y, rows.join(u'\n')).toUtf8();
                QVERIFY2(verdict != (truth.at(cell.origin()) ? Verdict::Unreachable : Verdict::Reachable),
                         place);
                QVERIFY2(verdict != Verdict::Reachable || i % 4 != round % 4 || run.isProvenByItsKeys(cell),
                         place);
                touched += truth.at(cell.origin()) ? 1 : 0;
                doubted += verdict == Verdict::Doubtful ? 1 : 0;
            }
        }
        // A generous jump is most of a cell higher here.
        QVERIFY2(6 * doubted < touched, qPrintable(compose("%1 of %2", doubted, touched)));
    }

    void heightsAndDistancesAreThoseOfTheParabola()
    {
        Dice dice(2);
        for (int round = 0; round < 25; ++round) {
            path::Physics physics{.size = {dice.between(8, 20), dice.between(12, 40)},
                                  .speed = dice.between(80, 320),
                                  .gravity = dice.between(900, 2400),
                                  .jump = dice.between(300, 600),
                                  .airJumps = round % 2};
            const int jumps = physics.airJumps + 1;
            const int height = jumps * physics.jump * physics.jump / (2 * physics.gravity);
            // The body hangs over each edge.
            const int gap = jumps * 2 * physics.jump * physics.speed / physics.gravity + physics.size.width;
            const int tick = physics.speed / 60 + 1;
            QVERIFY(landsAfter(physics, 0, height - 2 * jumps, Verdict::Reachable));
            QVERIFY(!landsAfter(physics, 0, height + 2 * jumps, Verdict::Reachable));
            QVERIFY(!landsAfter(physics, 0, height + jumps * (physics.jump / 120 + 5), Verdict::Doubtful));
            QVERIFY(landsAfter(physics, gap - 2 * jumps * tick, 0, Verdict::Reachable));
            QVERIFY(!landsAfter(physics, gap + 2 * jumps * tick, 0, Verdict::Reachable));
            QVERIFY(jumps > 1 || !landsAfter(physics, gap + 4 * tick, 0, Verdict::Doubtful));
        }
    }

    void slackAndShortfallAreWhatTheGapLeaves()
    {
        int widest = 80;
        while (landsAfter(runner, widest + 1, 0, Verdict::Reachable))
            ++widest;
        for (const int less : {0, 5, 12}) {
            const Attempt run(leap(runner, widest - less, 0), runner, 1);
            const path::Way way = wayTo(run.reach(), run.goal()).value_or(path::Way());
            QCOMPARE(way.jumps.size(), 1U);
            QCOMPARE(way.jumps[0].pixels, less);
            QCOMPARE(way.jumps[0].frames, 1 + less * 60 / runner.speed);
        }
        const Attempt run(leap(runner, widest + 20, 0), runner, 1);
        const auto& movement = dynamic_cast<const path::PixelMovement&>(run.movement());
        const std::optional<path::Way> miss =
            nearestMiss(run.reach(), movement.floorsIn(run.reach().graph().area()).back());
        const Cell gap = miss ? miss->shortfall.value_or(Cell()) : Cell();
        QVERIFY2(std::abs(std::hypot(gap.x, gap.y) - 20) <= 4, qPrintable(compose("%1,%2", gap.x, gap.y)));
    }

    void eachMoveOpensItsOwnObstacle()
    {
        const auto opens = [](const QString& rows, const std::function<void(path::Physics&)>& grant) {
            path::Physics physics = runner;
            grant(physics);
            const Attempt run(rows.split(u'|'), physics, 16);
            return Attempt(rows.split(u'|'), runner, 16).verdict() == Verdict::Unreachable &&
                   run.isProvenByItsKeys(run.goal());
        };
        QVERIFY(opens("######|..##..|<....>|######", [](auto& physics) { physics.crouch = 14; }));
        QVERIFY(opens(".....|....>|..###|..###|..###|..###|<.###|#####",
                      [](auto& physics) { physics.airJumps = 1; }));
        QVERIFY(opens("......|.....>|#..###|#..###|#..###|#..###|#..###|#..###|#<.###|######",
                      [](auto& physics) { physics.wallJumpAway = physics.wallJumpUp = 300; }));
        QVERIFY(opens("..............|<............>|##.........###", [](auto& physics) {
            physics.dashSpeed = 500;
            physics.dashTicks = 10;
        }));
        QVERIFY(
            opens("............|<..........>|##.......###", [](auto& physics) { physics.coyoteTicks = 12; }));
    }

    void eachKindOfGroundCounts()
    {
        const QString shaft = ".....|....>|.%1###|.%1###|.%1###|.%1###|<%2###|#####";
        for (const QString& rows :
             {shaft.arg("H", "H"), shaft.arg("~", "~"), shaft.arg("-", "."), shaft.arg(".", "S"),
              QString(
                  "#########|#######..|######..>|#####../#|####../##|###../###|..../####|<../#####|#########")
                  .replace("#..", "...")}) {
            const Attempt run(rows.split(u'|'), runner, 16);
            QVERIFY2(run.isProvenByItsKeys(run.goal()), qPrintable(rows));
        }
        QCOMPARE(Attempt(shaft.arg(".", ".").split(u'|'), runner, 16).verdict(), Verdict::Unreachable);
        QCOMPARE(Attempt({"#####", ".....", "<.^.>", "#####"}, runner, 16).verdict(), Verdict::Unreachable);
    }

    void aSpringIsPassedWithDownHeld()
    {
        Dice dice(3);
        for (int round = 0; round < 60; ++round) {
            const Attempt run({"..#./.#.", ".#.#...#", "<.S>....", "#####..H"}, randomPhysics(dice), 6);
            QVERIFY2(run.verdict() != Verdict::Reachable || run.isProvenByItsKeys(run.goal()),
                     qPrintable(toText(round)));
        }
    }

    void aLiftIsWaitedFor()
    {
        const QStringList rows{QString(24, u'.'), "<" + QString(22, u'.') + ">",
                               "##" + QString(20, u'.') + "##"};
        path::Lift lift{32, {}};
        for (int tick = 0; tick < 560; ++tick)
            lift.places.push_back({40 + std::abs(280 - tick), 32});
        QCOMPARE(Attempt(rows, runner, 16).verdict(), Verdict::Unreachable);
        const Attempt run(rows, runner, 16, {lift});
        QCOMPARE(run.verdict(), Verdict::Reachable);
        QVERIFY(run.isProvenByItsKeys(run.goal()));
        // Two that are never near each other at the same time.
        const QStringList wide{QString(44, u'.'), "<" + QString(42, u'.') + ">",
                               "##" + QString(40, u'.') + "##"};
        path::Lift other = lift;
        for (Cell& place : other.places)
            place.x += 320;
        QCOMPARE(Attempt(wide, runner, 16, {lift, other}).verdict(), Verdict::Doubtful);
    }
};

TILEWRIGHT_TEST(PixelMovementTest)

} // namespace tw::test

#include "PixelMovementTest.moc"
