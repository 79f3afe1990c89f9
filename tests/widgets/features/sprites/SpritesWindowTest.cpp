#include "core/art/Invaders.h"
#include "tests/support/Libraries.h"
#include "tests/widgets/Window.h"
#include "widgets/features/sprites/Gallery.h"
#include "widgets/features/sprites/PixelEditor.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QUrl>

namespace tw::test {

class SpritesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void pinnedSpritesAreTouchedUpKeptAndPaintedWith()
    {
        {
            Window window;
            window.trigger("Sprites Workspace");
            auto& gallery = window.find<QAbstractScrollArea, Gallery>("Gallery");
            auto& pixels = window.find<QWidget, PixelEditor>("Pixels");
            QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.rectOf(1).center());
            Window::press("P");
            QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.rectOf(2).center());
            QTest::mouseClick(&pixels, Qt::LeftButton, {}, pixels.rectOf({0, 0}).center());
        }
        Window window;
        window.open(mapFrom({".."}));
        window.trigger("Sprites Workspace");
        window.trigger("Use Sprites as Tileset");
        window.click({1, 0});
        Window::press("Ctrl+S");
        const Map saved = openMap(window.editor().document().path());
        const TileRef tile = findTile(saved.tilesets, saved.layers[0].tiles.at({1, 0}));
        QCOMPARE(tile.tile()->className, "enemy");
        QCOMPARE(tile.frames().size(), 2);
        QCOMPARE(tile.owner->tileset->picture.path, window.scratch().path("sprites.png"));
        QCOMPARE(QImage(window.scratch().path("sprites.png")).pixel(15, 16), 0xFFFFFFFF);
    }

    void theGalleryHoldsOnlyWhatIsInView()
    {
        Window window;
        window.trigger("Sprites Workspace");
        auto& gallery = window.find<QAbstractScrollArea, Gallery>("Gallery");
        for (int page = 0; page < 30; ++page) {
            gallery.verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepAdd);
            gallery.viewport()->grab();
            QVERIFY(gallery.heldCount() > 0 &&
                    gallery.heldCount() <= gallery.width() / 104 * (gallery.height() / 104 + 2));
        }
    }

    void aDroppedInvaderComesBack()
    {
        Window window;
        window.trigger("Sprites Workspace");
        valueOf(
            writeArtworks(formats(), {classicArtwork(4321)}, window.scratch().path("i.png"), {.scale = 8}));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(window.scratch().path("i.png"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(window.find<QAbstractScrollArea>("Gallery").viewport(), event);
        VERIFY_CONTAINS(window.find<QLabel>("Abilities").text(), "invader-4321");
    }

    void anOpenedScriptWaitsToBeRun()
    {
        REQUIRE_LIBRARY(TinyCc);
        Window window;
        window.shell().openFile(window.scratch().write(
            "mine.c", "unsigned pixel(int x, int y, int w, int h, float t)\n{ return oops; }"));
        auto& message = window.find<QLabel>("Script messages");
        QTest::keyClicks(&window.find<QPlainTextEdit>("Texture scripts"), " ");
        QTest::qWait(400);
        VERIFY_CONTAINS(message.text(), "has not been run");
        Window::press("Ctrl+R");
        QTRY_VERIFY(message.text().contains("mine.c:2: 'oops' undeclared"));
    }
};

TILEWRIGHT_TEST(SpritesWindowTest)

} // namespace tw::test

#include "SpritesWindowTest.moc"
