#include "core/editing/edits/MapEdits.h"
#include "tests/support/Maps.h"

namespace tw::test {

class MapCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aGidOfNoTilesetIsReported()
    {
        const Scratch scratch;
        scratch.copyIn(casePath({}));
        Map map = mapFrom({"18"});
        QCOMPARE(cli({"map", "info", scratch.write("a.tmx", bytesOf(map, casePath("a.tmx")))}).errors, "");
        map.layers[0].tiles.set({0, 0}, 9);
        VERIFY_CONTAINS(cli({"map", "info", scratch.write("a.tmx", bytesOf(map, casePath("a.tmx")))}).errors,
                        "gid 9");
    }

    void aBareAmpersandIsRefused()
    {
        Map map = mapFrom({"1"});
        map.layers[0].name = "Rock & <roll>";
        const QByteArray bytes = bytesOf(map, casePath("a.tmx"));
        QCOMPARE(valueOf(parseMap(bytes, casePath("a.tmx"))).map.layers[0].name, "Rock & <roll>");
        VERIFY_CONTAINS(problemOf(parseMap(QByteArray(bytes).replace("&amp;", "&"), casePath("a.tmx"))),
                        "&amp;");
        VERIFY_CONTAINS(problemOf(parseMap(QByteArray(bytes).replace("&lt;", "<"), casePath("a.tmx"))),
                        "&lt;");
    }

    void renderingNeverReplacesTheMapsOwnImage()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath("resources/samples"));
        QCOMPARE(
            cli({"map", "render", scratch.path("island.tmx"), "-o", scratch.path("starter.png")}).exitCode,
            1);
        QCOMPARE(contentsOf(scratch.path("starter.png")),
                 contentsOf(projectPath("resources/samples/starter.png")));
    }

    void aMisspeltCommandListsThoseThatFit()
    {
        VERIFY_CONTAINS(cli({"map", "rendr"}).errors, "paint, render");
    }

    void anOddOffsetDoesNotShearAStaggeredMap()
    {
        Map map = mapFrom({"12", "34", ".."}, Orientation::Staggered);
        VERIFY_CONTAINS(problemOf(offsetLayers(map, {map.layers[0].id}, {0, 1}, false)),
                        "even number of rows");
        QVERIFY(offsetLayers(map, {map.layers[0].id}, {1, 2}, false));
        QCOMPARE(rowsOf(map), (QStringList{"..", "..", ".1"}));
    }
};

TILEWRIGHT_TEST(MapCommandsTest)

} // namespace tw::test

#include "MapCommandsTest.moc"
