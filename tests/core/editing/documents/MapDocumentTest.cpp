#include "core/editing/documents/MapDocument.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/editing/edits/References.h"
#include "core/editing/edits/TilesetEdits.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

#include <QSignalSpy>

namespace tw::test {
namespace {

auto setCell(Cell cell, Gid gid)
{
    return [=](Map& map) { map.layers.front().tiles.set(cell, gid); };
}

void markTile(Map& map)
{
    changeProperties(map, {PropertyOwner::Kind::Tile, 0, 2}, [](Properties& properties) {
        putProperty(properties, {"solid", "bool", "true"});
    });
}

} // namespace

class MapDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->copyIn(casePath({}));
    }

    void anEditIsOneStepHoweverOftenItIsApplied()
    {
        MapDocument document = open("03-unknown-data.tmx");
        const QSignalSpy changes(&document, &MapDocument::changed);
        Edit edit(document, "Paint");
        edit.apply(setCell({0, 0}, 8));
        edit.apply(setCell({1, 1}, 7));
        edit.commit();
        QCOMPARE(changes.count(), 2);
        QCOMPARE(rowsOf(document.map()), QStringList({"82", "37"}));
        QVERIFY(document.isModified());
        document.undo();
        QCOMPARE(rowsOf(document.map()), QStringList({"12", "34"}));
        QVERIFY(!document.isModified());
        document.redo();
        QCOMPARE(rowsOf(document.map()), QStringList({"82", "37"}));
    }

    void anEditThatIsDroppedOrFailsOrChangesNothingLeavesNoStep()
    {
        MapDocument document = open("03-unknown-data.tmx");
        Edit(document, "Paint").apply(setCell({0, 0}, 8));
        document.change("Paint", setCell({0, 0}, 1));
        QVERIFY(!document.tryChange("Paint", [](Map& map) -> Status {
            setCell({0, 0}, 8)(map);
            return Problem{{}, "no"};
        }));
        QCOMPARE(rowsOf(document.map()), QStringList({"12", "34"}));
        QVERIFY(!document.history().canUndo());
    }

    void undoingInTheMiddleOfAnEditEndsIt()
    {
        MapDocument document = open("03-unknown-data.tmx");
        Edit edit(document, "Paint");
        edit.apply(setCell({0, 0}, 8));
        document.undo();
        edit.apply(setCell({1, 0}, 8));
        edit.commit();
        QCOMPARE(rowsOf(document.map()), QStringList({"12", "34"}));
    }

    void removingATilesetIsNotFollowedUpLikePainting()
    {
        MapDocument document = open("03-unknown-data.tmx");
        int count = 0;
        document.setFollowUp([&](const Map&, Map&) { ++count; });
        document.change("Paint", setCell({0, 0}, 8));
        document.change("Remove", [](Map& map) { removeTileset(map, 0); });
        QCOMPARE(count, 1);
    }

    void historyDropsItsOldestStepsPastTheBudget()
    {
        History<int> history(0, 250);
        for (const QString name : {"a", "b", "c", "d"})
            history.push({name, 100}, 0);
        QCOMPARE(history.steps().size(), 3U);
        history.push({"huge", 1000}, 0);
        QVERIFY(history.canUndo());
        QCOMPARE(history.steps().front().name, "d");
    }

    void savingWritesATilesetFileOnlyWhenItWasEdited()
    {
        MapDocument document = open("03-unknown-data.tmx");
        const QByteArray original = contentsOf(m_scratch->path("t.tsx"));
        document.change("Paint", setCell({0, 0}, 8));
        QVERIFY(document.savedAlong(document.path()).isEmpty());
        document.change("Mark", markTile);
        valueOf(saved(document));
        VERIFY_CONTAINS(contentsOf(m_scratch->path("t.tsx")),
                        R"(<property name="solid" type="bool" value="true"/>)");
        document.undo();
        valueOf(saved(document));
        QCOMPARE(contentsOf(m_scratch->path("t.tsx")), original);
    }

    void aFailedSaveReplacesNoFile()
    {
        MapDocument document = open("03-unknown-data.tmx");
        document.change("Mark", markTile);
        VERIFY_CONTAINS(problemOf(saved(document, m_scratch->path("absent/map.tmx"))),
                        "map.tmx: cannot be written");
        QCOMPARE(contentsOf(m_scratch->path("t.tsx")), contentsOf(casePath("t.tsx")));
        QVERIFY(document.isModified());
    }

    void noticesFilesThatOthersChanged()
    {
        MapDocument document = open("03-unknown-data.tmx");
        document.change("Mark", markTile);
        QVERIFY(clashesOf(document).isEmpty());
        const QString tileset = m_scratch->write("t.tsx", contentsOf(casePath("t.tsx")) + "\n");
        m_scratch->write("03-unknown-data.tmx", "theirs");
        // An edited tileset is not reloaded over the user's work.
        document.reloadLinkedFiles();
        QVERIFY(document.map().tilesets[0].tileset->tile(2));
        QCOMPARE(clashesOf(document), QStringList({document.path(), tileset}));
    }

    void aReloadedTilesetIsNotUndone()
    {
        MapDocument document = open("03-unknown-data.tmx");
        document.change("Paint", setCell({0, 0}, 8));
        m_scratch->write("t.tsx", contentsOf(casePath("t.tsx")).replace("name=\"t\"", "name=\"renamed\""));
        QVERIFY(document.hasStaleLinks());
        document.reloadLinkedFiles();
        document.undo();
        QCOMPARE(document.map().tilesets[0].name(), "renamed");
        QVERIFY(!document.isModified());
        QVERIFY(document.savedAlong(document.path()).isEmpty());
    }

    void aLocatedFileMendsItsProblem()
    {
        MapDocument document = open("01-missing-tilesets.tmx");
        const QString missing = document.linkProblems().first().missingFile;
        const QString found =
            m_scratch->write("moved/a.tsx", contentsOf(casePath("t.tsx")).replace("t.png", "../t.png"));
        document.change("Locate", [&](Map& map) { relocate(map, missing, found); });
        QCOMPARE(document.linkProblems().size(), 1);
        VERIFY_CONTAINS(bytesOf(document.map(), document.path()),
                        R"(<tileset firstgid="1" source="moved/a.tsx"/>)");
        QCOMPARE(document.map().tilesets[0].idCount(), 8);
        document.undo();
        QCOMPARE(document.linkProblems().size(), 2);
    }

    void borrowedImagesAreCopiedBesideTheMapWithoutOverwriting()
    {
        Map map = mapFrom({"1"});
        m_scratch->write("game/t.png", "another picture");
        const NewFiles files =
            valueOf(planFilesBeside(formats(), map, casePath({}), m_scratch->path("game/a.tmx")));
        QCOMPARE(referencedFiles(map), QStringList{m_scratch->path("game/t-2.png")});
        QCOMPARE(files, (NewFiles{{m_scratch->path("game/t-2.png"), contentsOf(casePath("t.png"))}}));
        QCOMPARE(contentsOf(m_scratch->path("game/t.png")), "another picture");
    }

    void anImportedSheetIsSavedBesideTheMapOrNotAtAll()
    {
        const QString grid = m_scratch->write("grid/a.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
        m_scratch->write("grid/terrain.png", "another picture");
        const QDir folder(m_scratch->path("grid"));
        folder.mkdir("taken.tmj");
        MapDocument document(formats(), valueOf(MapLoader(formats()).open(grid)));
        QVERIFY(!saved(document, folder.filePath("taken.tmj")));
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"a.map", "terrain.png"}));

        for (const char* name : {"a.tmj", "a.tmx"}) {
            valueOf(saved(document, folder.filePath(name)));
            QVERIFY(!document.isModified() && document.linkProblems().isEmpty());
            QCOMPARE(document.linkedFiles(), QStringList{folder.filePath("terrain-2.png")});
            QCOMPARE(referencedFiles(openMap(document.path())), document.linkedFiles());
        }
        QCOMPARE(folder.entryList(QDir::Files).size(), 5);
        QCOMPARE(contentsOf(folder.filePath("terrain.png")), "another picture");
    }

private:
    MapDocument open(const QString& name) const
    {
        return {formats(), valueOf(MapLoader(formats()).open(m_scratch->path(name)))};
    }

    std::unique_ptr<Scratch> m_scratch;
};

TILEWRIGHT_TEST(MapDocumentTest)

} // namespace tw::test

#include "MapDocumentTest.moc"
