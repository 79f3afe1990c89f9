#include "tests/support/Grids.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {
namespace {

QString saved(const Scratch& scratch, const Map& map)
{
    scratch.copyIn(casePath({}));
    return scratch.write("level.tmx", bytesOf(map, casePath("level.tmx")));
}

QStringList kindsIn(const QString& file)
{
    QStringList kinds;
    for (const QJsonValue problem : cliJson({"map", "check", file}).value("problems").toArray())
        kinds.append(problem["kind"].toString());
    return kinds;
}

QStringList kindsIn(const Map& map)
{
    return kindsIn(saved(Scratch(), map));
}

} // namespace

class PathCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void pathsFieldsAndReachHaveTheirKeys()
    {
        const Scratch scratch;
        const QString map = saved(scratch, walledMap({".1.1.", "...1.", "11111"}));
        const QJsonObject path =
            cliJson({"path", map, "--from", "0,0", "--to", "2,0", "--algorithm", "QUAD"});
        QCOMPARE(path["length"].toDouble(), 4);
        QCOMPARE(path["points"].toArray().at(2).toArray(), (QJsonArray{1, 1}));
        QCOMPARE(cliJson({"path", map, "--from", "0,0", "--to", "4,0"}).value("found"), QJsonValue(false));
        QCOMPARE(
            cliJson({"field", map, "--goal", "0,0", "-o", scratch.path("a.csv")}).value("cost")[0].toArray(),
            (QJsonArray{0, {}, 4, {}, {}}));
        QCOMPARE(contentsOf(scratch.path("a.csv")), "0,,4,,\n1,2,3,,\n,,,,\n");
        QCOMPARE(cliJson({"reach", map, "--from", "0,0", "--jump-height", "1", "--jump-distance", "2"})
                     .value("cells")
                     .toArray()
                     .size(),
                 3);
        const QByteArray row = "0\tmy level.map\t5\t3\t0\t0\t2\t0\t4.0";
        QCOMPARE(cliJson({"path", map, "--scen",
                          scratch.write("a.scen", "\xEF\xBB\xBFversion 1\r\n" + row + "\r" + row)})
                     .value("lengths")
                     .toArray(),
                 (QJsonArray{4, 4}));
        VERIFY_CONTAINS(
            cli({"path", map, "--scen", scratch.write("a.scen", "version 1\n0 a 9 9 0 0 2 0 4")}).errors,
            "a.scen:2: this is for a map of 9 x 9");
        VERIFY_CONTAINS(cli({"path", map, "--from", "1,0", "--to", "0,0"}).errors,
                        "the start at 1,0 is inside a wall");
        VERIFY_CONTAINS(cli({"field", map, "--goal", "-1,0", "--json"}).errors,
                        "the goal at -1,0 is outside the map");
    }

    void theSamplesAreSound()
    {
        const Run result = cli({"map", "check", projectPath("resources/samples/island.tmx"),
                                projectPath("resources/samples/cliffs.tmx")});
        QCOMPARE(result.out.count("reach was checked; problems: 0"), 2);
        QCOMPARE(result.errors, "");
        QCOMPARE(result.exitCode, 0);
    }

    void keysOpenTheirOwnDoors()
    {
        Map map = walledMap({"......1."});
        addMarker(map, "Exit", {5, 0});
        addMarker(map, "door", {2, 0}, {{"lock", "string", "red"}});
        addMarker(map, "door", {4, 0}, {{"lock", "string", "blue"}});
        addMarker(map, "key", {3, 0}, {{"lock", "string", "blue"}});
        QCOMPARE(kindsIn(map), QStringList{"no-start"});
        addMarker(map, "start", {0, 0});
        QCOMPARE(kindsIn(map), (QStringList{"unreachable-exit", "unreachable-key"}));
        addMarker(map, "key", {1, 0}, {{"lock", "string", "red"}});
        addMarker(map, "coin", {7, 0});
        QCOMPARE(kindsIn(map), QStringList());
        map.properties = {{"pickup_class", "string", "gem, Coin"}};
        QCOMPARE(kindsIn(map), QStringList{"unreachable-pickup"});
        map.layers[0].tiles.set({0, 0}, 1);
        QCOMPARE(kindsIn(map), QStringList{"start-in-wall"});
    }

    void theVerdictSaysWhetherReachWasChecked()
    {
        const Scratch scratch;
        const auto verdictOf = [&](Map map, const QStringList& markers) {
            for (const QString& marker : markers)
                addMarker(map, marker, {0, 0});
            const QString file = saved(scratch, map);
            return compose("%1 %2 %3", cliJson({"map", "check", file}).value("maps")[0]["reach"].toString(),
                           cli({"map", "check", file}).exitCode, kindsIn(file).join(u','))
                .trimmed();
        };
        Map map = walledMap({"..1"});
        QCOMPARE(verdictOf(map, {"start", "exit"}), "checked 0");
        QCOMPARE(verdictOf(map, {}), "not-checked 0");
        VERIFY_CONTAINS(cli({"map", "check", scratch.path("level.tmx")}).out,
                        "reach was not checked (the map has no start and no exit)");
        QCOMPARE(verdictOf(map, {"start"}), "not-checked 1 no-exit");
        QCOMPARE(verdictOf(map, {"exit"}), "not-checked 1 no-start");
        map.orientation = Orientation::Staggered;
        QCOMPARE(verdictOf(map, {"start", "exit"}), "checked 0");
        QCOMPARE(verdictOf(map, {}), "not-checked 0");
        map.orientation = Orientation::Orthogonal;
        map.infinite = true;
        map.layers[0].tiles.set({20'000, 0}, 1);
        QCOMPARE(verdictOf(map, {"start", "exit"}), "not-checked 1 not-checked");
    }

    void everyCommandThatFindsNoWallsSaysSo()
    {
        const Scratch scratch;
        Map map = mapFrom({"1111"});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {3, 0});
        const QString file = saved(scratch, map);
        for (const QString job : {"map check", "path --from 0,0 --to 1,0", "field --json --goal 0,0",
                                  "reach --from 0,0", "play --ticks 1", "fog --viewer 0,0,1",
                                  "shadow --light 0.5,0.5", "ray --from 0.5,0.5 --dir 1,0"})
            VERIFY_CONTAINS(cli(job.split(u' ') << "--" << file).errors, "the map has no walls");
    }

    void routesFetchKeysStopAtLockedDoorsAndNameHazards()
    {
        const Scratch scratch;
        Map map = walledMap({"......", "111111"});
        addMarker(map, "door", {4, 0}, {{"lock", "string", "red"}});
        const auto route = [&](const QStringList& more = {}) {
            return cliJson(QStringList{"path", saved(scratch, map), "--from", "2,0", "--to", "5,0"} + more);
        };
        QCOMPARE(route()["found"], QJsonValue(false));
        QCOMPARE(route()["locked"], QJsonValue(QJsonArray{"red"}));
        QCOMPARE(route({"--key", "red"})["length"], QJsonValue(3));
        QCOMPARE(cliJson({"field", saved(scratch, map), "--goal", "5,0"}).value("cost")[0].toArray(),
                 (QJsonArray{{}, {}, {}, {}, {}, 0}));
        const auto standsIn = [&] {
            return cliJson({"reach", saved(scratch, map), "--from", "2,0", "--jump-height", "0",
                            "--jump-distance", "0"})["cells"]
                .toArray()
                .size();
        };
        QCOMPARE(standsIn(), 4);

        addMarker(map, "key", {0, 0}, {{"lock", "string", "red"}});
        QCOMPARE(route()["length"], QJsonValue(7));
        QCOMPARE(standsIn(), 6);

        MapObject& lava = *map.object(addMarker(map, "", {0, 0}, {{"hazard", "bool", "true"}}));
        lava.shape = Shape::Rectangle;
        lava.size = map.tileSize;
        lava.position = {3.0 * map.tileSize.width(), 0};
        QCOMPARE(route({"--algorithm", "any-angle"}).value("hazards")[0].toArray(), (QJsonArray{3, 0}));
        VERIFY_CONTAINS(cli({"path", saved(scratch, map), "--from", "2,0", "--to", "5,0"}).out,
                        "crosses a hazard, first at 3,0");
    }

    void missingAndDamagedFilesAreFound()
    {
        const Scratch scratch;
        Map map = mapFrom({"1"});
        addMarker(map, "", {0, 0},
                  {{"music", "file", casePath("song.ogg")}, {"site", "file", "https://example.org/a"}});
        const QString file = saved(scratch, map);
        QCOMPARE(kindsIn(file), QStringList{"missing-file"});
        scratch.write("Song.OGG", "x");
        QCOMPARE(kindsIn(file), QStringList());
        scratch.write("t.png", contentsOf(casePath("t.png")).left(60));
        QCOMPARE(kindsIn(file), QStringList{"bad-file"});
    }

    void aLineThatIsMeantAsAWallIsNotPassedOver()
    {
        Map map = walledMap({"...1"});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {2, 0});
        MapObject& fence = *map.object(addMarker(map, "", {1, 0}, {{"solid", "bool", "true"}}));
        fence.shape = Shape::Polyline;
        fence.points = {QPointF(0, -8), QPointF(0, 8)};
        QCOMPARE(kindsIn(map), QStringList{"bad-property"});
    }

    void aTemplateCanBeACollisionShape()
    {
        REQUIRE_SHARED();
        const auto costs = [](const QString& name) {
            return cliJson({"field", sharedPath("faults/maps/template-collider/" + name), "--goal", "4,4"})
                .value("cost");
        };
        QCOMPARE(costs("room.tmx"), costs("room-control.tmx"));
        QVERIFY(costs("room.tmx")[2][2].isNull() && costs("room.tmx")[3][3].isDouble());
    }

    void aDeepPitIsATrap()
    {
        Map map = walledMap({".....", "11.11", "11.11", "11111"});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {4, 0});
        map.properties = {{"jump_height", "int", "2"}, {"view", "string", "side"}};
        QCOMPARE(kindsIn(map), QStringList());
        map.properties[0].value = "1";
        QCOMPARE(kindsIn(map), QStringList{"trap"});
    }

    void brokenReferencesAreFound()
    {
        const Scratch scratch;
        Map map = mapFrom({"19"});
        addMarker(map, "", {0, 0}, {{"target", "object", "77"}});
        addMarker(map, "", {0, 0});
        const QString file = saved(scratch, map);
        scratch.write("level.tmx", contentsOf(file).replace("<object id=\"2\"", "<object id=\"1\""));
        QCOMPARE(kindsIn(file), (QStringList{"unknown-tile", "dangling-reference", "repeated-id"}));
        QFile::remove(scratch.path("t.tsx"));
        QCOMPARE(kindsIn(file).first(), "missing-file");
        QCOMPARE(cli({"map", "check", file}).exitCode, 1);
    }
};

TILEWRIGHT_TEST(PathCommandsTest)

} // namespace tw::test

#include "PathCommandsTest.moc"
