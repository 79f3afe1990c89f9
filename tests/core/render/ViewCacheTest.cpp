#include "core/render/ViewCache.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

#include <QPainter>

namespace tw::test {
namespace {

QImage paint(ViewCache& cache, const Viewport& viewport)
{
    QImage image(viewport.size, QImage::Format_RGB32);
    QPainter painter(&image);
    cache.setViewport(viewport);
    cache.paint(painter, image.rect());
    return image;
}

QImage paintAfresh(const Map& map, const Viewport& viewport, std::optional<qint64> time = {})
{
    PictureCache pictures(formats().locations());
    ViewCache cache(pictures);
    cache.renderer().setMap(map);
    cache.setTime(time);
    return paint(cache, viewport);
}

} // namespace

class ViewCacheTest : public QObject {
    Q_OBJECT

private slots:
    void redrawingWhatChangedGivesTheSamePixels_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("scale");
        for (const QString name : {"10-oversized-tile.tmx", "12-hex-x-odd.tmx", "12-staggered-y-even.tmx",
                                   "../shapes/isometric.tmx", "05-infinite-chunks.tmx"})
            for (const double scale : {0.125, 0.375, 1.0, 3.0})
                QTest::addRow("%s at %g", qPrintable(name), scale) << name << scale;
    }

    void redrawingWhatChangedGivesTheSamePixels()
    {
        QFETCH(const QString, name);
        QFETCH(const double, scale);
        Map map = openMap(casePath(name));
        map.infinite = true;
        map.layers.clear();
        const LayerId layer = addLayer(map, LayerKind::Tiles, {});
        PictureCache pictures(formats().locations());
        ViewCache cache(pictures);
        cache.renderer().setMap(map);
        const Viewport viewport{scale, {-200, -150}, {400, 300}};
        QImage shown = paint(cache, viewport);
        Dice dice(4);
        for (int round = 0; round < 25; ++round) {
            const Map before = map;
            const Gid gid = dice.oneIn(3) ? noTile : 1 | static_cast<Gid>(dice.between(0, 15)) << 28;
            map.layer(layer)->tiles.fill(
                {dice.between(-6, 6), dice.between(-6, 6), dice.between(1, 3), dice.between(1, 3)}, gid);
            // Only the reported area is painted again, as in the window.
            const QRect changed = cache.setMap(map, ChangeSet::between(before, map));
            QPainter painter(&shown);
            if (!changed.isEmpty())
                cache.paint(painter, changed);
            painter.end();
            QCOMPARE(shown, paintAfresh(map, viewport));
        }
    }

    void withoutPatienceEachFrameDrawsABlockUntilAllAreThere()
    {
        const Map map = openMap(casePath("../shapes/orthogonal.tmx"));
        PictureCache pictures(formats().locations());
        ViewCache cache(pictures);
        cache.renderer().setMap(map);
        QImage shown = paint(cache, {1, {0, 0}, {768, 512}});
        const Viewport closer{3, {0, 0}, {768, 512}};
        cache.setViewport(closer);
        int frames = 0;
        for (QRect rest = shown.rect(); !rest.isEmpty(); ++frames) {
            QPainter painter(&shown);
            rest = cache.paint(painter, rest, QDeadlineTimer(0));
        }
        QCOMPARE(frames, 6);
        QCOMPARE(shown, paintAfresh(map, closer));
    }

    void hiddenTilesAreLeftOutWithoutAChangeToThePicture()
    {
        Dice dice(5);
        Map map = mapFrom({"1"});
        map.infinite = true;
        while (map.layers.size() < 6) {
            Layer& layer = *map.layer(addLayer(map, LayerKind::Tiles, {}));
            layer.opacity = dice.oneIn(3) ? 0.5 : 1;
            for (int i = 0; i < 60; ++i)
                layer.tiles.set({dice.between(-4, 4), dice.between(-4, 4)},
                                dice.between(1, 4) | static_cast<Gid>(dice.between(0, 7)) << 29);
        }
        PictureCache pictures(formats().locations());
        MapRenderer renderer(pictures);
        renderer.setMap(map);
        const auto drawn = [&](std::size_t layersAtOnce) {
            QImage image(160, 160, QImage::Format_ARGB32_Premultiplied);
            image.fill(0U);
            QPainter painter(&image);
            painter.translate(80, 80);
            for (std::size_t first = 0; first < map.layers.size(); first += layersAtOnce)
                renderer.draw(painter, {-80, -80, 160, 160},
                              std::span(map.layers).subspan(first, layersAtOnce));
            return image;
        };
        QCOMPARE(drawn(6), drawn(1));
    }

    void aMovedObjectLeavesNoTrace()
    {
        Map map = openMap(casePath("../shapes/orthogonal.tmx"));
        PictureCache pictures(formats().locations());
        ViewCache cache(pictures);
        cache.renderer().setMap(map);
        const Viewport viewport{1, {0, 0}, {250, 250}};
        const QImage first = paint(cache, viewport);
        const Map before = map;
        moveObjects(map, {3, 8}, {40, 30});
        cache.setMap(map, ChangeSet::between(before, map));
        QVERIFY(paint(cache, viewport) != first);
        cache.setMap(before, ChangeSet::between(map, before));
        const QImage again = paint(cache, viewport);
        QCOMPARE(again.copy(100, 110, 60, 80), first.copy(100, 110, 60, 80));
        QCOMPARE(again.copy(165, 45, 30, 40), first.copy(165, 45, 30, 40));
    }

    void animatedTilesFollowTheClock()
    {
        Map map = mapFrom({"13"});
        auto tileset = std::make_shared<Tileset>(*map.tilesets[0].tileset);
        tileset->tiles[0].animation = {{0, 100}, {1, 50}};
        map.tilesets[0].tileset = tileset;
        PictureCache pictures(formats().locations());
        ViewCache cache(pictures);
        cache.renderer().setMap(map);
        cache.setTime(0);
        const Viewport viewport{1, {0, 0}, {32, 16}};
        QCOMPARE(paint(cache, viewport), paintAfresh(mapFrom({"13"}), viewport));
        QVERIFY(cache.setTime(99).isEmpty());
        QVERIFY(!cache.setTime(100).isEmpty());
        QCOMPARE(paint(cache, viewport), paintAfresh(mapFrom({"23"}), viewport));
        cache.setTime(150);
        QCOMPARE(paint(cache, viewport), paintAfresh(mapFrom({"13"}), viewport));
    }

    void fromAfarACellHasTheAverageColourOfItsTile()
    {
        const QImage sheet(casePath("t.png"));
        int green = 0;
        CellRegion(CellRect{16, 0, 16, 16}).forEachCell([&](Cell pixel) {
            green += qGreen(sheet.pixel(pixel.x, pixel.y));
        });
        const QImage far = paintAfresh(mapFrom({"12", "34"}), {1.0 / 16, {0, 0}, {2, 2}});
        QCOMPARE_LE(std::abs(qGreen(far.pixel(1, 0)) - green / 256), 2);
    }

    void anObliqueMapIsShearedButItsTilesAreNot()
    {
        Map map = mapFrom({"12", "34"}, Orientation::Oblique);
        map.skew = {8, 4};
        PictureCache pictures(formats().locations());
        const QImage picture = valueOf(renderPicture(map, pictures, {1, true}));
        QCOMPARE(picture.size(), QSize(48, 40));
        // The cell 1,1 stands on its bottom-left corner, at 16 + 2 * 8 and 32 + 4.
        QCOMPARE(picture.copy(32, 20, 16, 16),
                 QImage(casePath("t.png")).copy(48, 0, 16, 16).convertToFormat(picture.format()));
    }

    void parallaxMovesALayerAgainstTheView()
    {
        Map map = mapFrom({"1"});
        map.parallaxOrigin = {10, 0};
        map.layers.front().parallax = {0.25, 1};
        QCOMPARE(layerShift(map, map.effectOn(map.layers.front().id), QPointF(110, 50)), QPointF(75, 0));
    }
};

TILEWRIGHT_TEST(ViewCacheTest)

} // namespace tw::test

#include "ViewCacheTest.moc"
