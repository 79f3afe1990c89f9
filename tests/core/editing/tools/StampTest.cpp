#include "core/editing/edits/LayerEdits.h"
#include "core/editing/tools/StampPainter.h"
#include "core/map/FlippedImage.h"
#include "core/map/Projection.h"
#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

Stamp stampFrom(const Map& map)
{
    QList<LayerId> all;
    forEachLayer(map.layers, [&](const Layer& layer) { all.append(layer.id); });
    return Stamp::capture(map, all, CellRegion(CellRect::of(map.size)));
}

QImage pictureOf(const Stamp& stamp)
{
    PictureCache pictures(formats().locations());
    return valueOf(renderPicture(stamp.piece(), pictures, {}));
}

/// From the tile with gid 1 to the one with gid 2, in the picture.
QPointF spanOf(const Map& map)
{
    QPointF span;
    map.layers.front().tiles.forEachTile([&](Cell cell, Gid gid) {
        span += Projection(map).centre(cell) * (withoutFlips(gid) == 1 ? -1 : 1);
    });
    return span;
}

} // namespace

class StampTest : public QObject {
    Q_OBJECT

private slots:
    void flipsAndTurnsLookLikeThoseOfItsPicture()
    {
        Stamp stamp = stampFrom(mapFrom({"123", "45."}));
        Dice dice(7);
        for (int round = 0; round < 30; ++round) {
            const QImage before = pictureOf(stamp);
            const int choice = dice.between(0, 3);
            stamp = choice < 2 ? stamp.flipped(choice == 0 ? Qt::Horizontal : Qt::Vertical)
                               : stamp.rotated(choice == 2);
            QCOMPARE(pictureOf(stamp), choice < 2
                                           ? flipped(before, choice == 0, choice == 1)
                                           : before.transformed(QTransform().rotate(choice == 2 ? 90 : -90)));
        }
    }

    void flipsMirrorThePictureInEveryOrientation()
    {
        for (const Orientation orientation :
             {Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal}) {
            for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
                Map map = mapFrom({"....", "1...", "...2"}, orientation);
                map.staggerAxis = axis;
                const QPointF span = spanOf(map);
                QCOMPARE(spanOf(stampFrom(map).flipped(Qt::Horizontal).piece()),
                         QPointF(-span.x(), span.y()));
                QCOMPARE(spanOf(stampFrom(map).flipped(Qt::Vertical).piece()), QPointF(span.x(), -span.y()));
            }
        }
    }

    void aHexagonalStampTurnsBySixths()
    {
        const Map map = mapFrom({"12"}, Orientation::Hexagonal);
        Stamp stamp = stampFrom(map).rotated(true);
        QCOMPARE(spanOf(stamp.piece()), QPointF(8, 12));
        QCOMPARE(stamp.piece().layers.front().tiles.at({0, 0}), 1 | flipDiagonal);
        for (int turn = 1; turn < 6; ++turn)
            stamp = stamp.rotated(true);
        QVERIFY(stamp.piece().layers.front().tiles == map.layers.front().tiles);
    }

    void keepsItsShapeOnEveryRowOfAStaggeredMap()
    {
        const Map source = mapFrom({"1.", ".2"}, Orientation::Hexagonal);
        for (int y = 0; y < 2; ++y) {
            Map map = mapFrom({".....", ".....", "....."}, Orientation::Hexagonal);
            StampPainter(map, stampFrom(source), {1}).stamp({2, y});
            QCOMPARE(spanOf(map), spanOf(source));
        }
    }

    void leavesGapsMasksAndEdgesAlone()
    {
        Map map = mapFrom({"888", "888"});
        StampPainter(map, stampFrom(mapFrom({"1.3", "456"})), {1}, CellRegion(CellRect{0, 0, 9, 1}))
            .stamp({1, 0});
        QCOMPARE(rowsOf(map), QStringList({"818", "888"}));
        QCOMPARE(map.layers.front().tiles.bounds(), CellRect::of(map.size));
    }

    void fillsWithItsPattern()
    {
        Map map = mapFrom({".....", "....."});
        StampPainter(map, stampFrom(mapFrom({"12"})), {1}).fill(CellRegion(CellRect{1, 0, 3, 2}));
        QCOMPARE(rowsOf(map), QStringList({".121.", ".121."}));
    }

    void scattersByProbability()
    {
        Map source = mapFrom({"123"});
        changeTileset(source, 0, [](Tileset& tileset) {
            tileset.tiles[1].probability = 3;
            tileset.tiles[2].probability = 0;
        });
        Map map = mapFrom(QStringList(100, QString(100, u'.')));
        StampPainter(map, stampFrom(source), {1}).scatter(CellRegion(CellRect::of(map.size)), 1);
        const QString cells = rowsOf(map).join("");
        QCOMPARE(cells.count(u'1') + cells.count(u'2'), 10000);
        QCOMPARE_LE(std::abs(cells.count(u'1') - 2500), 200);
    }

    void bringsItsTilesetsAndLayersIntoAnotherMap()
    {
        Map source = mapFrom({"2"});
        source.layer(addLayer(source, LayerKind::Tiles, placeAbove(source, 0), "Roof"))
            ->tiles.set({}, 3 | flipVertical);
        Map map = openMap(casePath("10-oversized-tile.tmx"));
        map.layers.front().name = source.layers.front().name;
        StampPainter(map, stampFrom(source), {1}).stamp({0, 1});
        QCOMPARE(map.tilesets.last().firstGid, 2U);
        QCOMPARE(rowsOf(map), QStringList({".1", "3."}));
        QCOMPARE(map.layers.back().name, "Roof");
        QCOMPARE(map.layers.back().tiles.at({0, 1}), 4 | flipVertical);
    }
};

TILEWRIGHT_TEST(StampTest)

} // namespace tw::test

#include "StampTest.moc"
