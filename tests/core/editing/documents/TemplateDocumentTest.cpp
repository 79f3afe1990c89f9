#include "core/editing/edits/ObjectEdits.h"
#include "tests/core/editing/documents/SmallGame.h"

namespace tw::test {

class TemplateDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void instancesFollowAnEditAndOnlyItsValueIsWritten()
    {
        const SmallGame game;
        const auto map = game.open(0);
        const auto chest = game.openTemplate();
        const QByteArray original = contentsOf(game.templatePath());
        setGold(*chest, "50");
        QCOMPARE(ofInstance(*map, "gold"), "50");
        QCOMPARE(ofInstance(*game.open(1), "gold"), "50");
        QCOMPARE(game.store().unsaved(), QList<Document*>{chest.get()});
        valueOf(saved(*chest));
        QCOMPARE(contentsOf(game.templatePath()),
                 QByteArray(original).replace("value=\"1\"", "value=\"50\""));
    }

    void itsObjectCannotBeMovedOrRemoved()
    {
        const SmallGame game;
        const auto chest = game.openTemplate();
        chest->change({}, [](Map& map) { moveObjects(map, {TemplateDocument::objectId}, {5, 5}); });
        chest->change({}, [](Map& map) { removeObjects(map, {TemplateDocument::objectId}); });
        QVERIFY(!chest->isModified() && !chest->history().canUndo());
        QVERIFY(chest->map().object(TemplateDocument::objectId));
    }

    void aTileOfAnotherTilesetTakesThePlaceOfItsOwn()
    {
        const SmallGame game;
        const auto map = game.open(2);
        const auto chest = game.openTemplate();
        const TilesetRef other = valueOf(MapLoader(formats()).openTileset(game.tilesetPath(0)));
        valueOf(chest->tryChange({}, [&](Map& own) {
            return replaceTemplateTile(own, other, 5, {16, 16}, {8, 8});
        }));
        const TileRef shown = map->map().tileOf(*map->map().object(1));
        QCOMPARE(shown.owner->path + toText(shown.id), game.tilesetPath(0) + "5");
        valueOf(saved(*chest));
        VERIFY_CONTAINS(contentsOf(game.templatePath()), "source=\"0.tsx\"");
        VERIFY_CONTAINS(contentsOf(game.templatePath()), "<object gid=\"6\" width=\"8\" height=\"8\">");
        QVERIFY(!contentsOf(game.templatePath()).contains("1.tsx"));
    }

    void underAnotherNameItLeavesTheOldInstancesAsTheyWere()
    {
        const SmallGame game;
        const auto map = game.open(0);
        const auto chest = game.openTemplate();
        setGold(*chest, "50");
        valueOf(saved(*chest, game.templatePath() + ".tj"));
        QCOMPARE(ofInstance(*map, "gold"), "1");
        VERIFY_CONTAINS(contentsOf(game.templatePath() + ".tj"), "\"50\"");
    }
};

TILEWRIGHT_TEST(TemplateDocumentTest)

} // namespace tw::test

#include "TemplateDocumentTest.moc"
