#include "core/editing/edits/LayerEdits.h"
#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"
#include "widgets/canvas/TilePalette.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeView>

namespace tw::test {
namespace {

/// The rule puts a 2 to the right of each 1.
void openWithRule(Window& window, const QString& row, const Properties& options = {})
{
    Map rules = mapFrom({"1."});
    rules.properties = options;
    rules.layers[0].name = "input_a";
    rules.layer(addLayer(rules, LayerKind::Tiles, {}, "output_a"))->tiles.set({1, 0}, 2);
    window.write(rules, "r.tmx");
    window.scratch().write("rules.txt", "r.tmx");
    Map map = mapFrom({row});
    map.layers[0].name = "a";
    window.open(map);
}

} // namespace

class ProjectWindowTest : public QObject {
    Q_OBJECT

private slots:
    void manyObjectsTakeAClassAndItsEnumAtOnce()
    {
        Window window;
        window.scratch().write("game.tiled-project",
                               "{\"folders\": [\".\"], \"propertyTypes\": [{\"name\": \"Mood\", \"type\": "
                               "\"enum\", \"storageType\": \"int\", \"values\": [\"calm\", \"angry\"]},"
                               "{\"name\": \"Orc\", \"type\": \"class\", \"members\": [{\"name\": \"mood\", "
                               "\"type\": \"int\", \"propertyType\": \"Mood\", \"value\": 0}]}]}");
        Map map = mapFrom({"...."});
        addMarker(map, "a", {0, 0});
        addMarker(map, "b", {3, 0});
        window.open(map);
        window.editor().selectObjects({1, 2});
        window.typeProperty("Class", "Orc");
        auto& tree = window.find<QTreeView>("Properties");
        QCOMPARE(Window::rowOf(tree, "mood").siblingAtColumn(1).data(), "calm");
        Window::clickRow(tree, Window::rowOf(tree, "mood").siblingAtColumn(1));
        QVERIFY(tree.findChild<QMenu*>());
        tree.findChild<QMenu*>()->actions().last()->trigger();
        QTRY_VERIFY(!window.map().object(1)->properties.empty());
        for (const MapObject& object : window.map().layers[1].objects)
            QCOMPARE(object.className + object.properties.at(0).customType + object.properties.at(0).value,
                     "OrcMood1");
    }

    void aMapReloadsButNeverOverUnsavedWork()
    {
        Window window;
        window.open(mapFrom({".."}));
        const QString path = window.editor().document().path();
        valueOf(formats().writeFile(mapFrom({"234"}), path));
        QTRY_COMPARE(window.rows(), QStringList{"234"});
        QVERIFY(!window.editor().document().isModified());
        window.click({0, 0});
        valueOf(formats().writeFile(mapFrom({"8888"}), path));
        QTest::qWait(600);
        QCOMPARE(window.rows(), QStringList{"134"});
    }

    void aConflictIsSettledByAClick()
    {
        Window window;
        const auto write = [&](const QString& name, const QString& row) {
            return window.write(mapFrom({row}), name);
        };
        window.open(mapFrom({"21.."}));
        emit window.shell().mergeWanted(write("base.tmx", "11.."), write("theirs.tmx", "31.4"));
        QCOMPARE(window.rows(), QStringList{"21.4"});
        VERIFY_CONTAINS(window.find<QLabel>("Summary of changes").text(), "There is 1 conflict.");
        QTest::qWait(50);
        window.click({0, 0});
        QCOMPARE(window.rows(), QStringList{"31.4"});
    }

    void aRemapErasesOnlyWhenTickedAndReachesOtherFolders()
    {
        Window window;
        window.open(mapFrom({"1238"}));
        const QString sibling = window.scratch().write("deep/n.tmx", {});
        valueOf(formats().writeFile(window.map(), sibling));
        QTest::qWait(200);
        const QImage old(casePath("t.png"));
        old.copy(16, 0, 48, 32).save(window.scratch().path("t.png"));
        QTRY_COMPARE(window.map().tilesets[0].sheetSize, QSize(48, 32));
        window.expectDialog([](QDialog& dialog) {
            const QPushButton* remap = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            const bool wasEnabled = remap->isEnabled();
            dialog.findChild<QCheckBox*>()->setChecked(true);
            dialog.done(!wasEnabled && remap->isEnabled() ? QDialog::Accepted : QDialog::Rejected);
        });
        window.trigger("Remap Tileset…");
        QTRY_COMPARE(window.rows(), QStringList{".126"});
        QCOMPARE(rowsOf(openMap(sibling)), QStringList{".126"});
        window.expectQuestion("Close");
        window.trigger("Remap Tileset…");
        QVERIFY(window.sawAllDialogs());
    }

    void rulesFollowTheBrushAndAScriptIsOneStep()
    {
        Window window;
        openWithRule(window, "....");
        window.trigger("AutoMap While Drawing");
        window.click({1, 0});
        QCOMPARE(window.rows(), QStringList{".12."});
        window.trigger("Script Console");
        QTest::keyClicks(QApplication::focusWidget(),
                         "for (const x of [0, 3]) map.currentLayer.set(x, 0, 5)\r");
        QCOMPARE(window.rows(), QStringList{"5125"});
        QCOMPARE(window.editor().document().history().index(), 2);
    }

    void whatRulesDoNotUnderstandIsListed()
    {
        Window window;
        openWithRule(window, "1.", {{"MatchInOder", "bool", "true"}});
        window.trigger("AutoMap");
        QCOMPARE(window.rows(), QStringList{"12"});
        VERIFY_CONTAINS(window.find<QAbstractItemView>("Problems").model()->index(0, 0).data().toString(),
                        "\"MatchInOder\" is not an automapping option");
    }

    void aMapThatServesAsASheetShowsAndFollowsItsFile()
    {
        Window window;
        const Scratch& scratch = window.scratch();
        scratch.copyIn(projectPath("tests/data/faults/maps/map-as-sheet"));
        const QImage sheet(scratch.path("sheet.png"));
        window.shell().openFile(scratch.path("map.tmx"));
        const auto shown = [&] {
            return window.canvas().grab().toImage().pixel(window.placeOf({0, 0}) + QPoint(3, 3));
        };
        QTRY_COMPARE(shown(), sheet.pixel(20, 4));
        scratch.write("blocks.tmx", contentsOf(scratch.path("blocks.tmx")).replace("1,1,3,3", "3, 3, 1, 1"));
        QTRY_COMPARE(shown(), sheet.pixel(4, 4));
    }

    void aTileGetsAShapeAndAnAnimation()
    {
        Window window;
        window.open(mapFrom({"1"}));
        window.trigger("Edit Tileset Under the Map");
        auto& sheet = window.find<QAbstractScrollArea, TilePalette>("Tiles to edit");
        auto& pages = window.find<QTabBar>("Tileset pages");
        QTest::qWait(50);
        QTest::mousePress(sheet.viewport(), Qt::LeftButton, {}, sheet.rectOf(1).center());
        QTest::mouseMove(sheet.viewport(), sheet.rectOf(2).center());
        QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {}, sheet.rectOf(2).center());
        pages.setCurrentIndex(2);
        for (QPushButton* button : window.shell().findChildren<QPushButton*>())
            if (button->text() == "Animate the Picked Tiles")
                button->click();
        pages.setCurrentIndex(1);
        QTest::qWait(50);
        QTest::mouseClick(&window.find<QWidget>("Collision shapes"), Qt::LeftButton);
        const Tile* tile = window.map().tilesets[0].tileset->tile(1);
        QCOMPARE(tile->animation, (QList<AnimationFrame>{{1, 150}, {2, 150}}));
        QCOMPARE(tile->collision->objects.size(), 1);
    }

    void aShortcutCanBeChanged()
    {
        Window window;
        window.open(mapFrom({"1"}));
        window.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Eraser");
            dialog.findChild<QKeySequenceEdit*>()->setKeySequence(Qt::Key_F9);
            dialog.accept();
        });
        window.trigger("Shortcuts…");
        Window::press("F9");
        window.click({0, 0});
        QCOMPARE(window.rows(), QStringList{"."});
        QCOMPARE(window.shell().settings().value("keys/eraser"), "F9");
    }
};

TILEWRIGHT_TEST(ProjectWindowTest)

} // namespace tw::test

#include "ProjectWindowTest.moc"
