#include "tests/widgets/Window.h"

#include <QLabel>
#include <QStatusBar>

namespace tw::test {

class LayerHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void othersAreHiddenLockedAndDimmed()
    {
        Window window;
        window.open(twoLayerMap({"11", "11"}, {".2", ".."}));
        window.canvas().setFocus();
        const auto colorAt = [&](Cell cell) {
            return window.canvas().grab().toImage().pixelColor(window.placeOf(cell) + QPoint(3, 3));
        };
        const QColor plain = colorAt({0, 1});
        const QColor dress = colorAt({1, 0});
        window.click({1, 0}, Qt::ControlModifier, Qt::RightButton);
        QCOMPARE(window.editor().currentLayer()->name, "Dress");
        Window::press("R");
        window.moveMouse({1, 1});
        Window::press("H");
        QCOMPARE(colorAt({1, 0}), dress);
        QVERIFY(colorAt({0, 1}).value() < plain.value() / 2);
        Window::press("Ctrl+Shift+L");
        Window::press("Ctrl+Shift+H");
        QVERIFY(window.map().layers[0].locked && !window.map().layers[0].visible &&
                window.map().effectOn(2).isEditable());
        Window::press("Ctrl+Shift+H");
        QVERIFY(window.map().layers[0].visible);
    }

    void theStampsPreviewLiesUnderTheLayersAbove()
    {
        Window window;
        window.open(twoLayerMap({"11"}, {".2"}));
        window.pickTiles(4, 4);
        const auto colorWithPointerAt = [&](Cell cell, int tile) {
            window.pickTiles(tile, tile);
            window.moveMouse(window.placeOf(cell));
            return window.canvas().grab().toImage().pixelColor(window.placeOf(cell));
        };
        QVERIFY(colorWithPointerAt({0, 0}, 4) != colorWithPointerAt({0, 0}, 5));
        QCOMPARE(colorWithPointerAt({1, 0}, 4), colorWithPointerAt({1, 0}, 5));
        QVERIFY(!window.editor().document().isModified());
    }

    void aSelectionBecomesALayerAndIsMergedBack()
    {
        Window window;
        window.open(mapFrom({"123", "456"}));
        window.canvas().setFocus();
        Window::press("Ctrl+Shift+J");
        const auto labels = window.shell().statusBar()->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->text().contains("Select tiles or objects"); }));
        Window::press("R");
        window.drag({1, 0}, {2, 0});
        window.click({1, 0}, {}, Qt::RightButton);
        Window::chooseFromMenu({"Layer via Cut"});
        QCOMPARE(rowsOf(window.map(), 1), (QStringList{"1..", "456"}));
        QCOMPARE(rowsOf(window.map(), 2), (QStringList{".23", "..."}));
        window.trigger("Offset Layers");
        window.drag({0, 0}, {1, 1}, Qt::ControlModifier);
        QCOMPARE(window.map().layer(2)->offset,
                 QPointF(window.map().tileSize.width(), window.map().tileSize.height()));
        QVERIFY(!window.shell().actions().withId("merge-down")->isEnabled());
        Window::press("Ctrl+Z");
        window.trigger("Merge Down");
        QCOMPARE(window.map().layers.size(), 1U);
        QCOMPARE(window.rows(), (QStringList{"123", "456"}));
        window.expectText("Floor");
        Window::press("F2");
        QCOMPARE(window.map().layers[0].name, "Floor");
    }

    void theBrushAndTheEraserHaveASizeAndAShape()
    {
        Window window;
        window.open(mapFrom(QStringList(5, ".....")));
        window.canvas().setFocus();
        for (int i = 0; i < 4; ++i)
            Window::press(".");
        window.trigger("Round Brush");
        window.click({2, 2});
        QCOMPARE(window.rows(), (QStringList{".111.", "11111", "11111", "11111", ".111."}));
        for (const char* key : {",", ",", "E"})
            Window::press(key);
        window.click({2, 2});
        QCOMPARE(window.rows(), (QStringList{".111.", "1...1", "1...1", "1...1", ".111."}));
        const QStringList ring = window.rows();
        for (const char* key : {"Ctrl+Z", "Ctrl+Z", ",", ",", "B"})
            Window::press(key);
        window.drag({2, 2}, {4, 2}, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.rows(), ring);
    }
};

TILEWRIGHT_TEST(LayerHabitsTest)

} // namespace tw::test

#include "LayerHabitsTest.moc"
