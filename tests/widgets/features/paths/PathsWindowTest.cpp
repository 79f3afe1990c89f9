#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace tw::test {

class PathsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSealedExitIsListedShownAndMended()
    {
        Window window;
        Map map = walledMap({".....", "..1.."});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {4, 0});
        window.open(map);
        window.trigger("Paths Workspace");
        auto& route = window.find<QLabel>("Route");
        auto& problems = window.find<QTreeView>("Problems");
        QTRY_VERIFY(route.text().contains("Length 4.00"));
        window.click({2, 0});
        QTRY_VERIFY(route.text().contains("No path"));
        QTRY_COMPARE(problems.model()->rowCount(), 1);
        QVERIFY(!problems.isVisible());
        window.shell().findChild<QToolButton*>("verdict")->click();
        Window::clickRow(problems, problems.model()->index(0, 0));
        QVERIFY(window.editor().selectedCells().contains({4, 0}));
        Window::press("Ctrl+Z");
        QTRY_COMPARE(problems.model()->rowCount(), 0);
    }

    void markersArePlacedAndDraggedUnderTheClassesThatTheMapNames()
    {
        Window window;
        Map map = walledMap({".....", "....1"});
        map.properties = {{"start_class", "string", "Spawn, hero"}};
        window.open(map);
        window.trigger("Place Start");
        window.click({0, 0});
        QCOMPARE(window.editor().map().object(1)->className, "Spawn");
        const QPointF placed = window.editor().map().object(1)->position;
        window.drag({0, 0}, {3, 0});
        QVERIFY(!window.editor().map().object(2));
        QCOMPARE(window.editor().map().object(1)->position, placed + QPointF(3 * map.tileSize.width(), 0));
    }

    void thePathFollowsADraggedGoal()
    {
        Window window;
        window.open(walledMap({".....", "....1"}));
        window.trigger("Route");
        auto& route = window.find<QLabel>("Route");
        window.click({0, 0});
        window.click({4, 0}, {}, Qt::RightButton);
        QTRY_VERIFY(route.text().contains("Length 4.00"));
        window.drag({4, 0}, {1, 1});
        QTRY_VERIFY(route.text().contains("Length 1.41"));
        QVERIFY(!window.editor().document().isModified());
    }
};

TILEWRIGHT_TEST(PathsWindowTest)

} // namespace tw::test

#include "PathsWindowTest.moc"
