#include "core/render/TileInstances.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/formats/Pictures.h"
#include "core/render/ViewCache.h"
#include "tests/support/Maps.h"

#include <QPainter>

namespace tw::test {
namespace {

/// Flipped tiles on two layers, of which one is shifted, and a turned tile object. Each pixel of its sheet
/// has a colour of its own.
Map mapWithEveryPixelDifferent(const Scratch& scratch, Dice& dice, Orientation orientation, int tall)
{
    QImage sheet(32, 2 * tall, QImage::Format_ARGB32);
    for (int i = 0; i < sheet.width() * sheet.height(); ++i)
        sheet.setPixel(i % 32, i / 32, qRgb(i % 32, i / 32, 99));
    valueOf(writePicture(sheet, scratch.path("sheet.png")));
    Tileset tileset;
    tileset.tileSize = {8, tall};
    tileset.picture.path = scratch.path("sheet.png");
    tileset.setSheetSize(sheet.size());
    Map map = mapFrom(QStringList(12, QString(12, u'.')), orientation);
    map.tileSize = {8, 8};
    map.tilesets = {{1, {}, std::make_shared<Tileset>(tileset), sheet.size()}};
    map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0)))->offset = {3, -5};
    for (Layer& layer : map.layers)
        for (int i = 0; i < 50; ++i)
            layer.tiles.set({dice.between(0, 11), dice.between(0, 11)},
                            dice.between(1, 8) | static_cast<Gid>(dice.between(0, 7)) << 29);
    MapObject object;
    object.id = 1;
    object.gid = 3;
    object.position = {40, 40};
    object.size = {8, 1.0 * tall};
    object.rotation = 90;
    map.layer(addLayer(map, LayerKind::Objects, placeAbove(map, 0)))->objects.append(object);
    return map;
}

QImage viewOf(ViewCache& view)
{
    QImage image(300, 300, QImage::Format_RGB32);
    QPainter painter(&image);
    view.paint(painter, image.rect());
    return image;
}

} // namespace

class TileInstancesTest : public QObject {
    Q_OBJECT

private slots:

    void thePixelFoundAtAPointIsTheOneDrawnThere()
    {
        const Scratch scratch;
        Dice dice(4);
        for (const Orientation orientation :
             {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered}) {
            for (const int tall : {8, 16}) {
                PictureCache pictures(formats().locations());
                ViewCache view(pictures);
                view.renderer().setMap(mapWithEveryPixelDifferent(scratch, dice, orientation, tall));
                view.setViewport({1, {}, {300, 300}});
                const QImage drawn = viewOf(view);
                int onTiles = 0;
                for (int i = 0; i < 100 * 100; i += 3) {
                    const QPointF point(i % 100 + 0.5, std::floor(i / 100.0) + 0.5);
                    const QRgb color = drawn.pixel(i % 100, i / 100);
                    const std::optional<TileInstance> tile = instanceShowingAt(view.renderer(), point, 0);
                    QCOMPARE(tile ? tile->pixelAt(point) : std::nullopt,
                             qBlue(color) == 99 ? std::optional(QPoint(qRed(color), qGreen(color)))
                                                : std::nullopt);
                    onTiles += tile ? 1 : 0;
                }
                QVERIFY(onTiles > 300);
            }
        }
    }

    void redrawingTheInstancesOfADraftEqualsRedrawingAll()
    {
        const Scratch scratch;
        Dice dice(5);
        for (int round = 0; round < 12; ++round) {
            const Map map = mapWithEveryPixelDifferent(
                scratch, dice,
                std::array{Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered}.at(round %
                                                                                                       3),
                round % 4 == 0 ? 16 : 8);
            const Viewport viewport{dice.oneOf(std::array{1.0, 3.0, 6.0}), {10, 20}, {300, 300}};
            const QString path = scratch.path("sheet.png");
            PictureCache pictures(formats().locations());
            ViewCache view(pictures);
            view.renderer().setMap(map);
            view.setViewport(viewport);
            QImage sheet(path);
            for (int dab = 0; dab < 6; ++dab) {
                const QImage before = viewOf(view);
                const QRect pixel(dice.between(0, 31), dice.between(0, 15), 1, 1);
                sheet.setPixel(pixel.topLeft(), 0xFFFFFFFF);
                pictures.setDraft(path, sheet, pixel);
                const QRect changed = view.forgetPixels(path, pixel);
                ViewCache fresh(pictures);
                fresh.renderer().setMap(map);
                fresh.setViewport(viewport);
                const QImage after = viewOf(fresh);
                QCOMPARE(viewOf(view), after);
                for (int i = 0; i < 300 * 300; ++i)
                    if (before.pixel(i % 300, i / 300) != after.pixel(i % 300, i / 300) &&
                        !changed.contains(i % 300, i / 300))
                        QFAIL("A pixel changed outside the area that was reported");
            }
        }
    }

    void onlyTheCellsOfThatTileAreRedrawn()
    {
        PictureCache pictures(formats().locations());
        const Map map = mapFrom({"1111111", "1112111", "1111111"});
        ViewCache view(pictures);
        view.renderer().setMap(map);
        view.setViewport({1, {}, {300, 300}});
        viewOf(view);
        const QSize tile = map.tileSize;
        const QString path = map.tilesets.first().tileset->picture.path;
        const auto areaOf = [&](Gid gid) { return TileArt::of(findTile(map.tilesets, gid), pictures).part; };
        QCOMPARE(view.forgetPixels(path, areaOf(2)),
                 QRect(QPoint(3 * tile.width(), tile.height()), tile).adjusted(-2, -2, 2, 2));
        QVERIFY(view.forgetPixels(path, areaOf(3)).isEmpty());
    }
};

TILEWRIGHT_TEST(TileInstancesTest)

} // namespace tw::test

#include "TileInstancesTest.moc"
