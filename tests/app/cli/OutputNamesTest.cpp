#include "tests/support/Archives.h"
#include "tests/support/Sounds.h"

namespace tw::test {

/// An output never replaces an input with less, and is never in another format than its name says.
class OutputNamesTest : public QObject {
    Q_OBJECT

private slots:
    void isRefused_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& cause, const QStringList& jobs) {
            for (const QString& job : jobs)
                QTest::newRow(qPrintable(job)) << job << cause;
        };
        add("the result is made from this file",
            {"map convert @/island.tmx -o @/island.tmx --layer Ground",
             "map convert @/island.tmx -o @/link.tmx --layer Ground",
             "map convert @/ISLAND.tmx -o @/./island.tmx --layer Ground",
             "map convert @/ldtk.json -o @/ldtk.json", "map convert @/named.tmx -o @/tiles.json",
             "map paint @/named.tmx -o @/tiles.json --layer Ground --at 0,0 --gid 1",
             "map automap @/island.tmx --rules @/cliffs.tmx -o @/cliffs.tmx",
             "map render @/island.tmx -o @/starter.png", "fog @/island.tmx --viewer 9,9,3 -o @/starter.png",
             "shadow @/island.tmx -o @/starter.png",
             "view @/island.tmx --from 9,9 --angle 0 -o @/starter.png",
             "field @/island.tmx --goal 9,9 -o @/starter.png",
             "play @/island.tmx --ticks 1 --record @/island.tmx", "audio mix @/a.wav @/b.wav -o @/a.wav",
             "audio mix @/song.twmix -o @/a.wav", "asset convert @/starter.png -o @/starter.png",
             "asset convert @/game.pak!/a.wav -o @/game.pak",
             "archive pack @/mod -o @/game.pak --base @/game.pak --format zip",
             "archive extract @/game.pak -o @ game.pak --overwrite"});
        add("would not be in the format",
            {"archive pack @/mod -o @/game.wad --base @/game.wad --format zip",
             "archive pack @/mod -o @/new.pck --format zip", "archive pack @/mod -o @/new.xnb --format zip",
             "archive pack @/mod -o @/new.zip --format quake",
             "play @/island.tmx --ticks 1 --record @/cliffs.tmx"});
    }

    void isRefused()
    {
        QFETCH(QString, job);
        QFETCH(QString, cause);
        const Scratch scratch;
        scratch.copyIn(projectPath("resources/samples"));
        QVERIFY(QFile::link(scratch.path("island.tmx"), scratch.path("link.tmx")));
        cli({"map", "convert", scratch.path("starter.tsx"), "-o", scratch.path("tiles.json")});
        scratch.write("named.tmx",
                      contentsOf(scratch.path("island.tmx")).replace("starter.tsx", "tiles.json"));
        scratch.write("ldtk.json", filesBelow(projectPath("tests/data/fuzz/ldtk")).first());
        writeWav(scratch, "a.wav", {1, 2});
        writeWav(scratch, "b.wav", {3, 4});
        scratch.write(
            "song.twmix",
            R"({"format": "tilewright-mix", "version": 1, "rate": 8000, "tracks": [{"file": "a.wav"}]})");
        scratch.write("game.pak",
                      quakePak({{"a.wav", contentsOf(scratch.path("a.wav"))}, {"game.pak", "less"}}));
        scratch.write("game.wad", "PWAD" + u32(0) + u32(12));
        scratch.write("mod/new.txt", "new");

        const QMap<QString, QByteArray> before = filesBelow(scratch.path());
        const Run ran = cli(job.replace(u'@', scratch.path()).split(u' '));
        VERIFY_CONTAINS(ran.errors, cause);
        QCOMPARE(ran.exitCode, 1);
        QVERIFY(filesBelow(scratch.path()) == before);
    }

    void aNewVersionOrANameOfNoFormatIsTaken()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath("resources/samples"));
        scratch.write("mod/new.txt", "new");
        scratch.write("game.pak", quakePak({{"old.txt", "old"}}));
        for (QString job : {"map convert @/island.tmx -o @/island.tmx --encoding zlib",
                            "archive pack @/mod -o @/game.pak --base @/game.pak --format quake",
                            "archive pack @/mod -o @/game.love --format zip"})
            QCOMPARE(cli(job.replace(u'@', scratch.path()).split(u' ')).errors, "");
        QCOMPARE(openMap(scratch.path("island.tmx")).layers[0].encoding, Encoding::Zlib);
        QCOMPARE(contentsOf(scratch.path("game.pak")), quakePak({{"old.txt", "old"}, {"new.txt", "new"}}));
        QCOMPARE(openArchive(scratch.path("game.love"))->traits().format, "zip");
    }
};

TILEWRIGHT_TEST(OutputNamesTest)

} // namespace tw::test

#include "OutputNamesTest.moc"
