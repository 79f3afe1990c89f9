#include "tests/support/Maps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_scratch.copyIn(casePath({})); }

    void infoPrintsOneJsonDocument()
    {
        const Run info = cli({"map", "info", path("01-missing-tilesets.tmx"), "--json"});
        QCOMPARE(info.exitCode, 0);
        VERIFY_CONTAINS(info.errors, "01-missing-tilesets.tmx: warning: the tileset absent-a.tsx is missing");
        const QJsonDocument json = QJsonDocument::fromJson(info.out.toUtf8());
        QCOMPARE(json["width"], 2);
        QCOMPARE(json["orientation"], "orthogonal");
        QCOMPARE(json["layers"][0]["type"], "tilelayer");
        QCOMPARE(json["tilesets"][2]["name"], "t");
        QCOMPARE(json["tilesets"][2]["firstgid"], 201);
    }

    void convertChangesTheEncodingOnlyWhenAsked()
    {
        QCOMPARE(
            cli({"map", "convert", path("07-layer-fields.tmx"), "-o", path("zstd.tmj"), "--encoding", "zstd"})
                .exitCode,
            0);
        QCOMPARE(cli({"map", "convert", path("zstd.tmj"), "-o", path("zstd.tmx")}).exitCode, 0);
        VERIFY_CONTAINS(contentsOf(path("zstd.tmx")), R"(compression="zstd")");
        QCOMPARE(rowsOf(openMap(path("zstd.tmx"))), QStringList({"12", "34"}));
    }

    void paintSetsACellOrFillsInPlace()
    {
        const QString map = path("paint.tmx");
        valueOf(formats().writeFile(mapFrom({"..1.", ".1.."}), map));
        QCOMPARE(cli({"map", "paint", map, "-o", map, "--layer", "Tile Layer 1", "--at", "0,0", "--gid", "2",
                      "--fill"})
                     .exitCode,
                 0);
        QCOMPARE(cli({"map", "paint", map, "-o", map, "--layer", "tile layer 1", "--at", "3,1", "--gid",
                      "2147483651"})
                     .exitCode,
                 0);
        QCOMPARE(rowsOf(openMap(map)), QStringList({"221.", "21.3"}));
        QCOMPARE(cli({"map", "paint", path("05-infinite-chunks.tmj"), "-o", path("far.tmj"), "--layer", "a",
                      "--at", "-40,-3", "--gid", "4"})
                     .exitCode,
                 0);
        QCOMPARE(openMap(path("far.tmj")).layers.front().tiles.at({-40, -3}), 4U);
    }

    void renderScalesAndCrops()
    {
        QCOMPARE(
            cli({"map", "render", path("10-oversized-tile.tmx"), "-o", path("whole.png"), "--scale", "2"})
                .exitCode,
            0);
        QCOMPARE(QImage(path("whole.png")).size(), QSize(96, 128));
        QCOMPARE(cli({"map", "render", path("10-oversized-tile.tmx"), "-o", path("cropped.PNG"), "--crop"})
                     .exitCode,
                 0);
        QCOMPARE(QImage(path("cropped.PNG")).size(), QSize(32, 32));
    }

    void aFailureNamesItsCauseAndWritesNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        const QString map = path("07-layer-fields.tmx");
        const QString out = path("kept.tmx");
        const auto paint = [&](const QString& layer, const QString& cell, const QString& gid) {
            return QStringList{"map", "paint", map, "-o", out, "--layer", layer, "--at", cell, "--gid", gid};
        };
        QTest::newRow("no file") << QStringList{"map", "convert", "absent.tmx", "-o", out} << 1
                                 << "absent.tmx: no such file";
        QTest::newRow("no layer") << paint("b", "0,0", "1") << 1
                                  << "there is no tile layer \"b\"; the map has \"a\"";
        QTest::newRow("outside") << paint("a", "2,0", "1") << 1 << "the cell 2,0 is outside the layer";
        QTest::newRow("no cell") << paint("a", "2", "1") << 2 << "--at: \"2\" is not a cell";
        QTest::newRow("no gid") << paint("a", "0,0", "-1") << 2 << "--gid";
        QTest::newRow("no format") << QStringList{"map", "convert", map, "-o", path("out.doc")} << 1
                                   << "out.doc: the extension chooses the format";
        QTest::newRow("no folder") << QStringList{"map", "convert", map, "-o", path("absent/out.tmx")} << 1
                                   << "out.tmx: cannot be written";
        QTest::newRow("no encoding") << QStringList{"map", "convert", map, "-o", out, "--encoding", "rar"}
                                     << 2 << "--encoding";
        QTest::newRow("no scale") << QStringList{"map",           "render",  map,  "-o",
                                                 path("out.png"), "--scale", "0,5"}
                                  << 2 << "--scale";
        QTest::newRow("too large") << QStringList{"map",           "render",  map,  "-o",
                                                  path("out.png"), "--scale", "1e6"}
                                   << 1 << "choose a smaller scale";
        QTest::newRow("no command") << QStringList{"map"} << 2 << "subcommand";
    }

    void aFailureNamesItsCauseAndWritesNothing()
    {
        QFETCH(const QStringList, arguments);
        m_scratch.write("kept.tmx", "old");
        const QStringList files = QDir(path({})).entryList();
        const Run failed = cli(arguments);
        QTEST(failed.exitCode, "exitCode");
        QFETCH(const QString, message);
        VERIFY_CONTAINS(failed.errors, message);
        QCOMPARE(failed.out, "");
        QCOMPARE(contentsOf(path("kept.tmx")), "old");
        QCOMPARE(QDir(path({})).entryList(), files);
    }

    void aFullDiskLeavesTheOldFile()
    {
        REQUIRE_PROGRAM("bash");
        const QString out = m_scratch.write("full.tmx", "old");
        const Run failed = run("bash", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "-",
                                        QCoreApplication::applicationDirPath() + "/tilewright-cli", "map",
                                        "convert", path("05-infinite-chunks.tmx"), "-o", out});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.errors, "full.tmx: cannot be written");
        QCOMPARE(contentsOf(out), "old");
    }

    void everyHelpShowsAnExample()
    {
        for (const QString words : {"", "map", "map info", "map convert", "map paint", "map render"}) {
            const Run help = cli(words.split(u' ', Qt::SkipEmptyParts) << "--help");
            QCOMPARE(help.exitCode, 0);
            VERIFY_CONTAINS(help.out.simplified(), "Example: tilewright-cli " + words);
        }
        VERIFY_CONTAINS(cli({"play", "--help"}).out, "tilewright-cli play cave.tmx");
    }

private:
    QString path(const QString& name) const { return m_scratch.path(name); }

    Scratch m_scratch;
};

TILEWRIGHT_TEST(CommandLineTest)

} // namespace tw::test

#include "CommandLineTest.moc"
