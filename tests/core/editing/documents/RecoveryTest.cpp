#include "core/audio/MixFile.h"
#include "core/editing/documents/Edit.h"
#include "core/editing/documents/Journal.h"
#include "core/editing/documents/JournalFrames.h"
#include "core/editing/documents/MapDocument.h"
#include "core/playtest/Playtest.h"
#include "tests/support/Archives.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

#include <QJsonDocument>

namespace tw::test {
namespace {

QString onlyFileBelow(const QString& folder)
{
    return folder + u'/' + filesBelow(folder).keys().filter(".twrecovery").value(0);
}

UnsavedWork workIn(const QString& path)
{
    return valueOf(UnsavedWork::read(formats(), valueOf(readFile(path))));
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsComesBackAndSavesTheSame()
    {
        Dice dice(10);
        const Scratch scratch;
        scratch.copyIn(casePath({}));
        for (const QString& name : QDir(scratch.path()).entryList({"0*.tmx", "1*.tm?"})) {
            Result<LoadedMap> loaded = MapLoader(formats()).open(scratch.path(name));
            if (!loaded)
                continue;
            loaded->path = dice.oneIn(4) ? QString() : loaded->path;
            MapDocument document(formats(), *loaded);
            document.markUnsaved();
            Journal journal(formats(), scratch.path("recovery"));
            for (int step = 0; step < 12; ++step) {
                document.change({}, [&](Map& map) { editRandomly(map, dice); });
                valueOf(journal.keep({{"a", document.unsavedWork().value_or(UnsavedWork())}}));
                const UnsavedWork work = workIn(onlyFileBelow(scratch.path("recovery")));
                MapDocument restored(formats(), work.opened(formats()));
                restored.recover(work);
                QVERIFY(restored.isModified() && restored.path() == document.path());
                QCOMPARE(meaningOf(restored.map()),
                         meaningOf(valueOf(parseMap(bytesOf(document.map(), scratch.path(name)),
                                                    scratch.path(name)))
                                       .map));
            }
        }
    }

    void aFileThatIsCutShortGivesWhatIsWhole()
    {
        const Scratch scratch;
        MapDocument document(formats(), {mapFrom({"...."}), {}, {}, {}});
        Journal journal(formats(), scratch.path());
        Edit stroke(document, {});
        for (int x = 0; x < 4; ++x) {
            stroke.apply([x](Map& map) { map.layers[0].tiles.set({x, 0}, 1); });
            valueOf(journal.keep({{"a", document.unsavedWork().value_or(UnsavedWork())}}));
        }
        const QByteArray bytes = contentsOf(onlyFileBelow(scratch.path()));
        QStringList states;
        for (qsizetype size = 0; size <= bytes.size(); ++size)
            if (const Result<UnsavedWork> work = UnsavedWork::read(formats(), {"r", bytes.first(size)}))
                states += rowsOf(work->map.value_or(Map()));
        states.removeDuplicates();
        QCOMPARE(states.join(u' '), "1... 11.. 111. 1111");
    }

    void anEditedTilesetComesBackAndAChangeOnDiskIsNoticed()
    {
        const Scratch scratch;
        scratch.copyIn(projectPath("resources/samples"));
        MapDocument document(formats(), valueOf(MapLoader(formats()).open(scratch.path("island.tmx"))));
        document.change({}, [](Map& map) {
            auto edited = std::make_shared<Tileset>(*map.tilesets[0].tileset);
            edited->className = "Edited";
            map.tilesets[0].tileset = edited;
        });
        Journal journal(formats(), scratch.path("recovery"));
        valueOf(journal.keep({{"a", document.unsavedWork().value_or(UnsavedWork())}}));
        scratch.write("island.tmx", contentsOf(scratch.path("island.tmx")) + '\n');
        const UnsavedWork work = workIn(onlyFileBelow(scratch.path("recovery")));
        MapDocument restored(formats(), work.opened(formats()));
        restored.recover(work);
        QCOMPARE(restored.map().tilesets[0].tileset->className, "Edited");
        QCOMPARE(restored.savedAlong(restored.path()).size(), 1);
        QCOMPARE(clashesOf(restored), QStringList{scratch.path("island.tmx")});
        QFile::remove(scratch.path("starter.tsx"));
        MapDocument orphan(formats(), work.opened(formats()));
        orphan.recover(work);
        QCOMPARE(orphan.savedAlong(orphan.path()).size(), 1);
    }

    void aRunningEditorsWorkIsNobodyElsesAndGoesWhenItIsSaved()
    {
        const Scratch scratch;
        Journal running(formats(), scratch.path());
        valueOf(running.keep({{"a", {"mix", {{}, "x"}}}}));
        const QString crashed =
            scratch.write("crashed/a.twrecovery", contentsOf(onlyFileBelow(scratch.path())));
        const Leftovers first(scratch.path());
        QCOMPARE(first.files(), QStringList{crashed});
        QVERIFY(Leftovers(scratch.path()).files().isEmpty());
        valueOf(running.keep({}));
        QCOMPARE(filesBelow(scratch.path()).keys().filter(".twrecovery").size(), 1);
    }

    /// The files in tests/data/stored never change. A new version of a format adds one.
    void whatEarlierReleasesStoredStillOpens()
    {
        const auto stored = [](const QString& name) {
            return valueOf(readFile(projectPath("tests/data/stored/" + name)));
        };
        QCOMPARE(rowsOf(valueOf(UnsavedWork::read(formats(), stored("1.twrecovery"))).map.value_or(Map())),
                 QStringList{"12."});
        const Mix mix = valueOf(readMix(stored("1.twmix")));
        QCOMPARE(mix.tracks.value(0).clip.location, projectPath("tests/data/stored/drums.ogg"));
        QCOMPARE(mix.tracks.value(0).fader.decibels, -6.0);
        PictureCache pictures(formats().locations());
        const Staged staged = valueOf(
            Staged::of(openMap(projectPath("tests/data/stored/level.tmx")), pictures, formats().locations()));
        Playtest playtest(staged, valueOf(Recording::read(stored("1.twrun"), staged)));
        playtest.seek(Recording::mostTicks);
        QCOMPARE(playtest.report(), QJsonDocument::fromJson(stored("1.twrun.json").bytes).object());
        QCOMPARE(problemOf(UnsavedWork::read(formats(), {"r", "tilewright-recovery 2\n"})),
                 "r: was written by a later version of Tilewright");
    }
};

TILEWRIGHT_TEST(RecoveryTest)

} // namespace tw::test

#include "RecoveryTest.moc"
