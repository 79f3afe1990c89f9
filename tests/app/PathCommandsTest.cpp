#include "tests/support/Grids.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {
namespace {

QJsonObject jsonOf(const QStringList& arguments)
{
    return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).out.toUtf8()).object();
}

QString saved(const Scratch& scratch, const Map& map)
{
    scratch.copyIn(casePath({}));
    return scratch.write("level.tmx", bytesOf(map, casePath("level.tmx")));
}

QStringList kindsIn(const QString& file)
{
    QStringList kinds;
    for (const QJsonValue problem : jsonOf({"map", "check", file}).value("problems").toArray())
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
        const QJsonObject path = jsonOf({"path", map, "--from", "0,0", "--to", "2,0", "--algorithm", "QUAD"});
        QCOMPARE(path["length"].toDouble(), 4);
        QCOMPARE(path["points"].toArray().at(2).toArray(), (QJsonArray{1, 1}));
        QCOMPARE(jsonOf({"path", map, "--from", "0,0", "--to", "4,0"}).value("found"), QJsonValue(false));
        QCOMPARE(
            jsonOf({"field", map, "--goal", "0,0", "-o", scratch.path("a.csv")}).value("cost")[0].toArray(),
            (QJsonArray{0, {}, 4, {}, {}}));
        QCOMPARE(contentsOf(scratch.path("a.csv")), "0,,4,,\n1,2,3,,\n,,,,\n");
        QCOMPARE(jsonOf({"reach", map, "--from", "0,0", "--jump-height", "1", "--jump-distance", "2"})
                     .value("cells")
                     .toArray()
                     .size(),
                 3);
        const QByteArray row = "0\tmy level.map\t5\t3\t0\t0\t2\t0\t4.0";
        QCOMPARE(jsonOf({"path", map, "--scen",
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
        QCOMPARE(result.out + result.errors, "");
        QCOMPARE(result.exitCode, 0);
    }

    void keysOpenTheirOwnDoors()
    {
        Map map = walledMap({"......1."});
        addMarker(map, "Exit", {5, 0});
        addMarker(map, "door", {2, 0}, {{"lock", "string", "red"}});
        addMarker(map, "door", {4, 0}, {{"lock", "string", "blue"}});
        addMarker(map, "key", {3, 0}, {{"lock", "string", "blue"}});
        QCOMPARE(kindsIn(map), QStringList());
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
