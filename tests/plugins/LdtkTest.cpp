#include "core/art/Artwork.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/formats/Imported.h"
#include "core/map/FlippedImage.h"
#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

#include <QFileInfo>
#include <QFileInfoList>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

namespace tw::test {
namespace {

/// Draws a level's tiles straight from the project, as LDtk's documentation says to.
QImage drawnFromJson(const QJsonValue& level, const QString& folder)
{
    QImage image(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0U);
    QPainter painter(&image);
    const QJsonArray layers = level["layerInstances"].toArray();
    for (qsizetype i = layers.size() - 1; i >= 0; --i) {
        const QImage sheet(folder + u'/' + layers[i]["__tilesetRelPath"].toString());
        const int side = layers[i]["__gridSize"].toInt();
        for (const char* list : {"gridTiles", "autoLayerTiles"}) {
            for (const QJsonValue tile :
                 layers[i]["visible"].toBool() ? layers[i][list].toArray() : QJsonArray()) {
                painter.setOpacity(layers[i]["__opacity"].toDouble() * tile["a"].toDouble());
                painter.drawImage(
                    tile["px"][0].toInt() + layers[i]["__pxTotalOffsetX"].toInt(),
                    tile["px"][1].toInt() + layers[i]["__pxTotalOffsetY"].toInt(),
                    flipped(sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side),
                            (tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0));
            }
        }
    }
    return image;
}

/// JSON is written here with single quotes.
QByteArray withDoubleQuotes(QByteArray json)
{
    return json.replace('\'', '\"');
}

/// One level with one layer, on a sheet of 20 x 16 pixels whose third column is cut off.
Result<LoadedMap> projectWith(const QByteArray& inTileset, const QByteArray& inLayer)
{
    const QByteArray json =
        "{'iid':'p','defs':{'tilesets':[{'uid':1,'relPath':'t.png','pxWid':20,'pxHei':16,'__cWid':3," +
        inTileset +
        "}]},'levels':[{'pxWid':64,'pxHei':64,'layerInstances':[{'__identifier':'A','__gridSize':8,'__"
        "tilesetDefUid':1," +
        inLayer + "}]}]}";
    return parseMap(withDoubleQuotes(json), "/nowhere/a.ldtk");
}

QString faultPath(const QString& name)
{
    return projectPath("tests/data/faults/ldtk/" + name + "/p.ldtk");
}

/// One of the sample projects, after each pair of texts has been replaced in its JSON without spaces.
Map changedSample(const QString& name, const QList<std::pair<QByteArray, QByteArray>>& changes = {})
{
    QByteArray json = QJsonDocument::fromJson(contentsOf(faultPath(name))).toJson(QJsonDocument::Compact);
    for (const auto& [from, to] : changes) {
        if (!json.contains(withDoubleQuotes(from)))
            qFatal("%s is not in the sample", from.constData());
        json.replace(withDoubleQuotes(from), withDoubleQuotes(to));
    }
    return valueOf(parseMap(json, faultPath(name))).map;
}

/// Its tiles and tile objects alone.
QImage pictureOfTiles(Map map)
{
    forEachLayer(map.layers, [](Layer& layer) {
        layer.objects.removeIf([](const MapObject& object) { return object.gid == noTile; });
    });
    PictureCache pictures(formats().locations());
    return valueOf(renderPicture(map, pictures, {.crop = true})).convertToFormat(QImage::Format_ARGB32);
}

QImage sampleSheet()
{
    return QImage(projectPath("tests/data/faults/ldtk/fields/t.png")).convertToFormat(QImage::Format_ARGB32);
}

/// The part of the sheet and the place of each tile object, as "x,y,w,h>x,y,w,h".
QStringList patchesIn(const Map& map)
{
    const auto text = [](const QRectF& box) {
        return compose("%1,%2,%3,%4", box.x(), box.y(), box.width(), box.height());
    };
    QStringList patches;
    for (const MapObject& object : map.layers.back().objects) {
        if (object.gid == noTile)
            continue;
        const TileRef tile = map.tileOf(object);
        const QRect part =
            tile.tile() ? tile.tile()->part : QRect(tile.id % 4 * 16, tile.id / 4 * 16, 16, 16);
        patches.append(text(part) + u'>' +
                       text({object.position - QPointF(0, object.size.height()), object.size}));
    }
    return patches;
}

QString warningsOf(const Map& map)
{
    QStringList causes;
    for (const Problem& warning : importWarningsOf(map))
        causes.append(warning.cause);
    return causes.join(u'\n');
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void aTagOnATileThatIsCutOffGoesToNoOther()
    {
        const Map map =
            valueOf(projectWith("'tileGridSize':8,'enumTags':[{'enumValueId':'Hot','tileIds':[2,4,99]}]",
                                "'__type':'Tiles'"))
                .map;
        const Tileset& tileset = *map.tilesets.first().tileset;
        QCOMPARE(std::ssize(tileset.tiles), 1);
        QCOMPARE(tileset.tiles.begin()->first, 3);
    }

    void entitiesWithoutAnIidGetIdsOfTheirOwn()
    {
        const Map map =
            valueOf(projectWith("'tileGridSize':8", "'__type':'Entities','entityInstances':[{},{}]")).map;
        const ObjectList& objects = map.layers.back().objects;
        QCOMPARE(objects.size(), 2);
        QVERIFY(objects[0].id != objects[1].id);
    }

    void onlyWhatIsDrawnOverALooseTileIsLooseToo()
    {
        const Map map =
            valueOf(projectWith("'tileGridSize':8",
                                "'__type':'Tiles','gridTiles':[{'px':[3,3]},{'px':[8,8]},{'px':[16,8]}]"))
                .map;
        QCOMPARE(map.layers.back().objects.size(), 2);
        QCOMPARE(map.layers[1].tiles.at({2, 1}), 1U);
    }

    void aLargeTileCoversTheOnesBeforeIt()
    {
        const Map map = valueOf(projectWith("'tileGridSize':16",
                                            "'__type':'Tiles','gridTiles':[{'px':[8,8]},{'px':[0,0]}]"))
                            .map;
        QCOMPARE(map.layers[1].tiles.at({1, 2}), 1U);
        QCOMPARE(map.layers[2].tiles.at({0, 1}), 1U);
    }

    void theSheetOfAnIntegerGridIsAFileBesideTheMap()
    {
        const Scratch scratch;
        for (const char* name : {"a.tmx", "a.tmj"}) {
            QCOMPARE(cli({"map", "convert", faultPath("intgrid"), "-o", scratch.path(name)}).errors, "");
            const Map map = openMap(scratch.path(name));
            QCOMPARE(map.tilesets.last().tileset->picture.path, scratch.path("Walls values.png"));
            QCOMPARE(pictureOfTiles(map).pixel(63, 15), qRgb(255, 0, 0));
        }
    }

    void valuesWithoutADefinitionAndInTheOldListAreKept()
    {
        const Map map =
            changedSample("intgrid", {{"'intGridCsv'", "'intGrid':[{'coordId':5,'v':6}],'unused'"}});
        QCOMPARE(findTile(map.tilesets, map.layers.back().tiles.at({1, 1})).tile()->properties[0].value, "7");
    }

    void anEntityKeepsItsBoundsAndItsPictureFollowsItsMode()
    {
        const auto inMode = [](const QByteArray& mode, const QByteArray& pivot = "[0,0]") {
            return patchesIn(changedSample("tile-render-mode",
                                           {{"'FitInside'", "'" + mode + "','nineSliceBorders':[0,2,0,4]"},
                                            {"'width':64", "'width':24"},
                                            {"'height':16", "'height':12"},
                                            {"'__pivot':[0,0]", "'__pivot':" + pivot}}));
        };
        QCOMPARE(inMode("Stretch"), QStringList{"0,0,16,16>0,0,24,12"});
        QCOMPARE(inMode("FitInside", "[0.5,1]"), QStringList{"0,0,16,16>-6,-12,12,12"});
        QCOMPARE(inMode("Cover", "[0.5,0.5]"), QStringList{"0,4,16,8>-12,-6,24,12"});
        QCOMPARE(inMode("FullSizeCropped", "[1,1]"), QStringList{"0,4,16,12>-16,-12,16,12"});
        QCOMPARE(inMode("FullSizeUncropped", "[1,1]"), QStringList{"0,0,16,16>-16,-16,16,16"});
        QCOMPARE(inMode("Repeat"), (QStringList{"0,0,16,12>0,0,16,12", "0,0,8,12>16,0,8,12"}));
        QCOMPARE(inMode("NineSlice"), (QStringList{"0,0,4,12>0,0,4,12", "4,0,10,12>4,0,10,12",
                                                   "4,0,8,12>14,0,8,12", "14,0,2,12>22,0,2,12"}));
        const Map map = changedSample("tile-render-mode");
        QCOMPARE(patchesIn(map), QStringList{"0,0,16,16>0,0,16,16"});
        QCOMPARE(map.layers.back().objects.last().className, "Sign");
        QCOMPARE(map.layers.back().objects.last().size, QSizeF(64, 16));
    }

    void eachLevelDecidesWhetherItsLayerShows()
    {
        const QImage picture = pictureOfTiles(changedSample("layer-visible"));
        QCOMPARE(qAlpha(picture.pixel(8, 8)), 0);
        QCOMPARE(picture.copy(64, 0, 16, 16), sampleSheet().copy(0, 0, 16, 16));
    }

    void aLevelOffTheGridHasTileLayersWithAnOffset()
    {
        const Map map = changedSample("off-grid-level");
        QCOMPARE(std::ssize(map.layers), 3);
        QCOMPARE(map.layers.back().kind, LayerKind::Tiles);
        QCOMPARE(map.layers.back().offset, QPointF(8, 0));
        const QImage picture = pictureOfTiles(map);
        QCOMPARE(picture.copy(120, 48, 16, 16), sampleSheet().copy(0, 0, 16, 16));
        QCOMPARE(qAlpha(picture.pixel(71, 8)), 0);
    }

    void arraysKeepTheirIndicesAndEntitiesTheirTags()
    {
        const Map map = changedSample("fields", {{"'home'", "'iid'"}});
        const Properties& properties = map.layers.back().objects.first().properties;
        const Properties& loot = findProperty(properties, "loot")->members;
        QCOMPARE(std::ssize(loot), 3);
        QCOMPARE((QStringList{loot[0].value, loot[1].value, loot[2].value}), (QStringList{"1", "", "3"}));
        QCOMPARE(findProperty(properties, "tags")->members.at(0).value, "solid");
        QCOMPARE(findProperty(properties, "iid")->customType, "Point");
        QCOMPARE(findProperty(properties, "__iid")->value, "e");
    }

    void aBackgroundRepeatsAboutItsPivot()
    {
        const QImage sheet = sampleSheet();
        for (const auto& [pivot, shift] : {std::pair("0", 0), std::pair("0.5", 16)}) {
            const Map map = changedSample("bg-repeat", {{"'bgPivotY':0", "'bgPivotY':" + QByteArray(pivot)}});
            QCOMPARE(map.tilesets.last().firstGid, 9U);
            const QImage picture = pictureOfTiles(map);
            for (int y = 0; y < 64; ++y)
                QCOMPARE(picture.copy(0, y, 64, 1), sheet.copy(0, (y + shift) % 32, 64, 1));
        }
    }

    void aLevelKeepsItsOwnColour()
    {
        const Map map =
            changedSample("layer-visible", {{"},{'__bgColor':'#000000'", "},{'__bgColor':'#123456'"}});
        QCOMPARE(map.background, QColor(Qt::black));
        QCOMPARE(pictureOfTiles(map).pixel(100, 40), qRgb(0x12, 0x34, 0x56));
    }

    void parallaxIsKeptAndWhatIsLeftOutIsNamed()
    {
        const Map map =
            changedSample("intgrid", {{"'uid':10", "'uid':10,'parallaxFactorX':0.25,'autoRuleGroups':[{}]"}});
        QCOMPARE(map.layers.back().parallax, QPointF(0.75, 1));
        QCOMPARE(map.parallaxOrigin, QPointF(32, 32));
        VERIFY_CONTAINS(warningsOf(map), "by their parallax is left out: Walls");
        VERIFY_CONTAINS(warningsOf(map), "auto-layer rules are left out");
        VERIFY_CONTAINS(warningsOf(changedSample("fields", {{"'t.png'", "null"}})), "are left out: T");
        VERIFY_CONTAINS(warningsOf(changedSample("fields", {{"'Point'", "'EntityRef'"}})), "are empty: home");
        QCOMPARE(warningsOf(changedSample("fields")), "");
    }

    void tilesTooLargeToSaveAreRefused()
    {
        VERIFY_CONTAINS(problemOf(projectWith("'tileGridSize':20000", "'__type':'Tiles'")),
                        "past the limit of 16384");
    }

    void everyProjectKeepsItsTilesAndEntities()
    {
        REQUIRE_SHARED();
        const QFileInfoList files = QDir(sharedPath("maps/ldtk")).entryInfoList({"*.ldtk"});
        QCOMPARE(files.size(), 7);
        for (const QFileInfo& file : files) {
            const Scratch scratch;
            const Run converted = cli({"map", "convert", file.filePath(), "-o", scratch.path("a.tmx")});
            QCOMPARE(converted.exitCode, 0);
            QCOMPARE(converted.errors.contains("auto-layer rules"),
                     contentsOf(file.filePath()).contains("breakOnMatch"));
            Map map = openMap(scratch.path("a.tmx"));
            const ObjectList frames = layerNamed(map, "Levels", LayerKind::Objects)->objects;
            qsizetype entities = 0;
            forEachLayer(map.layers, [&](Layer& layer) {
                entities += std::ranges::count_if(layer.objects, [](const MapObject& object) {
                    return findProperty(object.properties, "iid");
                });
                if (!layer.name.endsWith(" loose") && layer.name != "Levels")
                    layer.objects.clear();
                layer.tiles.transform([&](Gid gid) {
                    return findTile(map.tilesets, gid).owner->name().endsWith(" values") ? noTile : gid;
                });
                layer.visible = layer.visible && layer.name != "Levels" && layer.name != "Backgrounds";
            });
            PictureCache pictures(formats().locations());
            const QImage whole = valueOf(renderPicture(map, pictures, {.crop = true}));
            const QJsonArray levels =
                QJsonDocument::fromJson(contentsOf(file.filePath()))["levels"].toArray();
            QCOMPARE(frames.size(), levels.size());
            for (int i = 0; i < levels.size(); ++i) {
                const sprite::Pixels theirs = toPixels(drawnFromJson(levels[i], file.path()));
                const sprite::Pixels ours =
                    toPixels(whole.copy(QRectF(frames[i].position, frames[i].size).toRect()));
                int wrong = 0;
                theirs.forEachCell([&](Cell cell) {
                    wrong += std::abs(qGray(theirs.at(cell)) - qGray(ours.at(cell))) > 4 ? 1 : 0;
                });
                QVERIFY2(wrong * 200 <= std::ssize(theirs.values),
                         qPrintable(compose("%1 %2: %3", file.fileName(), i, wrong)));
                for (const QJsonValue layer : levels[i]["layerInstances"].toArray())
                    entities -= layer["entityInstances"].toArray().size();
            }
            QCOMPARE(entities, 0);
        }
    }

    void fieldsAndIntegerGridsKeepTheirMeaning()
    {
        REQUIRE_SHARED();
        const QString path = sharedPath("maps/ldtk/Test_file_for_API_showing_all_features.ldtk");
        const Map map = openMap(path);
        const MapObject& entity = layerNamed(map, "Entities", LayerKind::Objects)->objects.first();
        QCOMPARE(entity.className, "EntityFieldsTest");
        QCOMPARE(QRectF(entity.position, entity.size), QRectF(136, 296, 32, 32));
        QCOMPARE(findProperty(entity.properties, "Float")->value, "1.5");
        const QJsonValue grid = QJsonDocument::fromJson(contentsOf(path))["levels"][0]["layerInstances"][1];
        const TileGrid& tiles = layerNamed(map, grid["__identifier"].toString(), LayerKind::Tiles)->tiles;
        for (int i = 0; const QJsonValue value : grid["intGridCsv"].toArray()) {
            const Tile* tile =
                findTile(map.tilesets, tiles.at({i % grid["__cWid"].toInt(), i / grid["__cWid"].toInt()}))
                    .tile();
            QCOMPARE(tile ? tile->properties[0].value.toInt() : 0, value.toInt());
            ++i;
        }
        VERIFY_CONTAINS(problemOf(parseMap(contentsOf(sharedPath("maps/ldtk/SeparateLevelFiles.ldtk")),
                                           "/nowhere/a.ldtk")),
                        "World_Level_0.ldtkl: no such file");
    }
};

TILEWRIGHT_TEST(LdtkTest)

} // namespace tw::test

#include "LdtkTest.moc"
