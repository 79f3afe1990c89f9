#include "tests/support/Maps.h"

namespace tw::test {

class ExtensionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anExporterGivesTheBytesThatItGivesInTiled_data()
    {
        QTest::addColumn<QString>("map");
        for (const char* name : {"13-all-flags.tmx", "05-infinite-chunks.tmx", "12-hex-x-odd.tmx"})
            QTest::newRow(name) << casePath(name);
        for (const char* name : {"island.tmx", "cliffs.tmx"})
            QTest::newRow(name) << projectPath("resources/samples/") + '/' + name;
    }

    void anExporterGivesTheBytesThatItGivesInTiled()
    {
        REQUIRE_PROGRAM("tiled");
        QFETCH(QString, map);
        const Scratch scratch;
        const QString script =
            scratch.write("tiled/extensions/a.js", contentsOf(projectPath("tests/data/describe-map.js")));
        QCOMPARE(run("env", {"XDG_CONFIG_HOME=" + scratch.path(), "tiled", "--export-map", "described", map,
                             scratch.path("theirs.txt")})
                     .exitCode,
                 0);
        QCOMPARE(cli({"map", "convert", map, "-o", scratch.path("ours.txt"), "--extension", script,
                      "--format", "described"})
                     .errors,
                 "");
        QCOMPARE(contentsOf(scratch.path("ours.txt")).split('\n'),
                 contentsOf(scratch.path("theirs.txt")).split('\n'));
        QCOMPARE(contentsOf(scratch.path("ours.txt.bin")), contentsOf(scratch.path("theirs.txt.bin")));
    }

    void aFailingExporterLeavesTheOldOutput_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QString>("message");
        QTest::newRow("throws") << QByteArray("throw new Error('no')") << "b.mjs:4: Error: no";
        QTest::newRow("throws a text") << QByteArray("throw 'no'") << "a.mjs: no";
        QTest::newRow("refuses") << QByteArray("return 'too wide'") << "out.txt: too wide";
        QTest::newRow("never ends") << QByteArray("for (;;) try { for (;;); } catch (e) {}")
                                    << "a.mjs: was stopped";
        QTest::newRow("lacks") << QByteArray("map.autoMap()")
                               << "b.mjs:4: Error: Tilewright does not have TileMap.autoMap";
        QTest::newRow("unknown") << QByteArray("map.fly()") << "b.mjs:4: TypeError: Property 'fly'";
        QTest::newRow("starts a program") << QByteArray("new Process()") << "cannot start programs";
        QTest::newRow("asks") << QByteArray("tiled.confirm('Sure?')")
                              << "nobody is there to answer \"Sure?\"";
        QTest::newRow("removes its input") << QByteArray("File.remove(map.fileName)") << "cannot replace it";
    }

    void aFailingExporterLeavesTheOldOutput()
    {
        QFETCH(QByteArray, ending);
        QFETCH(QString, message);
        const Scratch scratch;
        valueOf(formats().writeFile(mapFrom({"12"}), scratch.path("a.tmx")));
        scratch.write("x/a.mjs", "import { write } from './deep/er/b.mjs';\ntiled.registerMapFormat('x', { "
                                 "name: 'X', extension: 'txt', write });");
        scratch.write(
            "x/deep/er/b.mjs",
            "export function write(map, path) {\nconst file = new TextFile(path, TextFile.WriteOnly);\n"
            "file.write('new'); file.commit();\n" +
                ending + "\n}");
        const Run ran = cli({"map", "convert", scratch.path("a.tmx"), "-o", scratch.write("out.txt", "old"),
                             "--extension", scratch.path("x"), "--timeout", "2"});
        QCOMPARE(ran.exitCode, 1);
        VERIFY_CONTAINS(ran.errors, message);
        QCOMPARE(contentsOf(scratch.path("out.txt")), "old");
        QVERIFY(QFile::exists(scratch.path("a.tmx")));
    }

    void aScriptThatCannotBeLoadedIsNamedWithItsLine()
    {
        const Scratch scratch;
        for (const auto& [name, text] : {std::pair{"é b.js", "\n\nlet = = 1"},
                                         {"b.mjs", "\n\nlet = = 1"},
                                         {"c.js", "\xEF\xBB\xBF\r\n\r\ntiled.registerTool()"},
                                         {"d.mjs", "\n\nnothing()"}})
            VERIFY_CONTAINS(cli({"map", "convert", casePath("08-numbers.tmx"), "-o", scratch.path("a.txt"),
                                 "--extension", scratch.write(name, text)})
                                .errors,
                            QString(name) + ":3: ");
    }

    void aProjectsExtensionsRunOnlyWhenNamed()
    {
        const Scratch scratch;
        scratch.write("g.tiled-project", R"({"folders": ["."], "extensionsPath": "extensions"})");
        scratch.write("extensions/a.js", contentsOf(projectPath("tests/data/describe-map.js")));
        valueOf(formats().writeFile(mapFrom({"12"}), scratch.path("a.tmx")));
        const QStringList job{
            "map",      "export",   scratch.path("g.tiled-project"), "-o", scratch.path("out"),
            "--format", "described"};
        VERIFY_CONTAINS(cli(job).errors, "there is no format \"described\"");
        QCOMPARE(cli(job + QStringList{"--extension", scratch.path("extensions")}).out, "Exported 1 map\n");
        QVERIFY(QFile::exists(scratch.path("out/a.txt.bin")));
    }

    void anExtensionReadsItsOwnFormat()
    {
        const Scratch scratch;
        scratch.copyIn(casePath({}));
        const QString script = scratch.write(
            "room.js", "tiled.registerMapFormat('room', { name: 'Room', extension: 'room', read(path) {"
                       "  const file = new TextFile(path), map = new TileMap(), layer = new "
                       "TileLayer('Floor'), edit = layer.edit();"
                       "  const tileset = tiled.tilesetFormat('tsx').read(FileInfo.path(path) + '/t.tsx');"
                       "  let y = 0;"
                       "  for (; !file.atEof; ++y) file.readLine().split('').forEach((id, x) => "
                       "edit.setTile(x, y, tileset.tile(+id)));"
                       "  edit.apply(); map.setSize(2, y); map.addLayer(layer); return map; } });");
        QCOMPARE(cli({"map", "convert", scratch.write("a.room", "01\r\n23\r\n"), "-o", scratch.path("a.tmx"),
                      "--extension", script})
                     .errors,
                 "");
        QCOMPARE(rowsOf(openMap(scratch.path("a.tmx"))), QStringList({"12", "34"}));
    }
};

TILEWRIGHT_TEST(ExtensionCommandsTest)

} // namespace tw::test

#include "ExtensionCommandsTest.moc"
