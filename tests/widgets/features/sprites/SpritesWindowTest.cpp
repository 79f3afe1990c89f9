#include "core/art/Invaders.h"
#include "core/playtest/Staging.h"
#include "tests/support/Libraries.h"
#include "tests/widgets/Window.h"
#include "widgets/canvas/PixelCanvas.h"
#include "widgets/features/sprites/Gallery.h"
#include "widgets/features/sprites/SpriteOptions.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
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
            auto& pixels = window.find<PixelCanvas>("Pixels");
            window.choose("Style", "Creatures");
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
        const TileRef tile = saved.tileOf(*saved.object(1));
        QCOMPARE(tile.tile()->className, "enemy");
        QCOMPARE(tile.frames().size(), 2);
        QCOMPARE(tile.owner->tileset->picture.path, window.scratch().path("sprites.png"));
        QCOMPARE(QImage(window.scratch().path("sprites.png")).pixel(2 * 16 + 15, 0), 0xFFFFFFFF);
        window.trigger("Sprites Workspace");
        for (int i = 0; i < 2; ++i) {
            window.find<QAbstractScrollArea, Gallery>("Pinned sprites").select({0});
            window.trigger("Unpin");
        }
    }

    void aHeroAndItsJumpSoundAreSavedBesideTheMapAndPlayed()
    {
        Window window;
        window.open(mapFrom({"....", "....", "...."}));
        window.trigger("Sprites Workspace");
        window.trigger("Use Sprites as Tileset");
        window.click({1, 2});
        window.trigger("Sprites Workspace");
        window.choose("Style", "Monsters");
        window.find<QAbstractScrollArea, Gallery>("Gallery").select({0});
        window.trigger("Use Sprites as Tileset");
        window.click({3, 2});
        window.trigger("Audio Workspace");
        window.trigger("Add Tone");
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.trigger("Use Track in the Game…");
        window.trigger("Paint Workspace");
        Window::press("Ctrl+S");
        const Map saved = openMap(window.editor().document().path());
        QCOMPARE(saved.tilesets.size(), 2);
        const Staged staged = valueOf(Staged::of(saved, window.shell().pictures(), formats().locations()));
        QVERIFY(staged.stage->roles.at(0).object == 1 && staged.stage->roles.at(1).kind == game::Kind::Enemy);
        QCOMPARE(staged.deedSounds.value(Deed::Jump), window.scratch().path("jump.wav"));
        QVERIFY(contentsOf(window.scratch().path("jump.wav")).startsWith("RIFF") &&
                !window.editor().document().isModified());
    }

    void theSelectedSpriteIsPlacedWhateverIsPinnedAndKeepsItsTouchUps()
    {
        Window window;
        window.open(mapFrom({"....", "....", "...."}));
        window.trigger("Sprites Workspace");
        window.choose("Style", "Monsters");
        window.trigger("Pin");
        window.choose("Style", "Heroes");
        window.trigger("Place Selected Sprite");
        window.click({1, 2});
        QCOMPARE(window.map().tileOf(*window.map().object(1)).tile()->className, "start");
        QCOMPARE(window.map().tilesets.last().idCount(), 19);
        Window::press("Ctrl+S");

        window.trigger("Pixels Workspace");
        window.canvas().setZoom(4);
        const QPointF chest = window.map().object(1)->position + QPointF(16, -12);
        QTest::mouseClick(&window.canvas(), Qt::LeftButton, {}, window.placeOfPixel(chest.toPoint()));
        QCOMPARE(window.shell().store()->unsaved().size(), 1);
        window.trigger("Sprites Workspace");
        window.trigger("Use Sprites as Tileset");
        Window::press("Ctrl+S");
        QVERIFY(window.shell().store()->unsaved().isEmpty());
        window.trigger("Sprites Workspace");
        window.find<QAbstractScrollArea, Gallery>("Pinned sprites").select({0});
        window.trigger("Unpin");
    }

    void aNewMapCanBeSeenFromTheSideAndPlayedFromAnyWorkspace()
    {
        Window window;
        const auto tick = [](const QWidget& parent, const QString& text) {
            for (QCheckBox* box : parent.findChildren<QCheckBox*>())
                if (box->text().startsWith(text))
                    box->click();
        };
        window.expectDialog([&](QDialog& dialog) {
            tick(dialog, "Seen from the side");
            dialog.accept();
        });
        window.trigger("New Map…");
        QCOMPARE(propertyValue(window.map().properties, "view"), "side");
        window.trigger("Sprites Workspace");
        Window::press("F5");
        tick(window.shell().workspaceInView(), "Fog");
        tick(window.shell().workspaceInView(), "Seen from the side");
        QCOMPARE(propertyValue(window.map().properties, "sight_radius"), "0");
        QCOMPARE(propertyValue(window.map().properties, "view"), "top");
    }

    void theOptionsAreRemembered()
    {
        Window window;
        window.trigger("Sprites Workspace");
        window.choose("Style", "Droids");
        window.choose("Palette", "neon");
        window.find<QSpinBox>("Seed").setValue(77);
        const SpriteOptions next(window.shell());
        QVERIFY(next.cast() == sprite::Cast::Droid && next.seed() == 77 && next.recipe().size == 32);
        QCOMPARE(next.recipe().palette, sprite::builtInPalettes().at(3).colors);
    }

    void aTexturesSlidersAreSavedInItsScript()
    {
        REQUIRE_LIBRARY(TinyCc);
        Window window;
        const QString path =
            window.scratch().write("mine.c", "PARAM(red, (0.2), 0, 1)\nunsigned pixel(int x, int y, int w, "
                                             "int h, float t) { return rgb(red, 0, 0); }");

        window.shell().openFile(path);
        Window::press("Ctrl+R");
        const auto numberNamed = [&](const QString& name) -> QDoubleSpinBox* {
            for (QDoubleSpinBox* box : window.shell().findChildren<QDoubleSpinBox*>())
                if (box->isVisible() && box->accessibleName() == name)
                    return box;
            return nullptr;
        };
        QTRY_VERIFY(numberNamed("red"));
        numberNamed("red")->setValue(1);
        numberNamed("Width")->setValue(24);
        Window::press("Ctrl+S");
        QCOMPARE(cli({"texture", path, "-o", window.scratch().path("mine.gif")}).errors, "");
        const QImage made(window.scratch().path("mine.gif"));
        QVERIFY(made.size() == QSize(24, 16) && made.pixel(0, 0) == 0xFFFF0000);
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
