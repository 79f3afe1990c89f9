#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/MapDocument.h"
#include "core/editing/documents/SaveJob.h"
#include "tests/support/Archives.h"

namespace tw::test {
namespace {

QByteArray exoticTbin()
{
    return contentsOf(projectPath("tests/data/fuzz/tbin/seed"));
}

Run tiledWithTbin(const Scratch& home, const QStringList& arguments)
{
    home.write("config/mapeditor.org/tiled.conf", "[Plugins]\nEnabled=libtbin.so\n");
    return run("env", QStringList{"XDG_CONFIG_HOME=" + home.path("config"), "QT_QPA_PLATFORM=offscreen",
                                  "tiled", "--export-map"} +
                          arguments);
}

} // namespace

class TbinTest : public QObject {
    Q_OBJECT

private slots:
    void allThatTheFormatCanSaySurvivesTmxAndXnb()
    {
        const Scratch scratch;
        const QString original = scratch.write("a.tbin", exoticTbin());
        for (const QString between : {"b.tmx", "b.tmj", "b.xnb"}) {
            Problems losses;
            scratch.write(between, bytesOf(openMap(original), scratch.path(between), &losses));
            QCOMPARE(bytesOf(openMap(scratch.path(between)), scratch.path("c.tbin"), &losses).toHex(' '),
                     exoticTbin().toHex(' '));
            QVERIFY(losses.isEmpty());
        }
        const Map map = openMap(original);
        QCOMPARE(findProperty(map.properties, "Light")->value, "0.1");
        QCOMPARE(map.tilesets[0].tileset->tile(2)->properties, (Properties{{"Water", "string", "T"}}));
        QCOMPARE(map.tilesets[0].tileset->tile(2)->animation, (QList<AnimationFrame>{{2, 250}, {3, 250}}));
        QCOMPARE(map.tilesets[0].tileset->picture.path, scratch.path("t.png"));
        QCOMPARE(map.layers[1].objects[0].position, QPointF(16, 0));
    }

    void tiledReadsOursAndWeReadTileds()
    {
        REQUIRE_PROGRAM("tiled");
        const Scratch scratch;
        scratch.copyIn(casePath({}));
        Map map = mapFrom({"12.3", "..48", "5567"});
        auto tileset = std::make_shared<Tileset>(*map.tilesets[0].tileset);
        tileset->picture.path = scratch.path("t.png");
        tileset->tiles = {};
        tileset->tiles[2].animation = {{2, 100}, {0, 100}};
        map.tilesets = {{1, {}, tileset}};
        map.properties = {{"Depth", "int", "3"}};
        scratch.write("a.tmx", bytesOf(map, scratch.path("a.tmx")));
        QCOMPARE(cli({"map", "convert", scratch.path("a.tmx"), "-o", scratch.path("ours.tbin")}).exitCode, 0);
        QCOMPARE(
            tiledWithTbin(scratch, {"tmx", scratch.path("ours.tbin"), scratch.path("back.tmx")}).exitCode, 0);
        QCOMPARE(
            tiledWithTbin(scratch, {"tbin", scratch.path("a.tmx"), scratch.path("theirs.tbin")}).exitCode, 0);
        for (const QString name : {"back.tmx", "theirs.tbin"}) {
            const Map read = openMap(scratch.path(name));
            QCOMPARE(rowsOf(read, read.layers[0].id), rowsOf(map));
            QCOMPARE(findProperty(read.properties, "Depth")->typeName, "int");
            QCOMPARE(read.tilesets[0].tileset->tile(2)->animation, tileset->tiles[2].animation);
        }
    }

    void aSaveThatWouldLoseSomethingIsRefused()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.tbin", exoticTbin());
        MapDocument document(std::make_shared<DocumentStore>(formats()),
                             valueOf(MapLoader(formats()).open(path)));
        QVERIFY(document.canSaveInPlace());
        Progress progress;
        document.change("Paint", [](Map& map) { map.layers[0].tiles.set({0, 0}, 2 | flipVertical); });
        VERIFY_CONTAINS(problemOf(SaveJob(document, path).write(progress)), "flipped");
        QCOMPARE(contentsOf(path), exoticTbin());
        document.change("Paint", [](Map& map) { map.layers[0].tiles.set({0, 0}, 2); });
        QVERIFY(SaveJob(document, path).write(progress));
        QCOMPARE(contentsOf(path), exoticTbin().replace(QByteArray("groundS\0", 8), "groundS\1"));
    }

    void aMapInAnXnbTakesItsImagesFromXnbs()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        scratch.write("t.xnb", contentsOf(sharedPath("archives/xnb/color-256x200-lz4.xnb")));
        const QString path = scratch.path("Farm.xnb");
        scratch.write("Farm.xnb", bytesOf(openMap(scratch.write("a.tbin", exoticTbin())), path));
        QCOMPARE(openMap(path).tilesets[0].sheetSize, QSize(256, 200));
        QCOMPARE(cli({"asset", "convert", path, "-o", scratch.path("b.tbin")}).errors, "");
        QCOMPARE(contentsOf(scratch.path("b.tbin")), exoticTbin());
    }
};

TILEWRIGHT_TEST(TbinTest)

} // namespace tw::test

#include "TbinTest.moc"
