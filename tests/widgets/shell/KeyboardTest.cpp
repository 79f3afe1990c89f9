#include "tests/widgets/Window.h"

#include <QApplication>
#include <QDockWidget>
#include <QTreeView>

namespace tw::test {
namespace {

QString dockInFocus()
{
    for (const QWidget* holder = QApplication::focusWidget(); holder; holder = holder->parentWidget())
        if (holder->inherits("QDockWidget"))
            return holder->objectName();
    return "centre";
}

void pressAll(const QString& keys)
{
    for (const QString& key : keys.split(u' '))
        Window::press(key);
}

void goToDock(const QString& id)
{
    for (int i = 0; i < 20 && dockInFocus() != id; ++i)
        Window::press("F7");
    QCOMPARE(dockInFocus(), id);
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsPaintedWithoutAMouse()
    {
        Window window;
        window.open(mapFrom({".....", ".....", "....."}));
        goToDock("tilesets");
        pressAll("Right K Space Left Up");
        QCOMPARE(window.rows(), (QStringList{".....", "..2..", "....."}));

        QTest::keyPress(&window.canvas(), Qt::Key_Space);
        pressAll("Right Right");
        QTest::keyRelease(&window.canvas(), Qt::Key_Space);
        QCOMPARE(window.rows(), (QStringList{".222.", "..2..", "....."}));
        pressAll("Ctrl+Z Down Down F Space");
        QCOMPARE(window.rows(), (QStringList{"22222", "22222", "22222"}));

        window.click({0, 0});
        QVERIFY(!window.canvas().hasKeyPointer());
    }

    void shiftAndArrowsPickABlock()
    {
        Window window;
        window.open(mapFrom({"...", "...", "..."}));
        goToDock("tilesets");
        pressAll("Shift+Right");
        QCOMPARE(rowsOf(window.shell().brush().stamp().piece()), QStringList{"12"});
    }

    void f7VisitsEveryDockThatHasAControl()
    {
        Window window;
        window.open(mapFrom({".."}));
        for (Workspace* workspace : window.shell().workspaces()) {
            window.shell().showWorkspace(*workspace);
            QCoreApplication::processEvents();
            QSet<QString> missed;
            for (const QDockWidget* dock : workspace->findChildren<QDockWidget*>())
                if (dock->isVisible() && workspace->rect().intersects(dock->geometry()))
                    missed.insert(dock->objectName());
            // These only show something.
            missed -= {"minimap", "companion", "track", "preview"};
            for (int i = 0; i < 12; ++i) {
                Window::press("F7");
                QCoreApplication::processEvents();
                missed.remove(dockInFocus());
                QVERIFY(QApplication::focusWidget()->mapTo(&window.shell(), QPoint()).x() >= 0);
            }
            QCOMPARE(missed.values().join(u' '), "");
        }
    }

    void aDockBehindAnotherIsEnteredFromTheMenu()
    {
        Window window;
        window.open(mapFrom({".."}));
        window.trigger("History Dock");
        QCOMPARE(dockInFocus(), "history");
        window.trigger("History Dock");
        QVERIFY(!window.find<QTreeView>("History").isVisible());
    }

    void savingInAScriptSavesTheScript()
    {
        Window window;
        window.open(mapFrom({".."}));
        window.shell().openFile(window.scratch().write("mine.js", ""));
        goToDock("scripts");
        pressAll("7 Ctrl+S");
        QCOMPARE(contentsOf(window.scratch().path("mine.js")), "7");
    }

    void theSpritesWorkspaceStartsInItsGallery()
    {
        Window window;
        pressAll("Alt+5");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Gallery");
        QVERIFY(window.shell().actions().withId("pin")->isEnabled());
    }

    void enterSwitchesAPropertyAndTabReachesTheButtons()
    {
        Window window;
        window.open(mapFrom({".."}));
        window.editor().selectLayers(window.map().layers.front().id);
        goToDock("properties");
        auto& tree = window.find<QTreeView>("Properties");
        tree.setCurrentIndex(Window::rowOf(tree, "Locked"));
        Window::press("Return");
        QVERIFY(window.map().layers.front().locked);
        Window::press("Tab");
        QVERIFY(QApplication::focusWidget()->property("text").toString().startsWith("Add Property"));
    }
};

TILEWRIGHT_TEST(KeyboardTest)

} // namespace tw::test

#include "KeyboardTest.moc"
