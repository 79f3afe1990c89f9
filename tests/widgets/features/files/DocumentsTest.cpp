#include "core/editing/edits/PropertyOwner.h"
#include "tests/widgets/Window.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace tw::test {
namespace {

/// Opens a copy of a case that uses `t.tsx`, and gives one of its tiles a property.
void openAndTag(Window& window, const QString& name, int tile)
{
    window.shell().openFile(window.scratch().write(name, contentsOf(casePath("03-unknown-data.tmx"))));
    window.editor().document().change("Tag", [&](Map& map) {
        changeProperties(map, {PropertyOwner::Kind::Tile, 0, tile}, [&](Properties& properties) {
            putProperty(properties, {"from", "string", name});
        });
    });
}

QString openGame(Window& window, const QString& folder, const QByteArray& className)
{
    if (!className.isEmpty())
        window.scratch().write(
            folder + "/game.tiled-project",
            "{\"folders\": [\".\"], \"propertyTypes\": [{\"type\": \"class\", \"name\": \"" + className +
                "\"}]}");
    QDir(window.scratch().path()).mkpath(folder);
    window.open(mapFrom({"1"}), folder + "/map.tmx");
    return window.editor().document().path();
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void saveAllWritesBothTabsEditsToOneTilesetWithoutAQuestion()
    {
        Window window;
        openAndTag(window, "a.tmx", 1);
        openAndTag(window, "b.tmx", 2);
        window.trigger("Save All");
        const QByteArray tileset = contentsOf(window.scratch().path("t.tsx"));
        QVERIFY(tileset.contains("a.tmx") && tileset.contains("b.tmx"));
        QVERIFY(window.shell().store()->unsaved().isEmpty());
    }

    void aTeammatesChangeToAnEditedTilesetCanBeKept()
    {
        Window window;
        openAndTag(window, "a.tmx", 1);
        const QString path = window.scratch().write(
            "t.tsx", contentsOf(casePath("t.tsx"))
                         .replace("</tileset>", "<tile id=\"5\" type=\"theirs\"/></tileset>"));
        window.expectQuestion("Keep Both");
        window.trigger("Save");
        VERIFY_CONTAINS(contentsOf(path), "<tile id=\"5\" type=\"theirs\"/>");
        VERIFY_CONTAINS(contentsOf(path), "a.tmx");
        QVERIFY(window.shell().store()->unsaved().isEmpty());
    }

    void discardingOneTabKeepsTheOthersEditsToTheTileset()
    {
        Window window;
        openAndTag(window, "a.tmx", 1);
        openAndTag(window, "b.tmx", 2);
        window.expectQuestion("Discard");
        window.trigger("Close");
        window.trigger("Save");
        const QByteArray tileset = contentsOf(window.scratch().path("t.tsx"));
        QVERIFY(tileset.contains("a.tmx") && !tileset.contains("b.tmx"));
    }

    void quittingAsksOnceAndListsAllThatIsUnsaved()
    {
        Window window;
        openAndTag(window, "a.tmx", 1);
        window.open(mapFrom({"1"}), "b.tmx");
        window.editor().document().markUnsaved();
        window.find<QPlainTextEdit>("Map scripts").insertPlainText("mine");
        QString asked;
        window.expectDialog([&](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                asked += label->text();
            dialog.reject();
        });
        QVERIFY(!window.shell().close());
        VERIFY_CONTAINS(asked, "script.js\nt.tsx\nb.tmx");
        window.expectQuestion("Discard All");
        QVERIFY(window.shell().close());
    }

    void undoAsksBeforeItTakesBackAReload()
    {
        Window window;
        window.open(mapFrom({"1"}));
        window.write(mapFrom({"22"}), "map.tmx");
        QTRY_COMPARE(window.rows(), QStringList{"22"});
        window.expectQuestion("Cancel");
        window.trigger("Undo");
        QCOMPARE(window.rows(), QStringList{"22"});
        window.expectQuestion("Undo the Reload");
        window.trigger("Undo");
        QCOMPARE(window.rows(), QStringList{"1"});
    }

    void saveAndUndoGoToTheScriptThatHasTheFocus()
    {
        Window window;
        window.open(mapFrom({"1"}));
        const QString path = window.scratch().write("a.js", "one\xc2\xa0\n");
        window.shell().openFile(path);
        auto& editor = window.find<QPlainTextEdit>("Map scripts");
        editor.setFocus();
        QTRY_VERIFY(editor.hasFocus());
        QTest::keyClicks(&editor, "two");
        Window::press("Ctrl+S");
        QCOMPARE(contentsOf(path), "twoone\xc2\xa0\n");
        Window::press("Ctrl+Z");
        QCOMPARE(editor.toPlainText(), "one \n");
        Window::press("Ctrl+Shift+Z");
        QVERIFY(window.shell().store()->unsaved().isEmpty());
        window.scratch().write("a.js", "theirs");
        QTRY_COMPARE(editor.toPlainText(), "theirs");
    }

    void eachMapHasItsOwnProject()
    {
        Window window;
        const QString first = openGame(window, "one", "Orc");
        openGame(window, "two", "Elf");
        QCOMPARE(window.shell().project().types.value(0).name, "Elf");
        window.shell().openFile(first);
        QCOMPARE(window.shell().project().types.value(0).name, "Orc");
        openGame(window, "three", {});
        QVERIFY(window.shell().project().path.isEmpty() && window.map().types.isEmpty());
        while (window.shell().canvas())
            window.trigger("Close");
        window.shell().addUntitledMap(mapFrom({"1"}));
        QVERIFY(window.shell().project().path.isEmpty() && window.map().types.isEmpty());
    }

    void aMapIsNotPlacedInTheWorldOfAnotherGame()
    {
        Window window;
        const QByteArray world = "{\"maps\": [{\"fileName\": \"map.tmx\", \"x\": 0, \"y\": 0}]}";
        const QString path = window.scratch().write("one/game.world", world);
        openGame(window, "one", "Orc");
        openGame(window, "two", "Elf");
        window.expectFileDialog(window.scratch().path("two/own.world"));
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.trigger("Place Map in World…");
        QCOMPARE(contentsOf(path), world);
        VERIFY_CONTAINS(contentsOf(window.scratch().path("two/own.world")), "\"map.tmx\"");
    }
};

TILEWRIGHT_TEST(DocumentsTest)

} // namespace tw::test

#include "DocumentsTest.moc"
