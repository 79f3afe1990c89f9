#include "tests/widgets/Window.h"
#include "widgets/features/worlds/WorldCanvas.h"

#include <QAbstractButton>

namespace tw::test {
namespace {

constexpr auto twoMaps =
    "{ \"type\": \"world\", \"maps\": [\r\n"
    "\t{\"fileName\": \"map.tmx\", \"y\": 0, \"x\": 0},\r\n"
    "\t{\"fileName\": \"east.tmx\", \"y\": 0, \"x\": 160, \"width\": 32, \"height\": 16.0}\r\n]}";

/// Both maps are 32 by 16 pixels.
WorldCanvas& openWorld(Window& window)
{
    window.write(mapFrom({"12"}), "map.tmx");
    window.write(mapFrom({"34"}), "east.tmx");
    window.shell().openFile(window.scratch().write("a.world", twoMaps));
    auto& canvas = dynamic_cast<WorldCanvas&>(*window.shell().currentTab());
    if (!QTest::qWaitFor([&] { return canvas.wholeArea() == QRect(0, 0, 192, 16); }))
        qFatal("The maps of the world were not measured");
    return canvas;
}

void dragInWorld(WorldCanvas& canvas, QPoint from, QPoint to)
{
    const QTransform view = canvas.view();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, view.map(from));
    QTest::mouseMove(&canvas, view.map(to));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, view.map(to));
}

} // namespace

class WorldsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickGoesToTheNeighbourInTheWorld()
    {
        Window window;
        window.scratch().write("a.world", "{\"maps\": [{\"fileName\": \"map.tmx\"}, {\"fileName\": "
                                          "\"east.tmx\", \"x\": 32, \"width\": 32, \"height\": 16}]}");
        window.write(mapFrom({"34"}), "east.tmx");
        window.open(mapFrom({"12"}));
        window.canvas().setZoom(2);
        window.click({2, 0});
        QTRY_COMPARE(window.rows(), QStringList{"34"});
    }

    void aDraggedMapSnapsAndOnlyItsNumberIsSaved()
    {
        Window window;
        WorldCanvas& canvas = openWorld(window);
        dragInWorld(canvas, {170, 8}, {44, 9});
        Window::press("Ctrl+S");
        QCOMPARE(contentsOf(canvas.world().path), QByteArray(twoMaps).replace("160", "32"));
        Window::press("Ctrl+Z");
        Window::press("Ctrl+S");
        QCOMPARE(contentsOf(canvas.world().path), twoMaps);
    }

    void aMapSeesWhereItsNeighbourWasMovedBeforeThatIsSaved()
    {
        Window window;
        dragInWorld(openWorld(window), {170, 8}, {42, 8});
        window.shell().openFile(window.scratch().path("map.tmx"));
        window.canvas().setZoom(2);
        window.click({2, 0});
        QTRY_COMPARE(window.rows(), QStringList{"34"});
    }

    void noButtonOfADockCountsOnAMapWhileAWorldIsInFront()
    {
        Window window;
        const WorldCanvas& canvas = openWorld(window);
        for (Workspace* workspace : window.shell().workspaces()) {
            window.shell().showWorkspace(*workspace);
            if (!window.shell().currentTab())
                continue;
            QVERIFY(!window.shell().isShowing(*workspace));
            for (QDockWidget* dock : window.shell().workspaceInView().docks()) {
                dock->show();
                QVERIFY(!dock->grab().isNull());
                if (dock->objectName() != "project")
                    for (QAbstractButton* button : dock->widget()->findChildren<QAbstractButton*>())
                        button->click();
            }
            QCOMPARE(window.shell().currentTab(), &canvas);
        }
    }

    void mapsAreMadeBesideOthersRemovedAndAdded()
    {
        Window window;
        WorldCanvas& canvas = openWorld(window);
        const QString east = window.scratch().path("east.tmx");
        const QString south = window.scratch().path("south.tmx");
        canvas.select(east);
        window.expectFileDialog(south);
        window.trigger("New Map Below…");
        QCOMPARE(rowsOf(openMap(south)), QStringList{".."});
        QCOMPARE(openMap(south).tilesets.size(), 1);
        canvas.select(east);
        window.trigger("Remove Map from World");
        window.expectFileDialog(east);
        window.trigger("Add Maps to World…");
        window.trigger("Save All");
        const World saved = valueOf(World::open(canvas.world().path));
        QCOMPARE(saved.members.size(), 3);
        QCOMPARE(saved.member(south)->area, QRect(160, 16, 32, 16));
        QCOMPARE(saved.member(east)->area, QRect(192, 0, 32, 16));
    }
};

TILEWRIGHT_TEST(WorldsTest)

} // namespace tw::test

#include "WorldsTest.moc"
