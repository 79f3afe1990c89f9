#include "core/formats/SavingArchives.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/Paths.h"
#include "tests/support/Archives.h"

namespace tw::test {
namespace {

QList<std::pair<QString, QByteArray>> contentOf(const Archive& archive)
{
    QList<std::pair<QString, QByteArray>> content;
    for (int i = 0; i < archive.count(); ++i)
        content.append({archive.entries()[i].name, archive.read(i)});
    return content;
}

SharedArchive savedAs(const Archive& content, const QString& format, const QString& path)
{
    Progress progress;
    valueOf(saveArchive(formats(), content, *formats().locations().format(format), path, progress));
    return openArchive(path);
}

} // namespace

class ArchivePackTest : public QObject {
    Q_OBJECT

private slots:
    void packingThenExtractingGivesTheSameFiles_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"fez", "outcast", "quake", "zip"})
            QTest::newRow(format) << QString(format);
    }

    void packingThenExtractingGivesTheSameFiles()
    {
        QFETCH(QString, format);
        const Scratch scratch;
        Dice dice(4);
        scratch.write("in/empty.dat", {});
        scratch.write("in/café/menü.txt", "bread");
        for (int i = 0; i < 30; ++i)
            scratch.write(compose("in/d%1/with space %2.bin", i % 3, i),
                          randomBytes(dice, dice.between(1, 30'000)));
        QCOMPARE(cli({"archive", "pack", scratch.path("in"), "-o", scratch.path("a.pak"), "--format", format})
                     .errors,
                 "");
        QCOMPARE(openArchive(scratch.path("a.pak"))->traits().format, format);
        QCOMPARE(cli({"archive", "extract", scratch.path("a.pak"), "-o", scratch.path("out")}).errors, "");
        QCOMPARE(filesBelow(scratch.path("out")).keys(), filesBelow(scratch.path("in")).keys());
        QVERIFY(filesBelow(scratch.path("out")) == filesBelow(scratch.path("in")));
    }

    void unzipReadsOurZip()
    {
        REQUIRE_PROGRAM("unzip");
        const Scratch scratch;
        scratch.copyIn(casePath({}), "in");
        cli({"archive", "pack", scratch.path("in"), "-o", scratch.path("a.zip"), "--format", "zip"});
        QCOMPARE(run("unzip", {scratch.path("a.zip"), "-d", scratch.path("out")}).exitCode, 0);
        QVERIFY(filesBelow(scratch.path("out")) == filesBelow(scratch.path("in")));
    }

    void untouchedEntriesKeepTheirBytesAndOrder()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QString file = scratch.write("new", "new bytes");
        for (const QString name :
             {"fez/sample.pak", "outcast/packed.pak", "pak/sample.pak", "zip/names.pk3"}) {
            const SharedArchive original = openArchive(sharedPath("archives/" + name));
            const QString format = original->traits().format;
            const SharedArchive edited = valueOf(withFiles(
                withoutEntries(valueOf(withEntryReplaced(original, 2, file)), {3}), {{"added.txt", file}}));
            auto expected = contentOf(*original);
            expected[2].second = "new bytes";
            expected.removeAt(3);
            expected.emplaceBack("added.txt", "new bytes");
            const SharedArchive saved = savedAs(*edited, format, scratch.path(format));
            QVERIFY2(contentOf(*saved) == expected, qPrintable(name));
            QCOMPARE(saved->entries()[1].packedSize, original->entries()[1].packedSize);
        }
    }

    void anUnchangedFezOrOutcastArchiveIsWrittenByteForByte()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        for (const QString name : {"fez/sample.pak", "outcast/packed.pak", "outcast/stored.pak"}) {
            const SharedArchive original = openArchive(sharedPath("archives/" + name));
            savedAs(*original, original->traits().format, scratch.path(fileNameOf(name)));
            QVERIFY2(contentsOf(scratch.path(fileNameOf(name))) == contentsOf(original->path()),
                     qPrintable(name));
        }
    }

    void aZipKeepsItsModesLinksFoldersAndComment()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("unzip");
        const Scratch scratch;
        const QString base = sharedPath("faults/archives/zip-resave/game.zip");
        const auto listing = [](const QString& zip) {
            return run("unzip", {"-Z", "-z", "-s", zip})
                .out.split(u'\n')
                .mid(1)
                .filter(QRegularExpression("^(?!Zip file size|\\d+ files)"));
        };
        const QStringList repack{"archive", "pack", scratch.path("out"),   "--base",
                                 base,      "-o",   scratch.path("a.zip"), "--format",
                                 "zip"};
        cli({"archive", "extract", base, "-o", scratch.path("out")});
        QCOMPARE(cli(repack).errors, "");
        QCOMPARE(contentsOf(scratch.path("a.zip")), contentsOf(base));

        QFile::setPermissions(scratch.write("out/tool", "#!/bin/sh"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(cli(repack).errors, "");
        QStringList lines = listing(scratch.path("a.zip"));
        QCOMPARE(lines.removeIf([](const QString& line) {
            return line.startsWith("-rwxr-xr-x") && line.endsWith(" tool");
        }),
                 1);
        QCOMPARE(lines, listing(base));
        QCOMPARE(run("unzip", {"-t", scratch.path("a.zip")}).exitCode, 0);
    }

    void entriesThatCannotBeReadAreSavedAgainAsTheyWere()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("zip");
        REQUIRE_PROGRAM("unzip");
        const Scratch scratch;
        scratch.write("in/new.txt", "new");
        // From a pipe, the sizes follow the data. A program before the archive shifts its offsets.
        run("bash",
            {"-c",
             R"(cd "$0"; echo one >1; seq 999 >2; zip -P word - 1 2 | cat >plain.zip; echo stub | cat - plain.zip >locked.zip)",
             scratch.path()});
        for (const QString& base : {sharedPath("faults/archives/zip-lzma/mod.pk3"), scratch.path("plain.zip"),
                                    scratch.path("locked.zip")}) {
            QCOMPARE(cli({"archive", "pack", scratch.path("in"), "--base", base, "-o", scratch.path("a.zip"),
                          "--format", "zip"})
                         .errors,
                     "");
            const QByteArray old = contentsOf(base);
            QVERIFY(contentsOf(scratch.path("a.zip")).startsWith(old.left(old.indexOf("PK\x01\x02"))));
            QCOMPARE(run("unzip", {"-p", scratch.path("a.zip"), "new.txt"}).out, "new");
        }
        QCOMPARE(run("unzip", {"-P", "word", "-p", scratch.path("a.zip"), "1"}).out, "one\n");
    }

    void moreEntriesThanAPlainZipCanCountAreListedByUnzip()
    {
        REQUIRE_PROGRAM("unzip");
        const Scratch scratch;
        QList<NewFile> files;
        for (int i = 0; i < 66'000; ++i)
            files.append({toText(i), {}, "x"});
        QCOMPARE(savedAs(*valueOf(withFiles(emptyArchive({}), files)), "zip", scratch.path("a.zip"))->count(),
                 66'000);
        QCOMPARE(run("unzip", {"-p", scratch.path("a.zip")}).out.size(), 66'000);
    }

    void namesThatAnotherFormatRepeatsAreDistinctInAZip()
    {
        const Scratch scratch;
        const SharedArchive pak =
            openArchive(scratch.write("a.pak", quakePak({{"THINGS", "1"}, {"THINGS", "2"}})));
        QCOMPARE(contentOf(*savedAs(*pak, "zip", scratch.path("a.zip"))),
                 (QList<std::pair<QString, QByteArray>>{{"THINGS", "1"}, {"THINGS~2", "2"}}));
    }

    void anExtractedFileGoesBackIntoItsOwnEntry()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QString clashing = scratch.write(
            "clash.pak",
            quakePak({{"a.txt", "1"}, {"A.txt", "2"}, {"a.txt", "3"}, {"../up", "4"}, {"what?", "5"}}));
        for (const QString& base : {sharedPath("faults/archives/fez-repack/Essentials.pak"), clashing}) {
            const SharedArchive original = openArchive(base);
            const QString folder = scratch.path(original->traits().format);
            cli({"archive", "extract", base, "-o", folder});
            const QMap<QString, QByteArray> files = filesBelow(folder);
            QCOMPARE(files.size(), 5);
            for (const auto& [name, bytes] : files.asKeyValueRange())
                scratch.write(original->traits().format + u'/' + name, bytes + "edited");
            QCOMPARE(cli({"archive", "pack", folder, "--base", base, "-o", scratch.path("a.pak"), "--format",
                          original->traits().format})
                         .errors,
                     "");
            auto expected = contentOf(*original);
            for (auto& [name, bytes] : expected)
                bytes += "edited";
            QCOMPARE(contentOf(*openArchive(scratch.path("a.pak"))), expected);
        }
    }

    void aNameThatTheFormatCannotHoldLeavesTheOldFile()
    {
        const Scratch scratch;
        scratch.write("in/" + QString(60, u'n'), "1");
        const Run result = cli({"archive", "pack", scratch.path("in"), "-o", scratch.write("a.pak", "old"),
                                "--format", "quake"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, QString(60, u'n'));
        QCOMPARE(contentsOf(scratch.path("a.pak")), "old");
    }
};

TILEWRIGHT_TEST(ArchivePackTest)

} // namespace tw::test

#include "ArchivePackTest.moc"
