#include "core/assets/EditedArchive.h"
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
    valueOf(
        formats().locations().writeArchive(content, *formats().locations().format(format), path, progress));
    return openArchive(path);
}

} // namespace

class PackingTest : public QObject {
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

TILEWRIGHT_TEST(PackingTest)

} // namespace tw::test

#include "PackingTest.moc"
