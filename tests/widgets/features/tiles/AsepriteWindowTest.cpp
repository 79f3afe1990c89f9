#include "core/editing/edits/TilesetEdits.h"
#include "core/render/TileArt.h"
#include "tests/support/AsepriteFiles.h"
#include "tests/widgets/Window.h"

namespace tw::test {
namespace {

constexpr QRgb red = 0xFFFF0000;
constexpr QRgb green = 0xFF00FF00;
constexpr QRgb blue = 0xFF0000FF;
constexpr QRgb white = 0xFFFFFFFF;

/// A saved map whose second cell shows the hero's walk.
class Studio : public Window {
public:
    explicit Studio(const std::function<void(Window&)>& beforeSaving = [](Window&) {})
    {
        open(mapFrom({"1.."}));
        scratch().write("hero.aseprite",
                        asepriteFile({8, 8}, {red, green, blue}, {{"idle", 0, 0}, {"walk", 1, 2}}));
        expectQuestion("By Frames");
        shell().openFile(scratch().path("hero.aseprite"));
        editor().document().change("Place", [](Map& map) {
            map.layers[0].tiles.set({1, 0}, map.tilesets[1].firstGid + 1);
            changeTileset(map, 1, [](Tileset& tileset) { tileset.tiles[1].className = "enemy"; });
        });
        beforeSaving(*this);
        press("Ctrl+S");
    }

    void saveInOtherColors() const
    {
        scratch().write("hero.aseprite",
                        asepriteFile({8, 8}, {0xFF808080, white, red}, {{"idle", 0, 0}, {"walk", 1, 2}}));
    }

    void saveWithAFrameBeforeTheWalk(QSize size = {8, 8}) const
    {
        scratch().write("hero.aseprite",
                        asepriteFile(size, {red, red, blue, white, green}, {{"idle", 0, 1}, {"walk", 2, 4}}));
    }

    TileRef placed() const { return findTile(map().tilesets, map().layers[0].tiles.at({1, 0})); }

    QList<QRgb> placedColors()
    {
        QList<QRgb> colors;
        for (const AnimationFrame frame : placed().frames()) {
            const TileArt art = TileArt::of({placed().owner, frame.tileId}, shell().pictures());
            colors.append(art.isMissing() ? 0 : art.image.pixel(art.part.center()));
        }
        return colors;
    }

    QStringList sheets() const { return QDir(scratch().path({})).entryList({"hero*.png"}); }
};

} // namespace

class AsepriteWindowTest : public QObject {
    Q_OBJECT

private slots:

    void aPlacedTagFollowsItsFileAndWhatWasSavedStaysRight()
    {
        Studio studio;
        QCOMPARE(studio.placedColors(), (QList{green, blue}));
        const QByteArray sheet = contentsOf(studio.scratch().path("hero.png"));
        studio.editor().document().change("Name", [](Map& map) {
            changeTileset(map, 1, [](Tileset& tileset) {
                putProperty(tileset.tiles[1].properties, {"data", "string", "mine"});
                putProperty(tileset.tiles[2].properties, {"name", "string", "Chest"});
            });
        });
        studio.saveWithAFrameBeforeTheWalk();
        QTRY_COMPARE(studio.placedColors(), (QList{blue, white, green}));
        QCOMPARE(studio.placed().tile()->className, "enemy");
        QCOMPARE(propertyValue(studio.placed().tile()->properties, "data"), "mine");
        QCOMPARE(propertyValue(studio.placed().owner->tileset->tiles.at(2).properties, "name"), "Chest");
        QCOMPARE(contentsOf(studio.scratch().path("hero.png")), sheet);
    }

    void otherPixelsGoIntoTheSameSheetAndCanBeUndone()
    {
        Studio studio;
        studio.saveInOtherColors();
        QTRY_COMPARE(studio.placedColors(), (QList{white, red}));
        studio.trigger("Undo");
        QTest::qWait(400);
        QCOMPARE(studio.placedColors(), (QList{green, blue}));
        studio.trigger("Redo");
        QTRY_COMPARE(studio.placedColors(), (QList{white, red}));
        Window::press("Ctrl+S");
        QCOMPARE(studio.sheets(), QStringList{"hero.png"});
    }

    void anImageThatWaitedFollowsItsCopyAndSoDoesTheHistory()
    {
        Studio studio([](Window& window) {
            emit window.shell().pixelsWanted(window.map().tilesets.at(1).tileset->picture.path, {});
            window.shell().showTab(*window.shell().canvases().first());
        });
        const QString sheet = studio.scratch().path("hero.png");
        QVERIFY(studio.shell().tabOf(sheet));
        studio.trigger("Undo");
        studio.trigger("Undo");
        QCOMPARE(studio.map().tilesets.at(1).tileset->picture.path, sheet);
    }

    void aFileThatWasSavedMeanwhileIsFollowedOnOpeningAndThatCanBeUndone()
    {
        Studio studio;
        studio.shell().closeTab(studio.canvas());
        studio.saveWithAFrameBeforeTheWalk({6, 12});
        studio.shell().openFile(studio.scratch().path("map.tmx"));
        QTRY_COMPARE(studio.placedColors(), (QList{blue, white, green}));
        QCOMPARE(studio.placed().owner->tileset->tileSize, QSize(6, 12));
        studio.trigger("Undo");
        QTest::qWait(400);
        QCOMPARE(studio.placedColors(), (QList{green, blue}));
    }

    void aSheetThatWasPaintedOnIsNotWrittenOver()
    {
        Studio studio;
        QImage painted(studio.scratch().path("hero.png"));
        painted.setPixel(0, 0, white);
        painted.save(studio.scratch().path("hero.png"));
        studio.saveInOtherColors();
        QTRY_COMPARE(studio.placedColors(), (QList{white, red}));
        Window::press("Ctrl+S");
        QCOMPARE(QImage(studio.scratch().path("hero.png")), painted);
        QCOMPARE(studio.sheets().size(), 2);
    }

    void aDamagedFileChangesNothing()
    {
        Studio studio;
        studio.scratch().write("hero.aseprite", contentsOf(studio.scratch().path("hero.aseprite")).left(200));
        QTest::qWait(500);
        QCOMPARE(studio.placedColors(), (QList{green, blue}));
        QVERIFY(!studio.editor().document().isModified());
    }
};

TILEWRIGHT_TEST(AsepriteWindowTest)

} // namespace tw::test

#include "AsepriteWindowTest.moc"
