#include "core/editing/edits/Attributes.h"
#include "core/editing/edits/Collections.h"
#include "core/editing/edits/CollisionShapes.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/edits/TilesetRebase.h"
#include "tests/support/Maps.h"

namespace tw::test {

class TilesetAttributesTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingIsWrittenAsTiledSpellsIt()
    {
        Map map = mapFrom({"1"});
        const QList<std::pair<QString, QString>> values{
            {"tile-width", "8"},         {"spacing", "2"},
            {"object-alignment", "top"}, {"drawn-at-grid-size", "true"},
            {"keeps-aspect", "true"},    {"background", "#102030"},
            {"isometric-grid", "true"},  {"grid-height", "4"},
            {"may-rotate", "true"},      {"transparent-colour", "#ff00ff"}};
        for (const auto& [id, text] : values)
            valueOf(setAttribute(map, {{PropertyOwner::Kind::Tileset, 0}}, id, text));
        const QByteArray bytes = bytesOf(*map.tilesets[0].tileset, casePath("t.tsx"));
        // (64 + 2) / (8 + 2) columns, and (32 + 2) / (16 + 2) rows.
        for (const char* part :
             {"tilecount=\"6\" columns=\"6\"", "backgroundcolor=\"#102030\"", "objectalignment=\"top\"",
              "tilerendersize=\"grid\"", "fillmode=\"preserve-aspect-fit\"",
              "<grid orientation=\"isometric\" width=\"8\" height=\"4\"/>",
              "<transformations hflip=\"0\" vflip=\"0\" rotate=\"1\" preferuntransformed=\"0\"/>",
              "trans=\"ff00ff\""})
            VERIFY_CONTAINS(bytes, part);
        VERIFY_CONTAINS(problemOf(setAttribute(map, {{PropertyOwner::Kind::Tileset, 0}}, "tile-width", "65")),
                        "No tile of this size fits");
    }

    void aSheetWithOtherColumnsKeepsTheTilesNumbers()
    {
        const Scratch scratch;
        QImage(96, 32, QImage::Format_Mono).save(scratch.path("wide.png"));
        QImage(64, 64, QImage::Format_Mono).save(scratch.path("tall.png"));
        Map map = mapFrom({"1"});
        valueOf(setAttribute(map, {{PropertyOwner::Kind::Tileset, 0}}, "image", scratch.path("wide.png")));
        QCOMPARE(map.tilesets[0].grid().width, 4);
        valueOf(setAttribute(map, {{PropertyOwner::Kind::Tileset, 0}}, "image", scratch.path("tall.png")));
        QCOMPARE(map.tilesets[0].tileset->tileCount, 16);
        QVERIFY(!setAttribute(map, {{PropertyOwner::Kind::Tileset, 0}}, "image", scratch.path("none.png")));
    }

    void aCollectionKeepsItsIdsWhenItIsPruned()
    {
        Tileset tileset;
        QCOMPARE(addImages(tileset, {{"/a.png", {8, 40}}, {"/b.png", {30, 8}}, {"/c.png", {4, 4}}}),
                 (QList{0, 1, 2}));
        QCOMPARE(tileset.tileSize, QSize(30, 40));
        tileset.tiles[0].animation = {{0, 100}, {1, 100}};
        tileset.wangSets = {
            {.name = "set", .colors = {{"grass", Qt::green}}, .tiles = {{1, {1}}}, .icon = 1}};
        removeTiles(tileset, {1});
        QCOMPARE(addImages(tileset, {{"/c.png", {4, 4}}, {"/d.png", {4, 4}}}), (QList{2, 3}));
        QCOMPARE(tileset.tileCount, 3);
        Tileset other = tileset;
        QCOMPARE(addImages(other, {{"/e.png", {4, 4}}}, 9), QList{9});
        QCOMPARE(tileset.tileSize, QSize(8, 40));
        QCOMPARE(tileset.tiles[0].animation.size(), 1);
        QVERIFY(tileset.wangSets[0].tiles.empty() && tileset.wangSets[0].icon == -1);
    }

    void pastedShapesGetIdsOfTheirOwn()
    {
        QImage image(16, 16, QImage::Format_ARGB32);
        image.fill(0);
        image.setPixel(3, 4, 0xFF000000);
        image.setPixel(9, 6, 0x10000000);
        Tile tile;
        addShapes(tile, boxAroundPixels(image));
        addShapes(tile, shapesOf(tile));
        const QList<MapObject> shapes = shapesOf(tile);
        QCOMPARE((QList{shapes[0].id, shapes[1].id}), (QList{1, 2}));
        QCOMPARE(QRectF(shapes[1].position, shapes[1].size), QRectF(3, 4, 7, 3));
        setShapes(tile, {});
        QVERIFY(tile.isPlain());
    }

    void terrainMarksKeepTheirMeaningWhenAnotherTerrainIsRemoved()
    {
        Tileset base;
        base.wangSets = {
            {.name = "set", .colors = {{"grass", Qt::green}, {"sand", Qt::yellow}, {"water", Qt::blue}}}};
        Tileset mine = base;
        mine.wangSets[0].mark(7, 1, 3);
        Tileset theirs = base;
        theirs.wangSets[0].removeColor(1);
        theirs.wangSets[0].addColor("lava");
        theirs.wangSets[0].mark(7, 3, 1);
        const WangSet both = rebased(base, mine, theirs, OnClash::TakeChange).wangSets[0];
        QCOMPARE(both.colors[both.tiles.at(7)[1] - 1].name, "water");
        QCOMPARE(both.colors[both.tiles.at(7)[3] - 1].name, "sand");
    }

    void setsOfOneNameStayApart()
    {
        Tileset base;
        base.wangSets = {{.name = "t", .colors = {{"grass", Qt::green}}}};
        Tileset marked = base;
        marked.wangSets[0].mark(7, 1, 1);
        Tileset longer = base;
        longer.wangSets.append({.name = "t", .colors = {{"road", Qt::gray}}});
        for (const Tileset& both : {rebased(base, marked, longer, OnClash::TakeChange),
                                    rebased(base, longer, marked, OnClash::TakeChange)})
            QVERIFY(both.wangSets == QList({marked.wangSets[0], longer.wangSets[1]}));
    }
};

TILEWRIGHT_TEST(TilesetAttributesTest)

} // namespace tw::test

#include "TilesetAttributesTest.moc"
