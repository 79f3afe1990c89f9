#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/FlippedImage.h"
#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

/// Saved as JSON, read, saved as XML.
QByteArray throughJson(const QString& name)
{
    const QString json = casePath("through.tmj");
    return bytesOf(valueOf(parseMap(bytesOf(openMap(casePath(name)), json), json)).map,
                   casePath("through.tmx"));
}

/// Saved with its first cell changed.
QByteArray painted(const QString& name)
{
    Map map = openMap(casePath(name));
    map.layers.front().tiles.set({0, 0}, 7);
    return bytesOf(map, casePath(name));
}

QImage pictureOf(const Map& map, bool crop = false)
{
    PictureCache pictures(formats().locations());
    return valueOf(renderPicture(map, pictures, {1, crop}));
}

} // namespace

class MapCasesTest : public QObject {
    Q_OBJECT

private slots:
    // Cases 11 and 12 are in ProjectionTest and RasterizerTest.

    void missingTilesetsKeepTheirIds()
    {
        const QString name = "01-missing-tilesets.tmx";
        QCOMPARE(valueOf(MapLoader(formats()).open(casePath(name))).problems.size(), 2);
        QCOMPARE(painted(name), contentsOf(casePath(name)).replace("3,103", "7,103"));
        for (const QString part : {"firstgid=\"1\"", "firstgid=\"101\"", "firstgid=\"201\"", "3,103,\n203,0"})
            VERIFY_CONTAINS(throughJson(name), part);
    }

    void flippingAnInstanceAddsItsTileset()
    {
        const QString path = casePath("02-template-tileset-not-in-map.tmx");
        Map map = openMap(path);
        const QImage before = pictureOf(map).copy(0, 0, 16, 16);
        flipObjects(map, {1}, Qt::Horizontal);
        const Map reloaded = valueOf(parseMap(bytesOf(map, path), path)).map;
        QCOMPARE(reloaded.tilesets.value(0).path, casePath("t.tsx"));
        QCOMPARE(reloaded.object(1)->gid, 2 | flipHorizontal);
        QCOMPARE(pictureOf(reloaded).copy(0, 0, 16, 16), flipped(before, true, false));
    }

    void unknownDataSurvivesAnEdit()
    {
        QCOMPARE(painted("03-unknown-data.tmx"),
                 contentsOf(casePath("03-unknown-data.tmx")).replace("1,2,3", "7,2,3"));
        QCOMPARE(painted("03-unknown-data.tmj"),
                 contentsOf(casePath("03-unknown-data.tmj")).replace("    1,", "    7,"));
    }

    void aWidenedImageIsNoticedAndShowsTheOldTiles()
    {
        const QString name = "04-tileset-image-widened.tmx";
        const LoadedMap loaded = valueOf(MapLoader(formats()).open(casePath(name)));
        VERIFY_CONTAINS(loaded.problems.value(0).cause, "80 px wide, not 64");
        QCOMPARE(pictureOf(loaded.map), pictureOf(mapFrom({"14", "58"})));
        VERIFY_CONTAINS(painted(name), "width=\"64\"");
    }

    void chunksLieWhereTheySayAndOffsettingLosesNone()
    {
        for (const QString name : {"05-infinite-chunks.tmx", "05-infinite-chunks.tmj"}) {
            Map map = openMap(casePath(name));
            QCOMPARE(pictureOf(map, true).size(), QSize(768, 512));
            for (const int shift : {0, 1000}) {
                valueOf(offsetLayers(map, {1}, {shift, 0}, false));
                std::map<Cell, Gid> found;
                valueOf(parseMap(bytesOf(map, casePath(name)), casePath(name)))
                    .map.layers.front()
                    .tiles.forEachTile([&](Cell cell, Gid gid) {
                        found[cell - Cell{shift, 0}] = gid;
                    });
                const std::map<Cell, Gid> expected{{{-16, -16}, 1}, {{-1, -1}, 1}, {{0, 0}, 2},
                                                   {{15, 15}, 2},   {{16, 0}, 3},  {{31, 15}, 3}};
                QVERIFY(found == expected);
            }
        }
    }

    void classesAreReadUnderBothNames()
    {
        const QString path = casePath("06-class-attribute.tmx");
        for (const QString part : {"type=\"Door\"", "type=\"Key\"", "class=\"Floor\"", "class=\"Dungeon\""})
            VERIFY_CONTAINS(throughJson("06-class-attribute.tmx"), part);
        Map map = openMap(path);
        map.object(1)->className = "Gate";
        QCOMPARE(bytesOf(map, path), contentsOf(path).replace("class=\"Door\"", "type=\"Gate\""));
    }

    void everyLayerFieldSurvivesJson()
    {
        for (const QString part : {"locked=\"1\"", "parallaxx=\"0.5\"", "parallaxy=\"0.25\"",
                                   "tintcolor=\"#ff8080\"", "opacity=\"0.5\"", "backgroundcolor=\"#102030\""})
            VERIFY_CONTAINS(throughJson("07-layer-fields.tmx"), part);
    }

    void numbersStayExactInACommaLocale()
    {
        QLocale::setDefault(QLocale::German);
        const QByteArray written = throughJson("08-numbers.tmx");
        QLocale::setDefault(QLocale::c());
        for (const QString part : {R"(x="123456.75" y="1234567" width="0.1" height="25")", "value=\"0.2\"",
                                   ">one\ntwo<", "0,0 10.5,-3.25 4,8.125"})
            VERIFY_CONTAINS(written, part);
    }

    void customTypesSurviveWithoutAProject()
    {
        for (const QString part :
             {R"(propertytype="Dir" value="West")", R"(type="class" propertytype="Body")",
              R"(name="mass" type="float")", R"(type="color" value="")"})
            VERIFY_CONTAINS(throughJson("09-custom-types-no-project.tmx"), part);
    }

    void anOversizedTileIsDrawnWhole()
    {
        const Map map = openMap(casePath("10-oversized-tile.tmx"));
        QCOMPARE(pictureOf(map).size(), QSize(48, 64));
        QCOMPARE(pictureOf(map, true).size(), QSize(32, 32));
    }

    void theHexagonalBitIsKeptAndChangesNothing()
    {
        const QImage picture = pictureOf(openMap(casePath("13-all-flags.tmx")));
        for (int x = 0; x < 256; x += 32) {
            QCOMPARE(picture.copy(x, 0, 16, 16), picture.copy(x + 16, 0, 16, 16));
            QVERIFY(x == 0 || picture.copy(x, 0, 16, 16) != picture.copy(0, 0, 16, 16));
        }
        const Map reloaded = valueOf(parseMap(throughJson("13-all-flags.tmx"), "a.tmx")).map;
        for (int x = 0; x < 16; ++x)
            QCOMPARE(reloaded.layers.front().tiles.at({x, 0}), static_cast<Gid>(x) << 28 | 1);
    }

    void newerFieldsSurviveJson()
    {
        for (const QString part : {R"(<item type="int" value="3"/>)", R"(<item value="gem"/>)", "<capsule/>",
                                   "opacity=\"0.5\"", "mode=\"multiply\""})
            VERIFY_CONTAINS(throughJson("14-newer-fields.tmx"), part);
    }
};

TILEWRIGHT_TEST(MapCasesTest)

} // namespace tw::test

#include "MapCasesTest.moc"
