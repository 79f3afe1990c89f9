#include "core/editing/edits/CollisionShapes.h"
#include "tests/widgets/Window.h"
#include "widgets/canvas/TilePalette.h"

#include <QToolButton>

namespace tw::test {
namespace {

template <class Widget>
Widget& inView(Window& window, const QString& name)
{
    for (Widget* widget : window.shell().currentTab()->findChildren<Widget*>())
        if (widget->accessibleName() == name)
            return *widget;
    qFatal("The tab has nothing named %s", qPrintable(name));
}

void dragOverTiles(Window& window, int first, int last)
{
    auto& sheet = dynamic_cast<TilePalette&>(inView<QAbstractScrollArea>(window, "Tiles to edit"));
    QTest::qWait(20);
    sheet.setFocus();
    QTest::mousePress(sheet.viewport(), Qt::LeftButton, {}, sheet.rectOf(first).center());
    QTest::mouseMove(sheet.viewport(), sheet.rectOf(last).center());
    QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {}, sheet.rectOf(last).center());
    QTest::qWait(20);
}

Tile tileOfTab(Window& window, int id)
{
    const Tile* tile =
        dynamic_cast<MapDocument&>(*window.shell().currentDocument()).map().tilesets[0].tileset->tile(id);
    return tile ? *tile : Tile();
}

} // namespace

class TilesetTabTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWithoutTouchingTheMapAndEditsManyTiles()
    {
        Window window;
        window.open(mapFrom({"1"}));
        const MapDocument& map = window.editor().document();
        const QString path = window.scratch().path("t.tsx");
        window.shell().openFile(path);
        QVERIFY(!window.shell().editor() && !window.find<QWidget>("Layers").isVisible());
        window.typeProperty("Name", "ground");
        dragOverTiles(window, 1, 2);
        window.typeProperty("Class", "Water");
        QCOMPARE(map.map().tilesets[0].tileset->tile(2)->className, "Water");
        QVERIFY(!map.isModified());
        Window::press("Ctrl+S");
        VERIFY_CONTAINS(contentsOf(path), "name=\"ground\"");
        QCOMPARE(contentsOf(path).count("type=\"Water\""), 2);
        Window::press("Ctrl+Z");
        QCOMPARE(tileOfTab(window, 2).className, "");
        window.expectQuestion("Discard");
        Window::press("Ctrl+W");
        QCOMPARE(window.map().tilesets[0].tileset->tile(2)->className, "Water");
    }

    void aShapeGetsItsNumbersAndIsPastedOntoManyTiles()
    {
        Window window;
        window.shell().openFile(window.scratch().path("t.tsx"));
        dragOverTiles(window, 0, 0);
        inView<QTabBar>(window, "Tileset pages").setCurrentIndex(1);
        QTest::qWait(50);
        QTest::mouseClick(&inView<QWidget>(window, "Collision shapes"), Qt::LeftButton);
        window.typeProperty("Width", "5");
        QCOMPARE(shapesOf(tileOfTab(window, 0)).value(0).size.width(), 5);
        inView<QWidget>(window, "Collision shapes").setFocus();
        QTest::qWait(20);
        Window::press("Ctrl+C");
        dragOverTiles(window, 5, 7);
        Window::press("Ctrl+V");
        for (const int id : {5, 6, 7})
            QCOMPARE(shapesOf(tileOfTab(window, id)).value(0).size.width(), 5);
        Window::press("Ctrl+Z");
        QVERIFY(!tileOfTab(window, 6).collision && tileOfTab(window, 0).collision);
    }

    void aTerrainGetsANameAColourAndAProbability()
    {
        Window window;
        const QString path = window.scratch().path("t.tsx");
        window.shell().openFile(path);
        inView<QTabBar>(window, "Tileset pages").setCurrentIndex(3);
        for (QAction* action : window.shell().currentTab()->findChildren<QAction*>())
            if (action->text() == "Corner Set")
                action->trigger();
        window.typeProperty("Name", "Lava");
        window.typeProperty("Colour", "#ff8000");
        window.typeProperty("Probability", "0.25");
        auto& sheet = dynamic_cast<TilePalette&>(inView<QAbstractScrollArea>(window, "Tiles to edit"));
        QTest::mouseClick(sheet.viewport(), Qt::LeftButton, {}, sheet.rectOf(3).topLeft() + QPoint(2, 2));
        Window::press("Ctrl+S");
        VERIFY_CONTAINS(contentsOf(path),
                        "<wangcolor name=\"Lava\" color=\"#ff8000\" tile=\"-1\" probability=\"0.25\"/>");
        VERIFY_CONTAINS(contentsOf(path), "<wangtile tileid=\"3\" wangid=\"0,0,0,0,0,0,0,1\"/>");
    }

    void aCollectionIsMadeAndGoesIntoAMapOnlyWhenAsked()
    {
        Window window;
        window.open(mapFrom({"1"}));
        const MapDocument& map = window.editor().document();
        window.expectFileDialog(window.scratch().path("t.png"));
        window.expectFileDialog(window.scratch().path("props.tsx"));
        window.trigger("New Collection of Images…");
        VERIFY_CONTAINS(contentsOf(window.scratch().path("props.tsx")),
                        "<image source=\"t.png\" width=\"64\" height=\"32\"/>");
        QCOMPARE(map.map().tilesets.size(), 1);
        inView<QToolButton>(window, "Add to Map").click();
        QCOMPARE(window.map().tilesets.last().name(), "props");
    }

    void imagesGoWithTheLastTabThatUsesThem()
    {
        Window window;
        window.open(mapFrom({"1"}));
        const Picture sheet = window.map().tilesets[0].tileset->picture;
        const qint64 key = window.shell().pictures().image(sheet).cacheKey();
        window.shell().openFile(window.scratch().path("t.tsx"));
        Window::press("Ctrl+W");
        QCOMPARE(window.shell().pictures().image(sheet).cacheKey(), key);
        Window::press("Ctrl+W");
        QVERIFY(!window.shell().pictures().has(sheet));
    }
};

TILEWRIGHT_TEST(TilesetTabTest)

} // namespace tw::test

#include "TilesetTabTest.moc"
