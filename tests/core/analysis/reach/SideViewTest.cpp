#include "core/analysis/profile/ProfileText.h"
#include "core/analysis/reach/JumpReport.h"
#include "core/analysis/reach/Raster.h"
#include "core/analysis/reach/ReachCheck.h"
#include "core/playtest/Playtest.h"
#include "core/playtest/Replay.h"
#include "tests/support/Games.h"
#include "tests/support/Grids.h"

#include <QJsonArray>

namespace tw::test {
namespace {

constexpr auto hero = "'size': [12, 24], 'speed': 150, 'gravity': 1200, 'jump': 350";

Level sideLevelOf(const Map& map)
{
    Level level;
    PictureCache pictures(formats().locations());
    valueOf(level.update(map, pictures));
    return level;
}

/// With cells of 16 pixels, "<" for the start and ">" for the exit.
Map sideMapFrom(const QStringList& rows, const QString& rules = {})
{
    Map map = walledMap(QStringList(rows).replaceInStrings(QRegularExpression("[<>]"), "."));
    map.tileSize = {16, 16};
    for (int y = 0; y < rows.size(); ++y)
        for (const auto& [sign, name] : {std::pair{u'<', "start"}, {u'>', "exit"}})
            if (rows[y].contains(sign))
                addMarker(map, name, {static_cast<int>(rows[y].indexOf(sign)), y});
    return withRules(map, compose("'view': 'side', 'player': {%1}, 'rules': [{'on': 'tile', 'is': 'wall'}%2]",
                                  QString(hero), rules));
}

QStringList kindsFoundIn(const Map& map)
{
    JumpMemory memory;
    QStringList kinds;
    for (const Finding& finding : checkReach(sideLevelOf(map), memory))
        kinds.append(nameOf(finding.kind));
    return kinds;
}

void addLine(Map& map, const QString& className, Shape shape, const QList<QPointF>& points)
{
    MapObject& object = *map.object(addThing(map, className, {}, {}, "rail"));
    object.shape = shape;
    object.points = points;
}

bool isFinishedAlone(const Map& map)
{
    PictureCache pictures(formats().locations());
    Playtest playtest(valueOf(Staged::of(map, pictures, formats().locations())), {});
    playtest.playAlone(5000);
    return playtest.gameState().outcome == game::Outcome::Finished;
}

} // namespace

class SideViewTest : public QObject {
    Q_OBJECT

private slots:

    void anOutlineHasThePixelsWhoseCentresItHolds()
    {
        Dice dice(1);
        const CellRect area{0, 0, 40, 40};
        for (int round = 0; round < 200; ++round) {
            QPolygonF corners;
            for (int i = dice.between(3, 7); i > 0; --i)
                corners.append({dice.between(-1000, 5000) / 101.3, dice.between(-1000, 5000) / 103.7});
            QPainterPath path;
            path.addPolygon(corners);
            BitGrid found(area);
            BitGrid expected(area);
            for (const CellRect part : pixelsOf(path, true, area))
                found.fill(part);
            for (int i = 0; i < area.area(); ++i) {
                const Cell pixel{i % 40, i / 40};
                expected.set(pixel, corners.containsPoint({pixel.x + 0.5, pixel.y + 0.5}, Qt::OddEvenFill));
            }
            QCOMPARE(textOf(found), textOf(expected));
        }
    }

    void polygonsLinesSpringsAndLiftsAreGround()
    {
        QStringList rows(8, "..........11");
        rows =
            QStringList{"............", "...........>"} + rows + QStringList{"<.........11", "111111111111"};
        const QString rules =
            ", {'class': 'hill', 'is': 'slope'}, {'class': 'plank', 'is': 'one-way'}, {'class': 'pad', 'is': "
            "'spring', 'speed': 650}, {'class': 'rail', 'is': 'lift', 'speed': 90}, {'class': 'car', 'has': "
            "{'line': '{anchor}'}, 'is': 'lift', 'seconds': 2}";
        QCOMPARE(kindsFoundIn(sideMapFrom(rows, rules)), QStringList{"unreachable-exit"});
        const std::vector<std::function<void(Map&)>> aids{
            [](Map& map) {
                addLine(map, "hill", Shape::Polygon, {{30, 176}, {160, 40}, {160, 176}});
            },
            [](Map& map) {
                addLine(map, "plank", Shape::Polyline, {{30, 176}, {160, 40}});
            },
            [](Map& map) {
                addThing(map, "pad", {7, 10, 1, 1});
            },
            [](Map& map) {
                addLine(map, "rail", Shape::Polyline, {{120, 40}, {120, 170}});
            },
            [](Map& map) {
                addLine(map, {}, Shape::Polyline, {{120, 40}, {120, 170}});
                addThing(map, "car", {0, 0, 2, 1}, {{"line", "string", "Rail"}});
            }};
        for (const auto& add : aids) {
            Map map = sideMapFrom(rows, rules);
            add(map);
            QCOMPARE(kindsFoundIn(map), QStringList());
            QVERIFY(isFinishedAlone(map));
        }
    }

    void aStrokeGivesWhatAFreshSearchDoes()
    {
        Dice dice(3);
        PictureCache pictures(formats().locations());
        for (const bool isInPixels : {false, true}) {
            QStringList rows(14, QString(60, u'.'));
            rows.last().fill(u'1');
            Map map = sideMapFrom(rows);
            map = isInPixels ? map : withRules(map, "'view': 'side', 'rules': [{'is': 'wall'}]");
            Level level;
            JumpMemory memory;
            for (int stroke = 0; stroke < 60; ++stroke) {
                map.layers[0].tiles.fill(
                    {dice.between(2, 55), dice.between(2, 10), dice.between(1, 4), dice.between(1, 4)},
                    dice.oneIn(4) ? 0 : 1);
                valueOf(level.update(map, pictures));
                JumpMemory fresh;
                const JumpReport::Request request{{0, 12}, {{59, 12, 1, 1}}};
                const JumpReport kept = valueOf(JumpReport::of(level, request, memory));
                const JumpReport expected = valueOf(JumpReport::of(sideLevelOf(map), request, fresh));
                QCOMPARE(textOf(kept.stood), textOf(expected.stood));
                QCOMPARE(textOf(kept.stranded), textOf(expected.stranded));
                QCOMPARE(kept.summary(), expected.summary());
            }
        }
    }

    void aWayIsReplayedInTheGameAndAMissIsMeasured()
    {
        PictureCache pictures(formats().locations());
        JumpMemory memory;
        const Level level = sideLevelOf(
            sideMapFrom({"....................", "<..................>", "111....111........11"}));
        const JumpReport report = valueOf(JumpReport::of(level, {{0, 1}, {}, Cell{8, 0}}, memory));
        VERIFY_CONTAINS(report.summary(), "8,1 can be reached. Hardest jump: from ");
        const Replay replay = Replay::of(valueOf(Staged::of(level, pictures, formats().locations())),
                                         report.way.value_or(path::Way()));
        Playtest playtest(replay.staged, replay.recording);
        playtest.seek(10'000);
        QCOMPARE(playtest.gameState().player().at.cell(), (Cell{8, 1}));
        VERIFY_CONTAINS(valueOf(JumpReport::of(level, {{0, 1}, {{19, 1, 1, 1}}}, memory)).summary(),
                        "19,1 cannot be reached. The nearest arc is 2");
    }

    void aStepDownTakesNoJump()
    {
        JumpMemory memory;
        const Level level = sideLevelOf(
            sideMapFrom({"............", "<...........", "1111........", "1111111.....", "111111111111"}));
        QCOMPARE(valueOf(JumpReport::of(level, {{0, 1}, {}, Cell{11, 3}}, memory)).summary(),
                 "11,3 can be reached.");
    }

    void aPlatformThatIsALineBearsInWholeCellsToo()
    {
        Map map = sideMapFrom({"............", "<..........>", "11........11"});
        addLine(map, "plank", Shape::Polyline, {{60, 34}, {130, 34}});
        QCOMPARE(kindsFoundIn(withRules(map, "'view': 'side', 'rules': [{'on': 'tile', 'is': 'wall'}]")),
                 QStringList{"unreachable-exit"});
        QCOMPARE(kindsFoundIn(withRules(map, "'view': 'side', 'rules': [{'on': 'tile', 'is': 'wall'}, "
                                             "{'class': 'plank', 'is': 'one-way'}]")),
                 QStringList());
    }

    void theCompanionFollowsInPixels()
    {
        PictureCache pictures(formats().locations());
        const Map map = sideMapFrom({"..............................", ".<............................",
                                     "111111...111111...111111111111"});
        const Staged staged = valueOf(Staged::of(map, pictures, formats().locations()));
        JumpMemory memory;
        const JumpReport report =
            valueOf(JumpReport::of(sideLevelOf(map), {{1, 1}, {}, Cell{26, 1}}, memory));
        Playtest playtest(staged,
                          {1, true, Replay::of(staged, report.way.value_or(path::Way())).recording.buttons});
        bool hasJumped = false;
        while (playtest.gameState().tick < 500) {
            if (playtest.isReplaying())
                playtest.seek(playtest.gameState().tick + 1);
            else
                playtest.step(0);
            hasJumped = hasJumped || playtest.gameState().companion()->pose.speed < 0;
        }
        QVERIFY(hasJumped);
        QVERIFY(playtest.gameState().companion()->at.cell().x > 20);
    }

    void badFiguresNameTheirKeyAndItsRange()
    {
        const auto refusalOf = [](const QString& player) {
            const Result<SharedProfile> profile = GameProfile::read(
                {"/g.twgame", profileText(jsonFrom("'maps': ['*'], 'player': {" + player + "}"))});
            return profile ? QString() : profile.problem().cause;
        };
        QCOMPARE(refusalOf(hero), "");
        QCOMPARE(refusalOf("'size': [9, 9], 'gravity': 900, 'jump': 300"),
                 "with \"gravity\" the player also needs \"speed\", from 1 to 3600");
        QCOMPARE(refusalOf(QString(hero).replace("350", "-350")), "\"jump\" must be a number from 0 to 3600");
        VERIFY_CONTAINS(refusalOf(QString(hero).replace("1200", "20")), "\"gravity\" must be at least 70");
        QCOMPARE(refusalOf(QString(hero) + ", 'crouch': 30"), "\"crouch\" must be a number from 0 to 24");
        QCOMPARE(refusalOf(QString(hero) + ", 'abilities': [{'name': 'a', 'air_jumps': 99}]"),
                 "\"air_jumps\" must be a number from 0 to 8");
        Map map = sideMapFrom({"..", "<>", "11"});
        storeFigures(map, {{"size", QJsonArray{50, 24}}});
        JumpMemory memory;
        VERIFY_CONTAINS(checkReach(sideLevelOf(map), memory).value(0).message,
                        "has no safe room for a body of 50 x 24 pixels");
        storeFigures(map, {{"size", QJsonArray{0, 24}}});
        VERIFY_CONTAINS(sideLevelOf(map).problems().value(0).cause,
                        "\"size\" must be a number from 1 to 1024");
        QVERIFY(!sideLevelOf(map).knowsJumps());
    }

    void anOnlyEntranceInAWallIsReportedOnce()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        Map& map = game.draw("a", {"#######", "#####..", "#####..", "#####..", "#######", "#######"});
        map.tileSize = {16, 16};
        addThing(map, "entrance", {2, 3, 1, 1}, {}, "main");
        addThing(map, "goal", {6, 3, 1, 1});
        const QString keys = compose("'view': 'side', 'player': {%1}", QString(hero));
        QCOMPARE(findingsOf(game.check(keys)), QStringList{"start-in-wall a.tmx 2,3"});
        const GameCheck started = game.check("'start': 'a', " + keys);
        QCOMPARE(started.findings.size(), 1);
        QCOMPARE(started.findings.first().kind, Finding::Kind::LandsInWall);
    }

    void abilitiesOpenUpPlacesInAnOrder()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        for (const char* name : {"a", "b"}) {
            game.draw(name, {".......", ".......", ".....##", ".....##", ".....##", ".....##", ".....##",
                             "#######"})
                .tileSize = {16, 16};
            game.warp(name, {0, 6}, "a,1,6");
        }
        game.warp("a", {6, 1}, "b,1,6");
        game.locked("a", "key", {3, 6}, "Boots");
        game.locked("b", "key", {3, 6}, "cape");
        const QString keys =
            compose("'start': 'a,1,6', 'view': 'side', 'player': {%1, 'abilities': [{'name': 'boots', "
                    "'air_jumps': 1}, {'name': 'cape', 'after': 'boots', 'dash': [400, 0.1]}]}",
                    QString(hero));
        const GameCheck check = game.check(keys);
        QCOMPARE(findingsOf(check), QStringList());
        QCOMPARE(check.describe(check.abilities[0]),
                 "The ability \"boots\" opens up: b, warp (object 2) in a.");
        QCOMPARE(check.describe(check.abilities[1]), "The ability \"cape\" opens up nothing.");
        game.map("a").layers[0].tiles.fill({4, 5, 1, 2}, 1);
        QCOMPARE(findingsOf(game.check(keys)), QStringList{"order-broken b.tmx 3,6"});
        VERIFY_CONTAINS(findingsOf(game.check(QString(keys).replace("[12, 24]", "[99, 24]"))).join(u' '),
                        "start-in-wall a.tmx 1,6");
    }
};

TILEWRIGHT_TEST(SideViewTest)

} // namespace tw::test

#include "SideViewTest.moc"
