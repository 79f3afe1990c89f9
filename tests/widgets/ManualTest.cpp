#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/pixels/Pen.h"
#include "tests/widgets/Window.h"
#include "widgets/features/sprites/Gallery.h"

#include <QPainter>

namespace tw::test {
namespace {

void openSample(Window& window, const QString& name)
{
    window.scratch().copyIn(projectPath("resources/samples"));
    for (Workspace* workspace : window.shell().workspaces())
        workspace->hide();
    window.shell().resize(1280, 760);
    window.shell().openFile(window.scratch().path(name));
    QCoreApplication::processEvents();
}

/// With the menu that is open. `scripts/pictures` names the folder.
void keepPicture(Window& window, const QString& name)
{
    const QString folder = qEnvironmentVariable("TILEWRIGHT_PICTURES");
    if (folder.isEmpty())
        return;
    // For the minimap and the check.
    QTest::qWait(600);
    QPixmap picture = window.shell().grab();
    if (QWidget* menu = QApplication::activePopupWidget())
        QPainter(&picture).drawPixmap(window.shell().mapFromGlobal(menu->pos()), menu->grab());
    QVERIFY(picture.toImage().convertToFormat(QImage::Format_RGB888).save(folder + u'/' + name));
}
} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void aHouseIsCopiedAndGetsADoor()
    {
        Window window;
        openSample(window, "island.tmx");
        window.click({28, 6}, Qt::ControlModifier, Qt::RightButton);
        const LayerId picked = window.editor().currentLayer()->id;
        QVERIFY(window.map().layer(picked)->tiles.at({28, 6}) != noTile);
        window.drag({5, 18}, {7, 20}, Qt::ShiftModifier, Qt::RightButton);
        QCOMPARE(window.shell().brush().stamp().size(), (CellSize{3, 3}));
        window.pickTiles(10, 32);
        window.moveMouse(window.placeOf({12, 19}));
        keepPicture(window, "paint.png");

        window.editor().selectLayers(layerNamed(window.map(), "Warps", LayerKind::Objects)->id);
        window.click({30, 8});
        Window::press("Ctrl+D");
        window.drag({30, 8}, {15, 6}, Qt::ControlModifier);
        QCOMPARE(window.editor().currentLayer()->objects.size(), 2);
        window.click({15, 6}, {}, Qt::RightButton);
        keepPicture(window, "objects.png");
        Window::chooseFromMenu({"Delete"});
        QCOMPARE(window.editor().currentLayer()->objects.size(), 1);
    }

    void onePondTeachesTheOthers()
    {
        Window window;
        openSample(window, "island.tmx");
        Map map = bareMapOn(window.map());
        map.size = {26, 9};
        map.tilesets = window.map().tilesets;
        for (const char* name : {"Ground", "Plan", "Water"})
            addLayer(map, LayerKind::Tiles, placeAbove(map, 0), name);
        map.layers[0].tiles.fill(CellRect::of(map.size), 1);
        for (const CellRect pond : {CellRect{2, 3, 3, 3}, {8, 1, 6, 4}, {17, 2, 7, 6}})
            map.layers[1].tiles.fill(pond, 41);
        for (int i = 0; i < 9; ++i)
            map.layers[2].tiles.set({2 + i % 3, 3 + i / 3}, 11 + i / 3 * 10 + i % 3);
        window.open(map, "ponds.tmx");
        window.editor().selectLayers(2);
        window.canvas().setFocus();
        Window::press("R");
        window.drag({1, 2}, {5, 6});
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.trigger("Rule from Selection…");
        QCOMPARE(window.map().layers[2].tiles.at({23, 7}), 33U);
        Window::clickRow(window.find<QAbstractItemView>("Rules by Example"),
                         Window::rowOf(window.find<QAbstractItemView>("Rules by Example"), "Rule 9"));
        keepPicture(window, "rules.png");
    }

    void aFlowerIsPaintedOnEveryCopyOfATile()
    {
        Window window;
        openSample(window, "island.tmx");
        Map map = bareMapOn(window.map());
        map.size = {7, 5};
        map.tilesets = window.map().tilesets;
        addLayer(map, LayerKind::Tiles, placeAbove(map, 0), "Ground");
        map.layers[0].tiles.fill(CellRect::of(map.size), 1);
        for (int i = 0; i < 9; ++i)
            map.layers[0].tiles.set({3 + i % 3, 1 + i / 3}, 11 + i / 3 * 10 + i % 3);
        window.open(map, "meadow.tmx");
        window.trigger("Pixels Workspace");
        window.canvas().setZoom(8);
        const auto dot = [&](QPoint pixel, QRgb color) {
            window.shell().pen().take(color);
            QTest::mouseClick(&window.canvas(), Qt::LeftButton, {}, window.placeOfPixel(pixel));
        };
        constexpr QRgb yellow = 0xFFFFD23F;
        const QPoint middle(26, 37);
        for (const QPoint way : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}})
            dot(middle + way, 0xFFFFFFFF);
        dot(middle, yellow);
        QCOMPARE(window.canvas().grab().toImage().pixel(window.placeOfPixel(middle - QPoint(0, 16))), yellow);
        keepPicture(window, "pixels.png");
    }

    void heroesMonstersAndDroidsArePinned()
    {
        Window window;
        openSample(window, "cliffs.tmx");
        window.trigger("Sprites Workspace");
        for (const char* style : {"Monsters", "Droids", "Loot", "Heroes"}) {
            window.choose("Style", style);
            for (int i = 0; i < 2; ++i) {
                window.find<QAbstractScrollArea, Gallery>("Gallery").select({i});
                window.trigger("Pin");
            }
        }
        keepPicture(window, "characters.png");
        const qsizetype before = window.map().tilesets.size();
        window.trigger("Use Sprites as Tileset");
        QCOMPARE(window.map().tilesets.size(), before + 1);
        QCOMPARE(
            std::ranges::count(window.map().tilesets.last().tileset->tiles, "idle",
                               [](const auto& entry) {
                                   return propertyValue(entry.second.properties, "pose").section(u'-', 0, 0);
                               }),
            6);
    }
};

TILEWRIGHT_TEST(ManualTest)

} // namespace tw::test

#include "ManualTest.moc"
