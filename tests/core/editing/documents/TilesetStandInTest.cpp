#include "core/editing/edits/TilesetEdits.h"
#include "tests/core/editing/documents/SmallGame.h"

namespace tw::test {

class TilesetStandInTest : public QObject {
    Q_OBJECT

private slots:
    void itSavesTheTilesetAndNoMap()
    {
        const SmallGame game;
        const auto map = game.open(0);
        const auto tab = game.openTileset(0);
        setTag(*tab, 0, 2, "water");
        QCOMPARE(tagsOf(*map->map().tilesets[0].tileset)[2], "water");
        QCOMPARE(game.store().unsaved(), QList<Document*>{tab.get()});
        QCOMPARE(SaveJob(*tab, tab->path()).paths(), QStringList{game.tilesetPath(0)});
        valueOf(saved(*tab));
        QVERIFY(game.tagsOnDisk(0) == Tags({"", "", "water"}));
        QVERIFY(game.store().unsaved().isEmpty());
    }

    void underAnotherNameItLeavesTheMapsWithTheOldFile()
    {
        const SmallGame game;
        const auto map = game.open(0);
        const auto tab = game.openTileset(0);
        setTag(*tab, 0, 0, "first");
        valueOf(saved(*tab, game.tilesetPath(7)));
        QCOMPARE(tab->path(), game.tilesetPath(7));
        QVERIFY(tagsOf(*map->map().tilesets[0].tileset) == Tags({""}) && game.store().unsaved().isEmpty());
        setTag(*tab, 0, 1, "second");
        valueOf(saved(*tab));
        QVERIFY(game.tagsOnDisk(0) == Tags({""}) && game.tagsOnDisk(7) == Tags({"first", "second"}));
    }

    void anEmbeddedSheetGetsAFileBesideJson()
    {
        const SmallGame game;
        const auto tab = game.openTileset(0);
        const QByteArray png = contentsOf(casePath("t.png"));
        tab->change({}, [&](Map& map) {
            changeTileset(map, 0, [&](Tileset& own) { own.picture = {{}, {64, 32}, {}, png, "png"}; });
        });
        valueOf(saved(*tab, game.tilesetPath(0) + ".tsj"));
        QCOMPARE(contentsOf(tab->map().tilesets[0].tileset->picture.path), png);
        QVERIFY(!game.store().find(game.tilesetPath(0)));
    }

    void aMissingFileIsNotSavedAsAnEmptyOne()
    {
        const SmallGame game;
        const auto tab = game.openTileset(0);
        QFile::remove(game.tilesetPath(0));
        SmallGame::followDisk(*tab);
        VERIFY_CONTAINS(problemOf(saved(*tab)), "missing or damaged");
    }
};

TILEWRIGHT_TEST(TilesetStandInTest)

} // namespace tw::test

#include "TilesetStandInTest.moc"
