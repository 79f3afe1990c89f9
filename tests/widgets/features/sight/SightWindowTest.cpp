#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"
#include "widgets/features/sight/SightState.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace tw::test {
namespace {

int brightnessAt(const Window& window, Cell cell)
{
    return window.canvas().grab().toImage().pixelColor(window.placeOf(cell) + QPoint(9, 9)).value();
}

void openInSight(Window& window, const Map& map)
{
    window.open(map);
    window.trigger("Sight Workspace");
}

} // namespace

class SightWindowTest : public QObject {
    Q_OBJECT

private slots:
    void fogFollowsTheBrushAndUndo()
    {
        Window window;
        openInSight(window, walledMap(QStringList(5, ".......")));
        const int clear = brightnessAt(window, {5, 2});
        window.trigger("Place Viewer");
        window.click({0, 2});
        window.trigger("Stamp");
        window.drag({3, 0}, {3, 4});
        QTRY_VERIFY(brightnessAt(window, {5, 2}) < clear * 0.7);
        QCOMPARE(brightnessAt(window, {1, 1}), clear);
        Window::press("Ctrl+Z");
        QTRY_COMPARE(brightnessAt(window, {5, 2}), clear);
    }

    void viewersAreDraggedAndWalkedButNotThroughWalls()
    {
        Window window;
        Map map = walledMap({"....1.", "......"});
        const ObjectId id = addMarker(map, "viewer", {0, 1});
        openInSight(window, map);
        QTRY_VERIFY(!window.find<QLabel>("Findings").text().contains("Analysing"));
        window.trigger("Place Light");
        window.drag({0, 1}, {2, 0});
        for (int i = 0; i < 3; ++i)
            Window::press("Right");
        QCOMPARE(window.editor().geometry().projection().cellAt(window.map().object(id)->position),
                 (Cell{3, 0}));
    }

    void aMapWithoutWallsOffersItsLayers()
    {
        Window window;
        openInSight(window, mapFrom({"..1.."}));
        auto& findings = window.find<QLabel>("Findings");
        QTRY_VERIFY(findings.text().contains("no walls"));
        auto& rules = window.find<QTreeView>("Rules");
        rules.parentWidget()->parentWidget()->raise();
        QTRY_VERIFY(rules.model()->rowCount() > 0);
        Window::clickRow(rules, rules.model()->index(0, 0));
        for (QToolButton* button : rules.parentWidget()->findChildren<QToolButton*>())
            if (button->text() == "Both")
                button->click();
        window.trigger("Probe");
        window.drag({0, 0}, {4, 0}, Qt::ControlModifier);
        QTRY_VERIFY(findings.text().contains("Out of sight. A bullet hits the west face of cell 2, 0"));
    }

    void aHexagonalMapHasFogAndLight()
    {
        Window window;
        openInSight(window, walledMap({"...", ".1.", "..."}, Orientation::Hexagonal));
        SightState& state = *window.shell().findChild<SightState*>();
        QTRY_VERIFY(state.visibility() && state.visibility()->litAreas().size() == 1);
        QVERIFY(state.visibility()->litAreas()[0]->region.area > 2 &&
                state.visibility()->sights()[0]->visible.at({1, 1}));
        QVERIFY(!window.canvas().grab().isNull());
    }
};

TILEWRIGHT_TEST(SightWindowTest)

} // namespace tw::test

#include "SightWindowTest.moc"
