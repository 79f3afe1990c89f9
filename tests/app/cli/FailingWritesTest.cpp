#include "core/formats/Pictures.h"
#include "tests/support/DiskFaults.h"
#include "tests/support/Libraries.h"
#include "tests/support/Sounds.h"

namespace tw::test {
namespace {

/// "@" stands for the folder.
QStringList writingJobs()
{
    return {
        "map paint @/big.tmx -o @/big.tmx --layer Ground --at 1,1 --gid 3",
        "map convert @/big.tmx -o @/old.tmj",
        "map convert @/big.tmx -o @/old.csv",
        "map convert @/big.tmx -o @/new.lua --preset love",
        "map export @/big.tmx -o @/sub",
        "game export @/island-keep.twgame -o @/data.json",
        "map convert @/starter.tsx -o @/new.tsj",
        "map convert @/game.pak!/inner.tmx -o @/sub/inner.tmx",
        "map render @/cliffs.tmx -o @/old.png",
        "map merge @/big.tmx @/big.tmx @/theirs.tmx -o @/big.tmx",
        "map git-setup @",
        "map automap @/island.tmx --rules @/rules.tmx -o @/old.tmj",
        "map pack @/big.tmx -o @/old.zip",
        "map from-image @/starter.png -o @/sub/made.tmx",
        ("map find @/big.tmx @/island.tmx @/cliffs.tmx --tile @/starter.tsx:0 --with-tile @/starter.tsx:1 "
         "--write"),
        "map remap @/moved --image @/moved/starter.png --old @/starter.png --write",
        "script @/paint.js @/big.tmx -o @/big.tmx",
        "archive pack @/moved -o @/old.zip --format zip",
        "archive pack @/moved -o @/game.pak --format quake --base @/game.pak",
        "archive pack @/moved -o @/new.pak --format fez",
        "archive pack @/moved -o @/new.pak --format outcast",
        "asset convert @/game.pak!/starter.png -o @/old.png",
        "game detect @/moved -o @/new.twgame",
        "game atlas @/island-keep.twgame -o @/old.png",
        "game atlas @/island-keep.twgame -o @/atlas.html",
        "fog @/cliffs.tmx --viewer 2,2,6 -o @/old.png",
        "shadow @/cliffs.tmx --light 2.5,2.5 -o @/old.png",
        "view @/cliffs.tmx --from 2.5,2.5 --angle 0 --size 96x64 -o @/old.png",
        "field @/big.tmx --goal 1,1 -o @/old.csv",
        "play @/cliffs.tmx --ticks 6 --record @/run.twrun -o @/run.gif",
        "sprite invader --count 4 -o @/enemies.tsx",
        "sprite invader --count 4 -o @/enemies.gif",
        "galaxy --stars 500 --size 64x64 --frames 3 -o @/sky.png",
        "texture @/flat.c --size 32x32 -o @/old.png",
        "tileset autotile @/pair.png -o @/grass.tsx",
        "audio effect --preset coin -o @/old.wav",
        "audio mix @/a.wav -o @/old.wav",
        "audio mix @/a.wav -o @/new.ogg",
        "audio mix @/a.wav -o @/new.flac",
    };
}

void addInputs(const Scratch& scratch)
{
    scratch.copyIn(projectPath("resources/samples"));
    const auto mapOfSide = [](int side, char last) {
        return compose(
                   R"(<map orientation="orthogonal" width="%1" height="%1" tilewidth="16" tileheight="16">)"
                   R"(<tileset firstgid="1" source="starter.tsx"/><layer id="1" name="Ground" width="%1" height="%1"><data encoding="csv">)",
                   side)
                   .toUtf8() +
               QByteArray("1,").repeated(side * side - 1) + last + "</data></layer></map>";
    };
    scratch.write("big.tmx", mapOfSide(380, '1'));
    scratch.write("theirs.tmx", mapOfSide(380, '2'));
    scratch.write(
        "rules.tmx",
        mapOfSide(1, '1')
            .replace("Ground", "input_Ground")
            .replace(
                "</map>",
                R"(<layer id="2" name="output_Ground" width="1" height="1"><data encoding="csv">2</data></layer></map>)"));
    scratch.write("game.pak", quakePak({{"inner.tmx", mapOfSide(4, '2')},
                                        {"starter.tsx", contentsOf(scratch.path("starter.tsx"))},
                                        {"starter.png", contentsOf(scratch.path("starter.png"))}}));

    // The same sheet with its first row of tiles moved to the end.
    const QImage sheet(scratch.path("starter.png"));
    QImage moved = sheet.convertToFormat(QImage::Format_ARGB32);
    std::rotate(moved.bits(), moved.scanLine(16), moved.bits() + moved.sizeInBytes());
    scratch.write("pair.png", pngBytes(sheet.copy(0, 0, 32, 16)));
    scratch.write("moved/starter.png", pngBytes(moved));
    scratch.write("moved/starter.tsx", contentsOf(scratch.path("starter.tsx")));
    scratch.write("moved/a.tmx", mapOfSide(8, '2'));

    scratch.write("paint.js", "map.currentLayer.set(0, 0, 2)");
    scratch.write("flat.c",
                  "unsigned pixel(int x, int y, int w, int h, float t) { return 0xFF000000 + x * y; }");
    writeWav(scratch, "a.wav", sineWave(440, 9000, 20'000));
    for (const char* name : {"old.tmj", "old.csv", "old.png", "old.zip", "old.wav", "sub/other"})
        scratch.write(name, "old");
}

QMap<QString, QByteArray> userFilesBelow(const QString& folder)
{
    QMap<QString, QByteArray> files = filesBelow(folder);
    files.removeIf([](const auto& file) { return file.key().startsWith(".git/"); });
    return files;
}

} // namespace

class FailingWritesTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandThatWritesIsTried()
    {
        const QStringList sections = cli({"manual"}).out.remove("\\&").remove(u'\\').split(".SS ").mid(1);
        QVERIFY(sections.size() > 20);
        for (const QString& section : sections) {
            const QString command = section.section(u'\n', 0, 0);
            if ((section.contains("--output") || section.contains("--write")) && command != "archive extract")
                QVERIFY2(writingJobs().join(u'\n').contains(command + u' '), qPrintable(command));
        }
    }

    void aJobWritesAllOrNothing_data()
    {
        QTest::addColumn<QString>("job");
        for (const QString& job : writingJobs())
            QTest::newRow(qPrintable(job)) << job;
    }

    void aJobWritesAllOrNothing()
    {
        QFETCH(QString, job);
        if (job.startsWith("texture"))
            REQUIRE_LIBRARY(TinyCc);
        const Scratch scratch;
        addInputs(scratch);
        if (job.contains("git-setup")) {
            REQUIRE_PROGRAM("git");
            run("git", {"init", scratch.path()});
        }
        const QStringList arguments = job.replace(u'@', scratch.path()).split(u' ');
        const QMap<QString, QByteArray> before = userFilesBelow(scratch.path());
        const auto putBack = [&] {
            for (const QString& name : userFilesBelow(scratch.path()).keys())
                if (before.contains(name))
                    scratch.write(name, before[name]);
                else
                    QFile::remove(scratch.path(name));
        };
        const Run sound = cliOnFailingDisk({}, scratch.path(), arguments);
        QVERIFY2(sound.exitCode == 0, qPrintable(sound.errors));
        const QMap<QString, QByteArray> after = userFilesBelow(scratch.path());
        QVERIFY(after != before);
        putBack();

        for (const DiskTrouble trouble : troublesFor(bytesChanged(before, after))) {
            const Run troubled = cliOnFailingDisk(trouble, scratch.path(), arguments);
            // The list of exports is written ahead of them.
            if (troubled.exitCode != 0)
                QFile::remove(scratch.path("sub/.exported-maps"));
            const QMap<QString, QByteArray> files = userFilesBelow(scratch.path());
            const QString where = trouble.name() + ": " + troubled.errors + files.keys().join(u' ');
            if (troubled.exitCode == 0) {
                // Each Ogg stream has a serial number of its own.
                const bool isWhole = job.endsWith(".ogg")
                                         ? bytesChanged(before, files) == bytesChanged(before, after)
                                         : files == after;
                QVERIFY2(isWhole && !trouble.mustFail, qPrintable(where));
                putBack();
            } else {
                QVERIFY2(troubled.exitCode == 1 && files == before, qPrintable(where));
                QVERIFY2(troubled.errors.contains(trouble.cause()), qPrintable(where));
            }
        }
    }

    void eachExtractedFileIsOldOrWhole()
    {
        const Scratch scratch;
        const QByteArray content(70'000, 'n');
        const QString archive = scratch.write("a.pak", quakePak({{"a", content}, {"b", content}}));
        for (const DiskTrouble trouble : troublesFor(2 * content.size())) {
            scratch.write("out/a", "old");
            scratch.write("out/b", "old");
            const Run ran =
                cliOnFailingDisk(trouble, scratch.path(),
                                 {"archive", "extract", archive, "-o", scratch.path("out"), "--overwrite"});
            const QByteArrayList files = filesBelow(scratch.path("out")).values();
            QCOMPARE(files.count("old") + files.count(content), 2);
            QCOMPARE(files.size(), 2);
            QCOMPARE(ran.exitCode, files.contains("old") ? 1 : 0);
            QCOMPARE(ran.errors.count(trouble.cause()), files.count("old"));
            QVERIFY2(ran.exitCode == 1 || !trouble.mustFail, qPrintable(trouble.name()));
        }
    }

    void aLimitOnFileSizeIsNamed()
    {
        const Scratch scratch;
        addInputs(scratch);
        const QMap<QString, QByteArray> before = filesBelow(scratch.path());
        const Run ran = cliUnder("-f 50", writingJobs().first().replace(u'@', scratch.path()).split(u' '));
        QCOMPARE(ran.exitCode, 1);
        VERIFY_CONTAINS(ran.errors, "big.tmx: cannot be written: File too large");
        QVERIFY(filesBelow(scratch.path()) == before);
    }

    void outputThatIsNotTakenFailsTheJob()
    {
        const Run ran = run("bash", {"-c", R"("$0" map info "$1" --json >/dev/full)",
                                     QCoreApplication::applicationDirPath() + "/tilewright-cli",
                                     projectPath("resources/samples/island.tmx")});
        QCOMPARE(ran.exitCode, 1);
        QCOMPARE(ran.errors, "standard output: cannot be written: No space left on device\n");
    }

    void fiveThousandFilesChangeTogether()
    {
        const Scratch scratch;
        const QByteArray map =
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)"
            R"(<properties><property name="hp" value="5"/></properties></map>)";
        for (int i = 0; i < 5000; ++i)
            scratch.write(compose("%1.tmx", i), map);
        const QStringList job{"map",  "find",   scratch.path(), "--property", "hp=5", "--with-property",
                              "hp=6", "--write"};

        // After one call to stage each file, this one fails halfway through the replacing.
        VERIFY_CONTAINS(cliOnFailingDisk({DiskFault::Rename, 7500}, scratch.path(), job).errors,
                        "Input/output error");
        QVERIFY(filesBelow(scratch.path()).values() == QByteArrayList(5000, map));

        QCOMPARE(cliUnder("-n 1024", job).errors, "");
        QVERIFY(filesBelow(scratch.path()).values() ==
                QByteArrayList(5000, QByteArray(map).replace("\"5\"", "\"6\"")));
    }
};

TILEWRIGHT_TEST(FailingWritesTest)

} // namespace tw::test

#include "FailingWritesTest.moc"
