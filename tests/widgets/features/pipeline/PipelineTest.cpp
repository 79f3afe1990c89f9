#include "core/map/StoredExport.h"
#include "tests/widgets/Window.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace tw::test {

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void exportAsIsRepeatedByKeyAndBySaving()
    {
        Window window;
        window.open(mapFrom({"12"}));
        const QString source = window.editor().document().path();
        const QString target = window.scratch().path("export/map.json");
        window.expectDialog([](QDialog& dialog) {
            for (QComboBox* box : dialog.findChildren<QComboBox*>())
                box->setCurrentText("Phaser");
            dialog.accept();
        });
        window.canvas().setFocus();
        Window::press("Ctrl+E");
        QCOMPARE(window.editor().document().path(), source);
        QCOMPARE(StoredExport::in(window.map().extras).target, target);
        QVERIFY(openMap(target).tilesets.first().path.isEmpty());

        const auto paint = [&](Gid gid) {
            window.editor().document().change("Paint",
                                              [&](Map& map) { map.layers.front().tiles.set({}, gid); });
        };
        paint(5);
        window.trigger("Export");
        QCOMPARE(rowsOf(openMap(target)), QStringList{"52"});
        paint(6);
        window.trigger("Export on Save");
        window.trigger("Save");
        QCOMPARE(rowsOf(openMap(target)), QStringList{"62"});
        VERIFY_CONTAINS(contentsOf(source), R"(<export target="export/map.json" format="json"/>)");
        VERIFY_CONTAINS(contentsOf(source), R"(name="export:options" value="phaser")");
    }

    void aTargetUnderAnotherNameIsNotWrittenUnasked()
    {
        Window window;
        Map map = mapFrom({"12"});
        const QString game = window.scratch().write("main.lua", "the game");
        StoredExport{game, "lua"}.putInto(map.extras);
        window.open(map);
        window.trigger("Export on Save");
        window.trigger("Save");
        window.expectDialog([](QDialog& dialog) { dialog.reject(); });
        window.trigger("Export");
        QVERIFY(window.sawAllDialogs());
        QCOMPARE(contentsOf(game), "the game");
    }

    void aProjectsExtensionRunsOnlyWhileItIsTrusted()
    {
        Window window;
        window.scratch().write("g.tiled-project", R"({"folders": ["."]})");
        const QByteArray script =
            "const rename = tiled.registerAction('Rename', () => { tiled.activeAsset.layerAt(0).name = "
            "tiled.prompt('Name?'); tiled.log('done'); });"
            "rename.text = 'Rename It'; tiled.extendMenu('Layer', [{ action: 'Rename' }]);"
            "tiled.registerAction('Half', () => { tiled.activeAsset.removeLayerAt(0); throw new Error('half "
            "way'); });";
        window.scratch().write("extensions/a.js", script);
        window.open(mapFrom({"12"}));
        const auto isThere = [&] {
            return std::ranges::any_of(
                window.shell().actions().entries(),
                [](const ActionTable::Entry& entry) { return entry.id == "extension-Rename"; });
        };
        window.trigger("Reload Extensions");
        QVERIFY(!isThere());
        window.expectQuestion("Trust and Run");
        window.trigger("Trust the Project's Extensions…");
        const Map before = window.map();
        window.expectText("Soil");
        window.trigger("Rename It");
        QCOMPARE(window.map().layers.front().name, "Soil");
        window.trigger("Half");
        QCOMPARE(window.map().layers.size(), 1);
        VERIFY_CONTAINS(window.find<QPlainTextEdit>("Output").toPlainText(), "a.js:1: Error: half way");
        window.trigger("Undo");
        QVERIFY(window.map() == before);

        window.scratch().write("extensions/a.js", script + ' ');
        QTRY_VERIFY(!isThere());
    }

    void aProjectsCommandAsksFirstAndAgainAfterItChanges()
    {
        Window window;
        const auto setArguments = [&](const QByteArray& arguments) {
            window.scratch().write(
                "g.tiled-project",
                QByteArray(
                    R"({"folders": ["."], "commands": [{"name": "Say", "command": "echo", "arguments": "?"}]})")
                    .replace('?', arguments));
            emit window.shell().projectChanged();
            QTest::qWait(5);
        };
        setArguments("at %mapfile");
        window.open(mapFrom({"12"}), "a b.tmx");
        QTest::qWait(5);
        const QPlainTextEdit& output = window.find<QPlainTextEdit>("Output");
        window.expectQuestion("Cancel");
        window.trigger("Say");
        QCOMPARE(output.toPlainText(), "");
        window.expectQuestion("Trust and Run");
        window.trigger("Say");
        QTRY_VERIFY(output.toPlainText().contains("\nat " + window.scratch().path("a b.tmx") + '\n'));
        window.trigger("Say");
        setArguments("else");
        window.expectQuestion("Cancel");
        window.trigger("Say");
        QVERIFY(window.sawAllDialogs());
    }

    void aTilesetIsEmbeddedAsOneStep()
    {
        Window window;
        window.open(mapFrom({"12"}));
        window.trigger("Embed Tileset");
        QVERIFY(window.map().tilesets.first().path.isEmpty());
        window.trigger("Undo");
        QVERIFY(window.map().tilesets.first().path.endsWith("t.tsx"));
    }
};

TILEWRIGHT_TEST(PipelineTest)

} // namespace tw::test

#include "PipelineTest.moc"
