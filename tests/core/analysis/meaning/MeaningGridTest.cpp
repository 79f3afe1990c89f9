#include "core/analysis/meaning/MeaningGrid.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/PropertyOwner.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

MeaningGrid terrainOf(const Map& map)
{
    MeaningGrid meaningGrid;
    PictureCache pictures(formats().locations());
    valueOf(meaningGrid.update(map, pictures));
    return meaningGrid;
}

/// Movement, then sight.
QString blockedIn(const Map& map)
{
    const MeaningGrid meaningGrid = terrainOf(map);
    return textOf(meaningGrid.blocksMove()) + u' ' + textOf(meaningGrid.blocksSight());
}

void giveTile(Map& map, int gid, const QString& name, const QString& value)
{
    changeTile(map, {PropertyOwner::Kind::Tile, 0, gid - 1}, [&](Tile& tile) {
        putProperty(tile.properties, {name, "string", value});
    });
}

MapObject boxAt(QRectF box)
{
    MapObject object;
    object.position = box.topLeft();
    object.size = box.size();
    return object;
}

void giveShape(Map& map, int gid, QRectF box)
{
    changeTile(map, {PropertyOwner::Kind::Tile, 0, gid - 1}, [&](Tile& tile) {
        tile.collision.emplace().kind = LayerKind::Objects;
        tile.collision->objects = {boxAt(box)};
    });
}

} // namespace

class MeaningGridTest : public QObject {
    Q_OBJECT

private slots:
    void propertiesSayWhatBlocks()
    {
        Map map = mapFrom({"123456"});
        giveTile(map, 1, "blocks_move", "true");
        giveTile(map, 2, "Blocks_Sight", " TRUE");
        giveTile(map, 3, "solid", "1");
        giveTile(map, 4, "collides", "false");
        giveTile(map, 5, "cost", "2.5");
        giveTile(map, 6, "cost", "2,5");
        QCOMPARE(blockedIn(map), "#.#... .##...");
        QCOMPARE(terrainOf(map).at({4, 0}).cost, 2.5F);
        QCOMPARE(terrainOf(map).at({5, 0}).cost, 1.0F);
        VERIFY_CONTAINS(terrainOf(map).problems().value(0).cause, "cost is \"2,5\"");
    }

    void aTilesetThatHasGrownSaysNothingOfTheNextOnesTiles()
    {
        Map map = mapFrom({"123"});
        const TilesetRef plain = map.tilesets[0];
        giveTile(map, 1, "solid", "true");
        giveTile(map, 3, "solid", "true");
        map.tilesets = {map.tilesets[0], plain};
        map.tilesets[1].firstGid = 3;
        QCOMPARE(blockedIn(map), "#.. #..");
    }

    void aProblemGoesWhenItsObjectIsMended()
    {
        Map map = mapFrom({".."});
        const ObjectId id = addMarker(map, "", {0, 0}, {{"cost", "string", "much"}});
        MeaningGrid meaningGrid = terrainOf(map);
        QCOMPARE(meaningGrid.problems().size(), 1);
        map.object(id)->properties = {{"cost", "string", "2"}};
        PictureCache pictures(formats().locations());
        valueOf(meaningGrid.update(map, pictures));
        QCOMPARE(meaningGrid.problems().size(), 0);
    }

    void choicesOutrankRulesAndSurviveSaving()
    {
        Map map = walledMap({"12."});
        map.layers[0].visible = false;
        QCOMPARE(blockedIn(map), "##. ##.");
        chooseBlocking(map, ruleKeyOf(map.layers[0]), Blocking::Move);
        QCOMPARE(blockedIn(map), "##. ...");
        chooseBlocking(map, ruleKeyOf(map.tilesets[0], 1), Blocking::Sight);
        QCOMPARE(blockedIn(valueOf(parseMap(bytesOf(map, casePath("a.tmj")), casePath("a.tmj"))).map),
                 "#.. .#.");
    }

    void shapesBlockTheCentresThatTheyCover()
    {
        Map map = mapFrom({"1.2...3.", "........"});
        const QSizeF cell = map.tileSize;
        giveShape(map, 1, {QPointF(), cell / 4});
        giveShape(map, 2, {0, 0, cell.width() * 2, cell.height()});
        giveShape(map, 3, {0, 0, cell.width() * 2, cell.height()});
        map.layers[0].tiles.set({6, 0}, 3 | flipHorizontal);
        const LayerId layer = addLayer(map, LayerKind::Objects, placeAbove(map, 0), "Collisions");
        addObject(map, layer, boxAt({0, cell.height() * 1.4, cell.width() * 2.4, cell.height() / 4}));
        QCOMPARE(textOf(terrainOf(map).blocksSight()), "..##.##./##......");
    }

    void offsetsMoveTheWalls()
    {
        Map map = walledMap({"1...", "...."});
        const QSizeF cell = map.tileSize;
        for (const auto& [cells, expected] : {std::pair{0.2, "#.../...."},
                                              {0.5, "#.../...."},
                                              {0.7, ".#../...."},
                                              {3, "...#/...."},
                                              {-1, "..../...."},
                                              {1e8, "..../...."}}) {
            map.layers[0].offset = {cells * cell.width(), 0};
            QCOMPARE(textOf(terrainOf(map).blocksMove()), expected);
        }

        map.layers[0].offset = {cell.width(), 0};
        Layer group;
        group.kind = LayerKind::Group;
        group.id = map.nextLayerId++;
        group.offset = {cell.width(), cell.height()};
        group.children = map.layers;
        map.layers = {group};
        MeaningGrid meaningGrid = terrainOf(map);
        map.layers[0].children[0].tiles.set({1, 0}, 1);
        PictureCache pictures(formats().locations());
        valueOf(meaningGrid.update(map, pictures));
        QCOMPARE(textOf(meaningGrid.blocksMove()), "..../..##");

        map.infinite = true;
        map.layers[0].offset = {-41 * cell.width(), 0};
        QVERIFY(terrainOf(map).blocksMove().at({-40, 0}));

        Map isometric = walledMap({"..", ".1"}, Orientation::Isometric);
        isometric.layers[0].offset = QPointF(0, -isometric.tileSize.height());
        QCOMPARE(textOf(terrainOf(isometric).blocksMove()), "#./..");
    }

    void anOffsetOfPartOfACellMovesShapes()
    {
        Map map = mapFrom({"1.."});
        const QSizeF cell = map.tileSize;
        giveShape(map, 1, {0, 0, cell.width() / 4, cell.height()});
        QCOMPARE(textOf(terrainOf(map).blocksMove()), "...");
        map.layers[0].offset = {1.375 * cell.width(), 0};
        QCOMPARE(textOf(terrainOf(map).blocksMove()), ".#.");
    }

    void anIsometricObjectCoversItsOwnCells()
    {
        Map map = mapFrom({"...", "..."}, Orientation::Isometric);
        const double side = map.tileSize.height();
        addObject(map, addLayer(map, LayerKind::Objects, {}, "walls"), boxAt({side, side, 2 * side, side}));
        QCOMPARE(textOf(terrainOf(map).blocksMove()), ".../.##");
    }

    void theManaWorldNeedsNoSetUp()
    {
        REQUIRE_SHARED();
        const Map map = openMap(sharedPath("maps/themanaworld/maps/009-1.tmx"));
        BitGrid expected(CellRect::of(map.size));
        map.layer(valueOf(findTileLayer(map, "Collision")))->tiles.forEachTile([&](Cell cell, Gid) {
            expected.set(cell);
        });
        QVERIFY(!expected.isAllClear() && terrainOf(map).blocksSight() == expected);
    }

    void updatingGivesWhatStartingOverGives()
    {
        Dice dice(1);
        PictureCache pictures(formats().locations());
        for (int round = 0; round < 12; ++round) {
            Map map = mapFrom(QStringList(40, QString(45, u'.')));
            giveTile(map, 1, "solid", "true");
            giveTile(map, 2, "cost", "3");
            giveShape(map, 3, {-20, 0, 50, 30});
            map.layers[0].offset = QPointF(7, -13) * (round % 4);
            addLayer(map, LayerKind::Objects, {}, "Collision");
            MeaningGrid meaningGrid;
            for (int step = 0; step < 40; ++step) {
                editRandomly(map, dice);
                map.orientation = map.isStaggered() ? Orientation::Isometric : map.orientation;
                const MeaningGrid before = meaningGrid;
                const QString shown = step == 0 ? QString() : textOf(before.blocksSight());
                valueOf(meaningGrid.update(map, pictures));
                const MeaningGrid fresh = terrainOf(map);
                QVERIFY(meaningGrid.blocksSight() == fresh.blocksSight() &&
                        meaningGrid.blocksMove() == fresh.blocksMove());
                QVERIFY(step == 0 || textOf(before.blocksSight()) == shown);
            }
        }
    }
};

TILEWRIGHT_TEST(MeaningGridTest)

} // namespace tw::test

#include "MeaningGridTest.moc"
