#include "core/archives/Searching.h"
#include "core/formats/SavingArchives.h"
#include "core/vfs/Deflater.h"
#include "core/vfs/EditedArchive.h"
#include "tests/support/Archives.h"

#include <QCryptographicHash>

namespace tw::test {
namespace {

SharedArchive savedAs(const SharedArchive& content, const QString& format, const QString& path)
{
    Progress progress;
    valueOf(saveArchive(formats(), *content, *formats().locations().format(format), path, progress));
    return openArchive(path);
}

QMap<QString, QByteArray> entriesOf(const Archive& archive)
{
    QMap<QString, QByteArray> contents;
    for (int index = 0; index < archive.count(); ++index)
        contents[archive.entries()[index].path] = archive.read(index);
    return contents;
}

} // namespace

class ArchiveEditsTest : public QObject {
    Q_OBJECT

private slots:
    void renamingPatchingAndComparingWorkInEveryFormat()
    {
        using enum EntryDifference::Kind;
        for (const QString format : {"zip", "quake", "vpk", "wad", "outcast", "fez"}) {
            const Scratch scratch;
            const SharedArchive base =
                savedAs(valueOf(withFiles(
                            emptyArchive("x"),
                            {{"A", {}, "one"}, {"B", {}, "two"}, {"C", {}, "three"}, {"D", {}, "four"}})),
                        format, scratch.path("base"));
            VERIFY_CONTAINS(problemOf(withEntryRenamed(base, 0, "b")), "another entry");
            VERIFY_CONTAINS(problemOf(withEntryRenamed(base, 0, "../a")), "not a path");
            VERIFY_CONTAINS(problemOf(patchOf(formats(), base)), "would be empty");
            const SharedArchive edited = valueOf(withEdits(
                base, editsOf(withoutEntries(valueOf(withFiles(valueOf(withEntryRenamed(base, 0, "Z")),
                                                               {{"B", {}, "2"}, {"E", {}, "five"}})),
                                             {3}))));
            const SharedArchive whole = savedAs(edited, format, scratch.path("whole"));
            QCOMPARE(entriesOf(*whole),
                     (QMap<QString, QByteArray>{{"Z", "one"}, {"B", "2"}, {"C", "three"}, {"E", "five"}}));
            const ArchivePatch patch = valueOf(patchOf(formats(), edited));
            VERIFY_CONTAINS(patch.warnings.value(0).cause, "the 2 that");
            QCOMPARE(entriesOf(*savedAs(patch.content, format, scratch.path("patch"))).keys().join(""),
                     "BEZ");
            Progress progress;
            QVERIFY(!saveArchive(formats(), *patch.content, *formats().locations().format(format),
                                 base->path(), progress));
            QList<std::tuple<EntryDifference::Kind, int, int>> found;
            for (const auto& [kind, before, after] : valueOf(compareArchives(*base, *whole, progress)))
                found.append({kind, before, after});
            QVERIFY((found ==
                     decltype(found){{Renamed, 0, 0}, {Changed, 1, 1}, {Added, -1, 3}, {Removed, 3, -1}}));
        }
    }

    void aVpkKeepsItsEntriesAndHasRightHashes()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        for (const QString name : {"preload.vpk", "single-v1.vpk", "single-v2.vpk", "test_001.vpk"}) {
            const SharedArchive base = openArchive(sharedPath("archives/vpk/" + name));
            const SharedArchive edited =
                valueOf(withFiles(base, {{"new/file.txt", {}, "new"}, {".hidden", {}, "h"}}));
            QCOMPARE(entriesOf(*savedAs(edited, "vpk", scratch.path("a.vpk"))), entriesOf(*edited));
        }
        QCOMPARE(fileHolding(openArchive(sharedPath("archives/vpk/test_099.vpk"))->path()),
                 sharedPath("archives/vpk/test_dir.vpk"));
        const QString valves = sharedPath("archives/vpk/single-v2.vpk");
        savedAs(openArchive(valves), "vpk", scratch.path("b.vpk"));
        for (const QByteArray& file : {contentsOf(valves), contentsOf(scratch.path("b.vpk"))})
            QCOMPARE(QCryptographicHash::hash(file.chopped(16), QCryptographicHash::Md5), file.right(16));
    }

    void aTextIsFoundWhereverThePiecesEnd()
    {
        Dice dice(21);
        for (int round = 0; round < 12; ++round) {
            const QByteArray before =
                QByteArray("some words\n").repeated(30'000).left((1 << 18) - dice.between(0, 8));
            const SharedArchive archive = valueOf(withFiles(
                emptyArchive("x"),
                {{"a.txt", {}, before + "NeeDle here\n"}, {"b", {}, before}, {"needle.bin", {}, "x"}}));
            Progress progress;
            const std::vector<EntryMatch> matches = searchEntries(*archive, "needlE", progress).matches;
            QCOMPARE(matches.size(), 2U);
            QCOMPARE(matches[0].line, before.count('\n') + 1);
            QVERIFY(matches[0].excerpt.contains("NeeDle"));
            QCOMPARE(matches[1].index, 2);
        }
    }

    void zipsInLzmaXzAndZstdAreRead()
    {
        REQUIRE_PROGRAM("7z");
        REQUIRE_PROGRAM("zstd");
        const Scratch scratch;
        Dice dice(4);
        const QByteArray bytes = randomBytes(dice, 900'000) + QByteArray(600'000, 'a');
        const QString file = scratch.write("a.bin", bytes);
        for (const QString method : {"LZMA", "LZMA:eos=off", "XZ"}) {
            QFile::remove(scratch.path("a.zip"));
            QCOMPARE(run("7z", {"a", "-mm=" + method, scratch.path("a.zip"), file}).exitCode, 0);
            QVERIFY(openArchive(scratch.path("a.zip"))->read(0) == bytes);
        }
        // No packer in Debian writes the method 93, so a stored frame is given that number, and the plain
        // file's figures.
        QCOMPARE(run("zstd", {"-q", file}).exitCode, 0);
        QCOMPARE(run("7z", {"a", "-mm=Copy", scratch.path("b.zip"), file + ".zst"}).exitCode, 0);
        QByteArray zip = contentsOf(scratch.path("b.zip"));
        const qsizetype record = zip.lastIndexOf("PK\1\2");
        zip.replace(record + 10, 1, "\x5D")
            .replace(record + 16, 4, u32(crc32Of(bytes)))
            .replace(record + 24, 4, u32(bytes.size()));
        QVERIFY(openArchive(scratch.write("b.zip", zip))->read(0) == bytes);
    }

    void aPackIsFoundInASignedProgram()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("objcopy");
        const Scratch scratch;
        const QString pack = sharedPath("archives/pck/platformer-4.5.1.pck");
        for (const QString target : {"elf64-x86-64", "elf32-i386", "pei-x86-64"}) {
            QCOMPARE(run("objcopy", {"-I", "binary", "-O", target, "--rename-section", ".data=pck", pack,
                                     scratch.path("game")})
                         .exitCode,
                     0);
            const SharedArchive inside =
                openArchive(scratch.write("game", contentsOf(scratch.path("game")) + "a signature"));
            QVERIFY(entriesOf(*inside) == entriesOf(*openArchive(pack)));
            QVERIFY(entriesOf(*savedAs(inside, "godot", scratch.path("out.pck"))) == entriesOf(*inside));
            Progress progress;
            QVERIFY(!saveArchive(formats(), *inside, *formats().locations().format("godot"), inside->path(),
                                 progress));
        }
    }
};

TILEWRIGHT_TEST(ArchiveEditsTest)

} // namespace tw::test

#include "ArchiveEditsTest.moc"
