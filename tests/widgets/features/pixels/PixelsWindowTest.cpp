#include "core/editing/pixels/ImageDocument.h"
#include "tests/widgets/Window.h"
#include "widgets/canvas/PixelCanvas.h"
#include "widgets/shell/Session.h"

namespace tw::test {
namespace {

constexpr QRgb ink = 0xFF12FE34;

bool showsInk(Window& window, QPoint pixel)
{
    return window.canvas().grab().toImage().pixel(window.placeOfPixel(pixel)) == ink;
}

/// A line across the seam between the first two cells, in the Pixels workspace.
void paintAcrossSeam(Window& window)
{
    const int seam = window.map().tileSize.width();
    window.trigger("Pixels Workspace");
    window.canvas().setZoom(6);
    window.shell().pen().take(ink);
    QTest::mousePress(&window.canvas(), Qt::LeftButton, {}, window.placeOfPixel({seam - 2, 3}));
    window.moveMouse(window.placeOfPixel({seam + 1, 3}));
    QTest::mouseRelease(&window.canvas(), Qt::LeftButton, {}, window.placeOfPixel({seam + 1, 3}));
    window.moveMouse({1, 1});
}

/// With its own copy of the sheet.
void openLevel(Window& window)
{
    window.scratch().write(
        "level.tmx",
        R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" name="own" tilewidth="16" tileheight="16"><image source="own.png" width="32" height="16"/></tileset><layer name="Ground" width="4" height="1"><data encoding="csv">1,2,2147483649,2</data></layer></map>)");
    QImage sheet(32, 16, QImage::Format_Indexed8);
    sheet.setColorTable({0xFF800000, 0xFF000080});
    sheet.fill(1);
    sheet.save(window.scratch().path("own.png"));
    window.shell().openFile(window.scratch().path("level.tmx"));
}

} // namespace

class PixelsWindowTest : public QObject {
    Q_OBJECT

private slots:

    void aStrokeAcrossASeamShowsInEveryCopyAndIsSavedWithTheMap()
    {
        Window window;
        openLevel(window);
        paintAcrossSeam(window);
        QVERIFY(showsInk(window, {33, 3}) && showsInk(window, {49, 3}) && !showsInk(window, {46, 3}));
        Window::press("Ctrl+Z");
        QVERIFY(!showsInk(window, {49, 3}));
        window.trigger("Redo");
        window.trigger("Paint Workspace");
        QVERIFY(showsInk(window, {49, 3}));
        Window::press("Ctrl+S");
        const QImage saved(window.scratch().path("own.png"));
        QCOMPARE(saved.colorTable(), (QList<QRgb>{0xFF800000, 0xFF000080, ink}));
        for (int x = 0; x < 32; ++x)
            QCOMPARE(saved.pixelIndex(x, 3), x >= 14 && x <= 17 ? 2 : 1);
        QTest::qWait(400);
        QVERIFY(showsInk(window, {49, 3}) && window.shell().store()->unsaved().isEmpty());
    }

    void aDotThatCouldNotBeSeenIsNotPainted()
    {
        Window window;
        openLevel(window);
        window.trigger("Pixels Workspace");
        window.shell().pen().take(ink);
        for (const double zoom : {1.0, 2.0}) {
            window.canvas().setZoom(zoom);
            window.click({0, 0});
            QVERIFY(window.find<PixelCanvas>("Tile").drawing());
            QCOMPARE(window.shell().isWindowModified(), zoom > 1);
            QCOMPARE(window.shell().store()->unsaved().size(), zoom > 1 ? 1 : 0);
        }
    }

    void framesOfMyOwnArriveAsAnAnimation()
    {
        Window window;
        openLevel(window);
        const int height = window.shell().height();
        const auto accept = [](QDialog& dialog) { dialog.accept(); };
        window.expectDialog(accept);
        window.trigger("New Image…");
        window.trigger("Add Frame");
        window.trigger("Add Frame");
        window.expectFileDialog(window.scratch().path("blink.png"));
        window.expectDialog(accept);
        window.trigger("Use as Tileset…");
        QCOMPARE(window.map().tilesets.last().tileset->tiles.at(0).animation.size(), 3);
        window.trigger("Edit Tileset Under the Map");
        QCoreApplication::processEvents();
        QVERIFY(window.shell().minimumSizeHint().height() <= std::min(height, 700));
    }

    void theKeysOfTheToolsAreThePensInThatWorkspaceOnly()
    {
        Window window;
        openLevel(window);
        Window::press("F");
        QCOMPARE(window.shell().pen().options().tool, PenOptions::Tool::Pencil);
        window.trigger("Pixels Workspace");
        Window::press("F");
        QCOMPARE(window.shell().pen().options().tool, PenOptions::Tool::Fill);
    }

    void closingTheLastMapAsksAboutItsPixels()
    {
        Window window;
        openLevel(window);
        paintAcrossSeam(window);
        window.expectQuestion("Cancel");
        window.shell().closeTab(window.canvas());
        QTRY_VERIFY(qobject_cast<ImageDocument*>(window.shell().currentDocument()) &&
                    window.shell().currentTab());
        window.expectQuestion("Discard");
        window.shell().closeTab(*window.shell().currentTab());
        window.shell().openFile(window.scratch().path("level.tmx"));
        QVERIFY(!showsInk(window, {49, 3}) && window.sawAllDialogs());
    }

    void whatAnotherEditorSavesShowsAndCanBePaintedOn()
    {
        Window window;
        openLevel(window);
        paintAcrossSeam(window);
        Window::press("Ctrl+S");
        QImage theirs(window.scratch().path("own.png"));
        theirs.setPixel(24, 8, 2);
        theirs.save(window.scratch().path("own.png"));
        QTRY_VERIFY(showsInk(window, {56, 8}));
        const PixelCanvas& tile = window.find<PixelCanvas>("Tile");
        QTRY_COMPARE(tile.drawing()->image().pixel(24, 8), ink);
    }

    void aNewImageGetsFramesAndComesBackInItsTab()
    {
        Window window;
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.trigger("New Image…");
        auto& canvas = window.find<PixelCanvas>("Image");
        window.shell().pen().take(ink);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.rectOf({2, 2}).center());
        window.trigger("Add Frame");
        Window::press("R");
        Window::press("Ctrl+A");
        Window::press("Down");
        window.expectFileDialog(window.scratch().path("new.png"));
        Window::press("Ctrl+S");
        const QImage saved(window.scratch().path("new.png"));
        QCOMPARE(saved.size(), QSize(64, 32));
        QVERIFY(saved.pixel(2, 2) == ink && saved.pixel(34, 3) == ink && saved.pixel(34, 2) == 0);
        saveSession(window.shell());
        window.shell().closeTab(*window.shell().currentTab());
        restoreSession(window.shell());
        QVERIFY(qobject_cast<ImageDocument*>(window.shell().currentDocument()));
    }
};

TILEWRIGHT_TEST(PixelsWindowTest)

} // namespace tw::test

#include "PixelsWindowTest.moc"
