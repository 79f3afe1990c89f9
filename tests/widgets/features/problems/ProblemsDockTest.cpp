#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace tw::test {

class ProblemsDockTest : public QObject {
    Q_OBJECT

private slots:
    void onlyALevelThatWasFollowedHasNoProblems()
    {
        Window window;
        const QToolButton& verdict = *window.shell().findChild<QToolButton*>("verdict");
        window.open(walledMap({"...1"}));
        QTRY_COMPARE(verdict.text(), "Reach not checked");
        VERIFY_CONTAINS(window.find<QLabel>("Verdict").text(), "the map has no start and no exit");
        MapDocument& document = window.editor().document();
        document.change("", [](Map& map) { addMarker(map, "start", {0, 0}); });
        QTRY_COMPARE(verdict.text(), "1 problem");
        document.change("", [](Map& map) { addMarker(map, "exit", {2, 0}); });
        QTRY_COMPARE(verdict.text(), "No problems");
        document.change("", [](Map& map) { map.layers[0].tiles.set({3, 0}, noTile); });
        QTRY_COMPARE(verdict.text(), "No walls found");
    }

    void aClassThatBecomesSolidSealsTheExit()
    {
        Window window;
        const QByteArray project =
            R"({"propertyTypes": [{"name": "Rock", "type": "class", "members": [{"name": "solid", "type": "bool", "value": false}]}]})";
        window.scratch().write("game.tiled-project", project);
        Map map = walledMap({"...1"});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {2, 0});
        MapObject& rock = *map.object(addMarker(map, "Rock", {1, 0}));
        rock.shape = Shape::Rectangle;
        rock.position = QPointF(map.tileSize.width(), 0);
        rock.size = map.tileSize;
        window.open(map);
        const QToolButton& verdict = *window.shell().findChild<QToolButton*>("verdict");
        QTRY_COMPARE(verdict.text(), "No problems");
        window.scratch().write("game.tiled-project", QByteArray(project).replace("false", "true"));
        QTRY_COMPARE(verdict.text(), "1 problem");
    }

    void aRepeatedIdIsShownAsItIsAndRepaired()
    {
        Window window;
        Map map = mapFrom({".."});
        addMarker(map, "a", {0, 0});
        addMarker(map, "b", {1, 0});
        const QString path = window.write(map, "map.tmx");
        window.shell().openFile(window.scratch().write(
            "map.tmx", contentsOf(path).replace("<object id=\"2\"", "<object id=\"1\"")));
        window.editor().selectObjects({window.map().layers[1].objects[1].id});
        const QAbstractItemModel& properties = *window.find<QTreeView>("Properties").model();
        QCOMPARE(properties.index(0, 0).data(), "Object 1");

        const QAbstractItemModel& problems = *window.find<QTreeView>("Problems").model();
        QTRY_COMPARE(problems.rowCount(), 1);
        window.trigger("Repair Repeated Ids");
        QCOMPARE(properties.index(0, 0).data(), "Object 3");
        QTRY_COMPARE(problems.rowCount(), 0);
        window.trigger("Save");
        VERIFY_CONTAINS(contentsOf(path), "<object id=\"3\"");
    }
};

TILEWRIGHT_TEST(ProblemsDockTest)

} // namespace tw::test

#include "ProblemsDockTest.moc"
