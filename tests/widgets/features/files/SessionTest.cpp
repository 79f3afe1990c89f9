#include "widgets/shell/Session.h"

#include "core/project/World.h"
#include "core/vfs/Paths.h"
#include "tests/support/Games.h"
#include "tests/widgets/Window.h"

#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeView>

namespace tw::test {

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void tabsViewsAndSwitchesComeBackAndGoneFilesAreNamed()
    {
        Window first;
        Map map = twoLayerMap(QStringList(40, QString(40, u'1')), {"2"});
        const ObjectId id = addThing(map, "a", {1, 1, 1, 1});
        for (const char* name : {"gone.tmx", "b.tmx", "c.tmx"})
            first.open(map, name);
        first.canvas().setFocus();
        Window::press("Alt+Left");
        first.editor().selectLayers(3);
        first.editor().selectObjects({id});
        first.canvas().setZoom(3);
        first.canvas().centreOn({200, 300});
        first.trigger("Snap Objects to Grid");
        QVERIFY(first.shell().close());
        QVERIFY(QFile::remove(first.scratch().path("gone.tmx")));

        Window next;
        next.shell().settings().setValue("sessions/last", first.shell().settings().value("sessions/last"));
        QVERIFY(restoreSession(next.shell()));
        QCOMPARE(next.shell().canvases().size(), 2);
        QCOMPARE(next.editor().document().title(), "b.tmx");
        QCOMPARE(next.editor().selectedObjects(), QList{id});
        QTRY_COMPARE(next.canvas().zoom(), 3.0);
        QVERIFY(QLineF(next.canvas().visibleArea().center(), {200, 300}).length() < 1);
        QVERIFY(next.shell().brush().options().snapsToGrid);
        VERIFY_CONTAINS(next.find<QTreeView>("Problems").model()->index(0, 0).data().toString(),
                        "gone.tmx: was open last time");
    }

    void eachProjectKeepsItsOwnTabs()
    {
        Window window;
        for (const QString game : {"one", "two"}) {
            window.scratch().write(game + "/p.tiled-project", R"({"folders": ["."]})");
            window.open(mapFrom({"1"}), game + "/" + game + ".tmx");
        }
        saveSession(window.shell());
        window.canvas().setFocus();
        Window::press("Ctrl+Shift+W");
        QVERIFY(window.shell().canvases().isEmpty());
        window.shell().openFile(window.scratch().path("one/p.tiled-project"));
        QCOMPARE(window.shell().canvases().size(), 1);
        QCOMPARE(window.editor().document().title(), "one.tmx");
        QVERIFY(window.shell().recentFiles().contains(window.scratch().path("one/p.tiled-project")));
    }

    void aNewProjectLeavesTheOtherGameBehind()
    {
        Window window;
        window.open(mapFrom({"1"}));
        window.expectFileDialog(folderOf(window.scratch().write("new/readme.txt", {})) + "/p.tiled-project");
        window.trigger("New Project…");
        QVERIFY(window.shell().canvases().isEmpty());
        QCOMPARE(window.shell().project().path, window.scratch().path("new/p.tiled-project"));
    }

    void tiledsKeysForTabsAndPlacesWork()
    {
        Window window;
        window.open(mapFrom({"11"}), "a.tmx");
        window.open(mapFrom({"222"}), "b.tmx");
        QTabBar& bar = *window.shell().tabs().tabBar();
        Window::openMenuAt(bar, bar.tabRect(0).center());
        Window::chooseFromMenu({"Close Other Tabs"});
        QCOMPARE(window.editor().document().title(), "a.tmx");
        Window::press("Ctrl+Shift+T");
        QCOMPARE(window.editor().document().title(), "b.tmx");
        window.pickTiles(0, 0);
        window.click({1, 0});
        Window::press("Alt+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "1,0");
        Window::press("Tab");
        QVERIFY(!window.find<QTreeView>("Layers").isVisible());
        Window::press("Tab");
        QVERIFY(window.find<QTreeView>("Layers").isVisible());
        window.expectQuestion("Reload");
        Window::press("Ctrl+R");
        QCOMPARE(window.rows(), QStringList{"222"});
        window.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(2);
            dialog.accept();
        });
        Window::press("Ctrl+Shift+G");
        QCOMPARE(window.editor().selectedCells().bounds(), (CellRect{2, 0, 1, 1}));
        window.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(8);
            dialog.accept();
        });
        Window::press("Ctrl+,");
        window.trigger("Snap Objects to Fine Grid");
        QCOMPARE(window.shell().brush().options().gridDivisions, 8);
    }

    void problemsStayClosedAndMoveNothing()
    {
        Window window;
        window.open(mapFrom({"1"}));
        const QRect layers = window.find<QTreeView>("Layers").geometry();
        const QSize canvas = window.canvas().size();
        window.shell().openFile(window.scratch().write("bad.tmx", "<map"));
        auto& list = window.find<QTreeView>("Problems");
        QVERIFY(!list.isVisible());
        window.trigger("Problems Dock");
        QTest::qWait(1);
        QVERIFY(list.isVisible() && list.height() >= list.sizeHintForRow(0) &&
                list.height() < 2 * list.sizeHintForRow(0));
        QCOMPARE(window.find<QTreeView>("Layers").geometry(), layers);
        QCOMPARE(window.canvas().size(), canvas);
        Window::openMenuAt(*list.viewport(), {20, 5});
        Window::chooseFromMenu({"Copy"});
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "bad.tmx");
    }

    void theProjectDockMakesRenamesAndMovesFilesWithTheirReferences()
    {
        Window window;
        const Scratch& scratch = window.scratch();
        Map map = mapFrom({"12"});
        map.properties = {{"next", "file", scratch.path("game/b.tmx")}};
        scratch.write("game/w.world",
                      R"({"maps": [{"fileName": "b.tmx", "x": 0, "y": 0, "width": 8, "height": 8}]})");
        window.write(map, "game/a.tmx");
        window.write(mapFrom({"34"}), "game/b.tmx");
        window.shell().setProject(
            valueOf(Project::open(scratch.write("game/p.tiled-project", R"({"folders": ["."]})"))));
        window.shell().openFile(scratch.path("game/b.tmx"));
        window.trigger("Project Dock");
        auto& tree = window.find<QTreeView>("Project");
        const auto choose = [&](const QString& row, const QString& entry, const QString& typed) {
            QTest::qWait(50);
            window.expectText(typed);
            Window::openMenuAt(*tree.viewport(), tree.visualRect(Window::rowOf(tree, row)).center());
            Window::chooseFromMenu({entry});
        };
        choose("b.tmx", "Rename…", "c");
        QCOMPARE(window.editor().document().title(), "c.tmx");
        choose("a.tmx", "New Folder…", "caves");
        QTest::qWait(50);
        QVERIFY(!Window::rowOf(tree, "c.tmx").data(Qt::DecorationRole).isNull());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch.path("game/c.tmx"))});
        const QPoint folder = tree.visualRect(Window::rowOf(tree, "caves")).center();
        QDragEnterEvent enter(folder, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(folder, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(tree.viewport(), event);
        const QString moved = scratch.path("game/caves/c.tmx");
        QTRY_COMPARE(window.editor().document().path(), moved);
        QVERIFY(window.editor().document().linkProblems().isEmpty());
        QCOMPARE(openMap(scratch.path("game/a.tmx")).properties[0].value, moved);
        QCOMPARE(valueOf(World::open(scratch.path("game/w.world"))).members[0].path, moved);
        window.trigger("Undo Change to Files");
        QCOMPARE(openMap(scratch.path("game/a.tmx")).properties[0].value, scratch.path("game/c.tmx"));
        QVERIFY(!QFile::exists(moved) && window.editor().document().linkProblems().isEmpty());
    }
};

TILEWRIGHT_TEST(SessionTest)

} // namespace tw::test

#include "SessionTest.moc"
