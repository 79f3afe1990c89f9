#include "core/archives/Extraction.h"

#include "core/archives/Listing.h"
#include "core/vfs/Paths.h"
#include "tests/support/Archives.h"
#include "tests/support/Libraries.h"

namespace tw::test {
namespace {

using Files = QMap<QString, QByteArray>;

Run extractPak(const Scratch& scratch, const QByteArray& archive, const QStringList& more = {})
{
    return cli(
        QStringList{"archive", "extract", scratch.write("a.pak", archive), "-o", scratch.path("deep/out")} +
        more);
}

} // namespace

class ExtractionTest : public QObject {
    Q_OBJECT

private slots:
    void namesThatWouldEscapeAreMadeSafeAndReported()
    {
        const Scratch scratch;
        const Run result = extractPak(scratch, quakePak({{"../up", "1"},
                                                         {"/root/abs", "2"},
                                                         {"..\\..\\back", "3"},
                                                         {"C:\\drive", "4"},
                                                         {"nul.txt", "5"},
                                                         {"fine", "6"}}));
        QCOMPARE(filesBelow(scratch.path("deep")), (Files{{"out/up", "1"},
                                                          {"out/root/abs", "2"},
                                                          {"out/back", "3"},
                                                          {"out/C_/drive", "4"},
                                                          {"out/_nul.txt", "5"},
                                                          {"out/fine", "6"}}));
        QCOMPARE(result.errors.count("not safe"), 5);
    }

    void clashingNamesEachGetAFile()
    {
        const Scratch scratch;
        const Run result = extractPak(
            scratch,
            quakePak({{"a.txt", "1"}, {"a.txt", "2"}, {"A.TXT", "3"}, {"dir", "4"}, {"dir/b", "5"}}));
        QCOMPARE(filesBelow(scratch.path("deep/out")),
                 (Files{{"a.txt", "1"}, {"a~2.txt", "2"}, {"A~3.TXT", "3"}, {"dir~2", "4"}, {"dir/b", "5"}}));
        QCOMPARE(result.errors.count("is taken"), 3);
    }

    void overwritesOnlyWhenAskedAndNeverThroughALink()
    {
        const Scratch scratch;
        scratch.write("deep/out/old", "mine");
        QFile::link(scratch.write("outside/file", "safe"), scratch.path("deep/out/link"));
        QFile::link(scratch.path("outside"), scratch.path("deep/out/folder"));
        const QByteArray pak =
            quakePak({{"old", "new"}, {"link", "x"}, {"folder/file", "x"}, {"folder/more", "x"}});
        VERIFY_CONTAINS(extractPak(scratch, pak).errors, "old already exists");
        QCOMPARE(contentsOf(scratch.path("deep/out/old")), "mine");
        QCOMPARE(extractPak(scratch, pak, {"--overwrite"}).exitCode, 1);
        QCOMPARE(contentsOf(scratch.path("deep/out/old")), "new");
        QCOMPARE(filesBelow(scratch.path("outside")), (Files{{"file", "safe"}}));
    }

    void aLinkInAZipBecomesAPlainFileAndEncryptionIsNamed()
    {
        REQUIRE_PROGRAM("zip");
        const Scratch scratch;
        QFile::link(scratch.write("plain", "text"), scratch.path("link"));
        run("zip", {"-jy", scratch.path("a.zip"), scratch.path("link")});
        run("zip", {"-j", "-P", "word", scratch.path("a.zip"), scratch.path("plain")});
        const Run result = extractPak(scratch, contentsOf(scratch.path("a.zip")));
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "a.pak!/plain: it is encrypted");
        QCOMPARE(filesBelow(scratch.path("deep/out")), (Files{{"link", scratch.path("plain").toUtf8()}}));
    }

    void aBadEntryFailsAlone()
    {
        REQUIRE_PROGRAM("zip");
        const Scratch scratch;
        run("zip",
            {"-j0", scratch.path("a.zip"), scratch.write("bad", "damage me"), scratch.write("good", "fine")});
        const Run result = extractPak(scratch, contentsOf(scratch.path("a.zip")).replace("damage", "DAMAGE"));
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "a.pak!/bad: its checksum");
        QCOMPARE(filesBelow(scratch.path("deep/out")), (Files{{"good", "fine"}}));
    }

    void largeBzip2AndZip64EntriesAreRead()
    {
        REQUIRE_PROGRAM("zip");
        const Scratch scratch;
        Dice dice(1);
        const Files files{{"large", randomBytes(dice, 100'000).repeated(120)},
                          {"bzip2", randomBytes(dice, 300'000) + QByteArray(1 << 20, 'a')}};
        run("zip", {"-j1", "-fz", scratch.path("a.zip"), scratch.write("large", files["large"])});
        run("zip", {"-j", "-Z", "bzip2", scratch.path("a.zip"), scratch.write("bzip2", files["bzip2"])});
        QCOMPARE(extractPak(scratch, contentsOf(scratch.path("a.zip"))).errors, "");
        QVERIFY(filesBelow(scratch.path("deep/out")) == files);
    }

    void aBzip2EntryThatAsksForMoreThanItHasFailsAlone()
    {
        const Scratch scratch;
        const Run result =
            extractPak(scratch, contentsOf(projectPath("tests/data/fuzz/zip/bzip2-that-asks-for-more")));
        VERIFY_CONTAINS(result.errors, "a.pak!/a.txt: its checksum does not match");
        QCOMPARE(filesBelow(scratch.path("deep/out")).size(), 1);
    }

    void aLyingArchiveIsRefusedByName()
    {
        const Scratch scratch;
        for (const QByteArray& bytes :
             QByteArrayList{"PACK" + u32(12) + u32(0x7FFFFFC0), "IWAD" + u32(0x7FFFFFFF) + u32(12),
                            "KenSilverman" + u32(0xFFFFFFF), "PK\x03\x04 and no more", "words", ""}) {
            const Run result = extractPak(scratch, bytes);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.errors, "a.pak: ");
        }
        QVERIFY(!QDir(scratch.path("deep/out")).exists());
    }

    void cutAndDamagedArchivesGiveProblemsOrWholeEntries()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        Dice dice(2);
        for (const QString name : {"fez/sample.pak", "outcast/packed.pak", "pak/sample.pak", "zip/names.pk3",
                                   "grp/sample.grp", "vpk/single-v1.vpk", "pck/packer-3.2.3.pck"}) {
            const QByteArray whole = contentsOf(sharedPath("archives/" + name));
            auto isSound = [&, number = 0](const QByteArray& bytes) mutable {
                const auto archive = formats().locations().openArchive(
                    scratch.write(fileNameOf(name) + toText(++number), bytes));
                Progress progress;
                return archive && std::ranges::none_of(
                                      checkEntries(**archive, false, progress),
                                      [](const EntryCheck& check) { return check.failure.has_value(); });
            };
            QVERIFY2(isSound(whole), qPrintable(name));
            for (int round = 0; round < 60; ++round) {
                QVERIFY2(!isSound(whole.left(dice.between(0, whole.size() - 100))), qPrintable(name));
                const int near = dice.between(0, 400);
                isSound(QByteArray(whole).replace(round % 2 == 0 ? near : whole.size() - 4 - near, 4,
                                                  u32(dice.oneOf(std::array{0U, 0x7FFFFFFFU, 0xFFFFFFFFU}))));
            }
        }
    }

    void globsChooseEntries()
    {
        const Scratch scratch;
        const QByteArray pak = quakePak({{"music/a.ogg", "1"}, {"music/deep/b.OGG", "2"}, {"c.txt", "3"}});
        QCOMPARE(extractPak(scratch, pak, {"*.ogg"}).exitCode, 0);
        QCOMPARE(filesBelow(scratch.path("deep/out")).keys(),
                 (QStringList{"music/a.ogg", "music/deep/b.OGG"}));
        VERIFY_CONTAINS(extractPak(scratch, pak, {"*.png"}).errors, "no entry matches \"*.png\"");
    }

    void cancellingLeavesNoPartialFile()
    {
        const Scratch scratch;
        std::stop_source stop;
        stop.request_stop();
        Progress progress;
        progress.cancel = stop.get_token();
        QVERIFY(!extract(formats(), openArchive(scratch.write("a.pak", quakePak({{"a", "1"}}))), {0},
                         scratch.path("out"), {}, progress));
        QVERIFY(filesBelow(scratch.path("out")).isEmpty());
    }

    void listingsFilterSortAndGroup()
    {
        const Scratch scratch;
        const SharedArchive archive = openArchive(scratch.write(
            "a.pak", quakePak({{"b/Rock.png", "123"}, {"a/rock.wav", "1"}, {"b/c/tree.png", "12"}})));
        QCOMPARE(runQuery(*archive, {.filter = "ROCK png"}), std::vector{0});
        QCOMPARE(runQuery(*archive, {.folder = "b", .order = EntryQuery::Order::Size}), (std::vector{2, 0}));
        QCOMPARE(runQuery(*archive, {.order = EntryQuery::Order::Name, .descends = true}),
                 (std::vector{0, 2, 1}));
        const std::vector<Folder> folders = foldersOf(*archive);
        QCOMPARE(folders.size(), 4);
        QCOMPARE(folders[folders[0].children[1]].entryCount, 2);
    }

    void convertingGivesCommonFormats()
    {
        REQUIRE_LIBRARY(Tinygltf);
        REQUIRE_LIBRARY(Mspack);
        REQUIRE_SHARED();
        const Scratch scratch;
        extractPak(scratch, contentsOf(sharedPath("archives/fez/sample.pak")), {"--convert"});
        const Files files = filesBelow(scratch.path("deep/out"));
        for (const char* name : {"Art Objects/box_ao.glb", "trile sets/sample.glb", "levels/sample.json",
                                 "character animations/blink.png", "character animations/blink.json",
                                 "song/lead.in.ogg", "other textures/plain/inner.png"})
            QVERIFY2(files.contains(name), qPrintable(files.keys().join(u'\n')));
    }

    void commandsReadFilesInsideNestedArchives()
    {
        const Scratch scratch;
        scratch.copyIn(casePath({}), "cases");
        const QString loose =
            scratch.write("cases/map.tmx", bytesOf(mapFrom({"12", "34"}), casePath("map.tmx")));
        QCOMPARE(cli({"archive", "pack", scratch.path("cases"), "-o", scratch.path("inner.zip"), "--format",
                      "zip"})
                     .exitCode,
                 0);
        const QString packed =
            scratch.write("a.pak", quakePak({{"mods/inner.zip", contentsOf(scratch.path("inner.zip"))}})) +
            "!/mods/inner.zip!/map.tmx";
        QCOMPARE(cli({"map", "render", loose, "-o", scratch.path("loose.png")}).errors, "");
        QCOMPARE(cli({"map", "render", packed, "-o", scratch.path("packed.png")}).errors, "");
        QCOMPARE(QImage(scratch.path("packed.png")), QImage(scratch.path("loose.png")));

        QDir(scratch.path()).mkdir("mine");
        QCOMPARE(cli({"map", "convert", packed, "-o", scratch.path("mine/map.tmx")}).exitCode, 0);
        QVERIFY(!contentsOf(scratch.path("mine/map.tmx")).contains("!/"));
        QCOMPARE(cli({"map", "render", scratch.path("mine/map.tmx"), "-o", scratch.path("mine.png")}).errors,
                 "");
        QCOMPARE(QImage(scratch.path("mine.png")), QImage(scratch.path("loose.png")));
    }
};

TILEWRIGHT_TEST(ExtractionTest)

} // namespace tw::test

#include "ExtractionTest.moc"
