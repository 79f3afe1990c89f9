#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "tests/support/Games.h"
#include "tests/widgets/Window.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeView>

namespace tw::test {
namespace {

Map roomMap()
{
    return mapFrom(QStringList(6, "........"));
}

void openOnObjects(Window& window, const Map& map)
{
    window.open(map);
    window.editor().selectLayers(map.layers.back().id);
    window.canvas().setFocus();
}
} // namespace

class ObjectHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void oneUnderAnotherIsReachedDuplicatedAndMovedToALayer()
    {
        Window window;
        Map map = roomMap();
        const ObjectId lower = addThing(map, "a", {2, 2, 2, 2}, {}, "lower");
        const ObjectId upper = addThing(map, "b", {2, 2, 2, 2}, {}, "upper");
        const LayerId other = addLayer(map, LayerKind::Objects, {0, 0}, "Other");
        openOnObjects(window, map);
        window.click({2, 2});
        QCOMPARE(window.editor().selectedObjects(), QList{upper});
        window.click({2, 2}, Qt::AltModifier);
        QCOMPARE(window.editor().selectedObjects(), QList{lower});
        window.drag({2, 2}, {5, 2}, Qt::ControlModifier);
        QCOMPARE(homeCellOf(window.map(), *window.map().object(lower)), (Cell{5, 2}));
        Window::press("Ctrl+Z");
        window.click({2, 2}, {}, Qt::RightButton);
        Window::chooseFromMenu({"Select", "2  upper (b)"});
        Window::press("Ctrl+D");
        const ObjectId copy = window.editor().selectedObjects().first();
        QCOMPARE(window.map().object(copy)->name, "upper");
        QVERIFY(copy > upper);
        window.click({2, 2}, {}, Qt::RightButton);
        Window::chooseFromMenu({"Move Objects to Layer…"});
        Window::chooseFromList("Other");
        QCOMPARE(window.map().layerOfObject(copy)->id, other);
    }

    void aPasteIsCentredAndStaysOnTheGrid()
    {
        Window window;
        Map map = roomMap();
        addThing(map, "a", {0, 0, 3, 3});
        openOnObjects(window, map);
        window.click({1, 1});
        Window::press("Ctrl+C");
        window.moveMouse(window.placeOf({5, 4}) + QPoint(5, -4));
        Window::press("Ctrl+V");
        QCOMPARE(window.map().layers.back().objects.last().position,
                 QPointF(4 * map.tileSize.width(), 3 * map.tileSize.height()));
        window.trigger("Snap Objects to Fine Grid");
        Window::press("I");
        QTest::mouseClick(&window.canvas(), Qt::LeftButton, {},
                          window.canvas()
                              .pictureToWidget()
                              .map(QPointF(1.27 * map.tileSize.width(), 4.72 * map.tileSize.height()))
                              .toPoint());
        QCOMPARE(window.map().layers.back().objects.last().position,
                 QPointF(1.25 * map.tileSize.width(), 4.75 * map.tileSize.height()));
    }

    void aLayersObjectsAreInvertedShareTheirClassAndHeedItsLock()
    {
        Window window;
        Map map = roomMap();
        for (int x = 0; x < 6; x += 2)
            addThing(map, "wall", {x, 0, 1, 1}, {{"go", "string", "teleport some_far_away_house.tmx,7,6"}});
        openOnObjects(window, map);
        window.click({2, 0});
        auto& tree = window.find<QTreeView>("Properties");
        Window::clickRow(tree, Window::rowOf(tree, "go").siblingAtColumn(1));
        QTest::keyClicks(QApplication::focusWidget(), "x");
        Window::press("Return");
        QVERIFY(window.map().object(2)->properties[0].value.contains(u'x') &&
                !window.map().object(2)->properties[0].value.contains(u'\n'));
        QVERIFY(window.map().object(2)->properties != window.map().object(1)->properties);
        Window::press("Ctrl+I");
        QCOMPARE(window.editor().selectedObjects(), (QList{1, 3}));
        Window::press("R");
        window.drag({1, 3}, {3, 4});
        QCOMPARE(window.map().layers.back().objects.last().className, "wall");
        Window::press("Ctrl+L");
        QVERIFY(!window.shell().actions().withId("duplicate-objects")->isEnabled());
    }

    void aTileIsReplaced()
    {
        Window window;
        Map map = roomMap();
        const ObjectId id = addThing(map, "a", {1, 2, 1, 1});
        map.object(id)->gid = 1 | flipHorizontal;
        openOnObjects(window, map);
        window.click({1, 1});
        window.pickTiles(3, 3);
        window.click({1, 1}, {}, Qt::RightButton);
        Window::chooseFromMenu({"Replace Tile"});
        QCOMPARE(window.map().object(id)->gid, 4 | flipHorizontal);
    }

    void shapesAreJoinedAndSplit()
    {
        Window window;
        Map map = roomMap();
        addThing(map, "a", {1, 1, 2, 1});
        addThing(map, "b", {1, 2, 1, 2}, {{"only", "string", "mine"}});
        openOnObjects(window, map);
        Window::press("Ctrl+A");
        window.trigger("Join Shapes");
        const auto objects = [&] { return window.map().layers.back().objects; };
        QCOMPARE(objects().size(), 1);
        QCOMPARE(objects()[0].points.size(), 6);
        QCOMPARE(objects()[0].properties.size(), 1U);
        for (const char* text : {"Split Edge", "Remove Edge"}) {
            window.click({1, 3}, {}, Qt::RightButton);
            Window::chooseFromMenu({text});
        }
        QCOMPARE(objects()[0].shape, Shape::Polyline);
        const QPolygonF open = objects()[0].points;
        QCOMPARE(open.size(), 7);
        window.moveMouse(
            window.canvas().pictureToWidget().map(objects()[0].position + (open[2] + open[3]) / 2).toPoint());
        window.trigger("Remove Edge");
        QCOMPARE(objects().size(), 2);
        Window::press("Ctrl+A");
        window.trigger("Join Shapes");
        QCOMPARE(objects().size(), 1);
        QCOMPARE(objects()[0].points.size(), 7);
        window.trigger("Join Shapes");
        QCOMPARE(objects()[0].shape, Shape::Polygon);
        Window::press("L");
        for (const Cell cell : {Cell{4, 1}, {5, 1}, {6, 3}})
            window.click(cell);
        Window::press("Backspace");
        Window::press("Return");
        QCOMPARE(objects().last().points.size(), 2);
    }

    void severalPropertiesGoOntoSeveralObjects()
    {
        Window window;
        Map map = roomMap();
        addThing(
            map, "a", {0, 0, 1, 1},
            {{"one", "int", "1"}, {"speech", "string", QString("word ").repeated(40)}, {"two", "int", "2"}});
        const ObjectId second = addThing(map, "a", {2, 0, 1, 1}, {{"one", "int", "7"}});
        const ObjectId third =
            addThing(map, "a", {4, 0, 1, 1}, {{"one", "int", "8"}, {"target", "object", "0"}});
        openOnObjects(window, map);
        window.click({0, 0});
        auto& tree = window.find<QTreeView>("Properties");
        const auto heightOf = [&](const char* name) {
            return tree.visualRect(Window::rowOf(tree, name)).height();
        };
        QTRY_VERIFY(heightOf("speech") > 2 * heightOf("one"));
        QCOMPARE(tree.header()->sectionResizeMode(0), QHeaderView::Interactive);
        Window::clickRow(tree, Window::rowOf(tree, "one"));
        Window::clickRow(tree, Window::rowOf(tree, "two"), Qt::ControlModifier);
        tree.setFocus();
        Window::openMenuAt(*tree.viewport(), tree.visualRect(Window::rowOf(tree, "two")).center());
        Window::chooseFromMenu({"Cut"});
        QCOMPARE(window.map().object(1)->properties.size(), 1U);
        window.click({2, 0});
        window.click({4, 0}, Qt::ShiftModifier);
        const auto shown = [&](const char* name) {
            return Window::rowOf(tree, name).siblingAtColumn(1).data().toString();
        };
        QCOMPARE(QStringList({shown("one"), shown("X"), shown("Y"), shown("Class")}),
                 (QStringList{"(differs)", "(differs)", "0", "a"}));
        Window::press("Ctrl+V");
        QCOMPARE(window.map().object(second)->properties.size(), 2U);
        QCOMPARE(shown("two"), "2");
        QCOMPARE(shown("one"), "1");

        window.click({4, 0});
        const QModelIndex target = Window::rowOf(tree, "target").siblingAtColumn(1);
        Window::clickRow(tree, target);
        tree.indexWidget(target)->actions().first()->trigger();
        Window::chooseFromList("Click");
        window.click({2, 0});
        QCOMPARE(findProperty(window.map().object(third)->properties, "target")->value, toText(second));
        Window::clickRow(tree, Window::rowOf(tree, "target"));
        tree.setFocus();
        Window::press("Backspace");
        QVERIFY(!findProperty(window.map().object(third)->properties, "target"));
    }

    void vStaysInPaintAndNamesHaveASwitch()
    {
        Window window;
        Map map = roomMap();
        addThing(map, "a", {3, 3, 1, 1}, {}, "a name");
        openOnObjects(window, map);
        const auto picture = [&] { return window.canvas().grab().toImage(); };
        const QImage one = picture();
        window.editor().document().change("More", [](Map& own) {
            addThing(own, "a", {3, 3, 1, 1}, {}, "a name");
        });
        const QRect tags(0, 0, one.width(), window.placeOf({3, 2}).y() + 25);
        const QImage two = picture().copy(tags);
        QVERIFY(two != one.copy(tags));
        window.editor().document().change("More", [](Map& own) {
            for (int i = 0; i < 5; ++i)
                addThing(own, "a", {3, 3, 1, 1}, {}, "another");
        });
        QCOMPARE(picture().copy(tags), two);
        window.trigger("Show Object Names");
        QVERIFY(picture().copy(tags) != two);
        window.expectDialog([](QDialog& dialog) { dialog.reject(); });
        Window::press("V");
        QVERIFY(window.sawAllDialogs());
        QVERIFY(window.shell().isShowing(window.shell().paintWorkspace()));
    }
};

TILEWRIGHT_TEST(ObjectHabitsTest)

} // namespace tw::test

#include "ObjectHabitsTest.moc"
