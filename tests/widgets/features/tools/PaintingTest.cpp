#include "core/editing/edits/LayerEdits.h"
#include "tests/widgets/Window.h"

namespace tw::test {
namespace {

Map blank(Orientation orientation = Orientation::Orthogonal)
{
    return mapFrom({".....", ".....", "....."}, orientation);
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = std::make_unique<Window>(); }
    void cleanup() { m_window.reset(); }

    void aStrokeHasNoGapsAndIsOneStep()
    {
        m_window->open(blank());
        m_window->pickTiles(2, 2);
        m_window->drag({0, 1}, {4, 1});
        QCOMPARE(m_window->rows(), QStringList({".....", "33333", "....."}));
        Window::press("Ctrl+Z");
        QCOMPARE(m_window->rows(), rowsOf(blank()));
        Window::press("Ctrl+Y");
        QCOMPARE(m_window->rows()[1], "33333");
    }

    void aClickPaintsTheCellThatIsShownThere()
    {
        for (const Orientation orientation :
             {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal,
              Orientation::Oblique}) {
            m_window->open(blank(orientation), compose("%1.tmx", static_cast<int>(orientation)));
            const QRgb before = m_window->canvas().grab().toImage().pixel(m_window->placeOf({3, 1}));
            m_window->click({3, 1});
            m_window->moveMouse({0, 0});
            QCOMPARE(m_window->rows(), QStringList({".....", "...1.", "....."}));
            const QRgb after = m_window->canvas().grab().toImage().pixel(m_window->placeOf({3, 1}));
            QVERIFY(after != before);
            QCOMPARE(after, QImage(casePath("t.png")).pixel(8, 8));
        }
    }

    void theStampIsPreviewedButNotPainted()
    {
        m_window->open(blank());
        const QRgb before = m_window->canvas().grab().toImage().pixel(m_window->placeOf({1, 1}));
        m_window->moveMouse(m_window->placeOf({1, 1}));
        QVERIFY(m_window->canvas().grab().toImage().pixel(m_window->placeOf({1, 1})) != before);
        QVERIFY(!m_window->editor().document().isModified());
    }

    void escapeCancelsAStroke()
    {
        m_window->open(blank());
        QTest::mousePress(&m_window->canvas(), Qt::LeftButton, {}, m_window->placeOf({0, 0}));
        QCOMPARE(m_window->rows()[0], "1....");
        Window::press("Esc");
        QTest::mouseRelease(&m_window->canvas(), Qt::LeftButton, {}, m_window->placeOf({3, 0}));
        QCOMPARE(m_window->rows(), rowsOf(blank()));
        QVERIFY(!m_window->editor().document().history().canUndo());
    }

    void shiftDrawsLines()
    {
        m_window->open(blank());
        m_window->click({0, 0}, Qt::ShiftModifier);
        m_window->click({2, 2}, Qt::ShiftModifier);
        QCOMPARE(m_window->rows(), QStringList({"1....", ".1...", "..1.."}));
    }

    void fillsShapesAndErases()
    {
        m_window->open(mapFrom({"..8..", "..8..", "888.."}));
        Window::press("F");
        m_window->click({0, 0});
        Window::press("P");
        m_window->pickTiles(1, 1);
        m_window->drag({4, 2}, {3, 1});
        QCOMPARE(m_window->rows(), QStringList({"118..", "11822", "88822"}));
        Window::press("E");
        m_window->drag({0, 0}, {0, 2});
        m_window->drag({2, 1}, {3, 2}, {}, Qt::RightButton);
        QCOMPARE(m_window->rows(), QStringList({".18..", ".1..2", ".8..2"}));
    }

    void selectionsCombineAndConfinePainting()
    {
        m_window->open(mapFrom({"22.2.", ".2...", "....2"}));
        const auto selected = [&] {
            return rowsOf(m_window->editor().selectedCells(), m_window->map().size);
        };
        Window::press("W");
        m_window->click({0, 0});
        QCOMPARE(selected(), QStringList({"##...", ".#...", "....."}));
        Window::press("S");
        m_window->click({0, 0});
        Window::press("R");
        m_window->drag({0, 0}, {1, 0}, Qt::ControlModifier);
        m_window->drag({0, 2}, {1, 2}, Qt::ShiftModifier);
        QCOMPARE(selected(), QStringList({"...#.", ".#...", "##..#"}));
        Window::press("B");
        m_window->drag({0, 2}, {4, 2});
        QCOMPARE(m_window->rows()[2], "11..1");
        Window::press("Del");
        QCOMPARE(m_window->rows(), QStringList({"22...", ".....", "....."}));
    }

    void draggingASelectionMovesItsTiles()
    {
        m_window->open(mapFrom({"12...", "3....", "....."}));
        Window::press("R");
        m_window->drag({0, 0}, {1, 1});
        m_window->drag({0, 0}, {3, 1});
        QCOMPARE(m_window->rows(), QStringList({".....", "...12", "...3."}));
        QCOMPARE(m_window->editor().selectedCells().bounds(), CellRect({3, 1, 2, 2}));
    }

    void stampsFlipTurnAndAreStored()
    {
        m_window->open(blank());
        m_window->pickTiles(0, 1);
        Window::press("Ctrl+3");
        Window::press("X");
        m_window->click({1, 0});
        QCOMPARE(m_window->map().layers[0].tiles.at({0, 0}), 2 | flipHorizontal);
        Window::press("3");
        Window::press("Z");
        m_window->click({4, 1});
        Window::press("Y");
        m_window->click({3, 2});
        QCOMPARE(m_window->rows(), QStringList({"21..1", "...22", "...1."}));
    }

    void randomModeUsesEveryPickedTile()
    {
        m_window->open(mapFrom(QStringList(12, QString(12, u'.'))));
        m_window->pickTiles(0, 1);
        Window::press("D");
        Window::press("F");
        m_window->click({0, 0});
        const QString cells = m_window->rows().join("");
        QCOMPARE(cells.count(u'1') + cells.count(u'2'), 144);
        QVERIFY(cells.contains("11") && cells.contains("22"));
    }

    void aRightDragCapturesAcrossLayers()
    {
        Map map = mapFrom({"12...", ".....", "....."});
        map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0)))->tiles.set({1, 0}, 5);
        m_window->open(map);
        m_window->drag({0, 0}, {1, 0}, {}, Qt::RightButton);
        m_window->click({1, 1});
        m_window->drag({0, 0}, {1, 0}, Qt::ShiftModifier, Qt::RightButton);
        m_window->click({4, 2});
        QCOMPARE(m_window->rows(), QStringList({"12...", "12...", "...12"}));
        QCOMPARE(rowsOf(m_window->map(), 2), QStringList({".5...", ".....", "....5"}));
    }

    void cutAndPasteBringTheTilesetIntoAnotherMap()
    {
        m_window->open(mapFrom({".23"}));
        Window::press("R");
        m_window->drag({1, 0}, {2, 0});
        Window::press("Ctrl+X");
        QCOMPARE(m_window->rows(), QStringList{"..."});
        Window::press("Ctrl+Shift+V");
        QCOMPARE(m_window->rows(), QStringList{".23"});
        m_window->shell().openFile(m_window->scratch().path("10-oversized-tile.tmx"));
        Window::press("Ctrl+V");
        m_window->click({1, 1});
        QCOMPARE(m_window->rows(), QStringList({".1", "34"}));
        QCOMPARE(m_window->map().tilesets.last().path, m_window->scratch().path("t.tsx"));
    }

    void aLockedLayerSaysSo()
    {
        m_window->shell().openFile(m_window->scratch().path("07-layer-fields.tmx"));
        QString reason;
        connect(&m_window->canvas(), &MapCanvas::refused, this, [&](const QString& text) { reason = text; });
        m_window->click({1, 1});
        QCOMPARE(reason, "The layer \"a\" is locked.");
        QVERIFY(!m_window->editor().document().isModified());
    }

    void zoomsAtTheCursorAndPans()
    {
        m_window->open(blank());
        const QPoint place = m_window->placeOf({1, 1});
        const auto turnWheel = [&](QPoint pixels, Qt::ScrollPhase phase) {
            QWheelEvent wheel(place, place, pixels, {0, 120}, {}, {}, phase, false);
            QApplication::sendEvent(&m_window->canvas(), &wheel);
        };
        turnWheel({}, Qt::NoScrollPhase);
        QCOMPARE(m_window->canvas().zoom(), 6);
        QCOMPARE(m_window->placeOf({1, 1}), place);
        turnWheel({7, 11}, Qt::ScrollUpdate);
        QCOMPARE(m_window->placeOf({1, 1}), place + QPoint(7, 11));

        QPoint target = m_window->placeOf({2, 2});
        m_window->drag({1, 1}, {2, 2}, {}, Qt::MiddleButton);
        QCOMPARE(m_window->placeOf({1, 1}), target);
        target = m_window->placeOf({0, 1});
        QTest::keyPress(&m_window->canvas(), Qt::Key_Space);
        m_window->drag({1, 1}, {0, 1});
        QCOMPARE(m_window->placeOf({1, 1}), target);
        QVERIFY(!m_window->editor().document().isModified());
    }

private:
    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(PaintingTest)

} // namespace tw::test

#include "PaintingTest.moc"
