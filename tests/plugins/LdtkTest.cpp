#include "core/art/Artwork.h"
#include "core/document/LayerEdits.h"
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
                painter.drawImage(tile["px"][0].toInt() + layers[i]["__pxTotalOffsetX"].toInt(),
                                  tile["px"][1].toInt() + layers[i]["__pxTotalOffsetY"].toInt(),
                                  sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                      .mirrored((tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0));
            }
        }
    }
    return image;
}

/// One level with one layer, on a sheet of 20 x 16 pixels whose third column is cut off.
Result<LoadedMap> projectWith(const QByteArray& inTileset, const QByteArray& inLayer)
{
    return parseMap(
        R"({"iid":"p","defs":{"tilesets":[{"uid":1,"relPath":"t.png","pxWid":20,"pxHei":16,"__cWid":3,)" +
            inTileset +
            R"(}]},"levels":[{"pxWid":64,"pxHei":64,"layerInstances":[{"__identifier":"A","__gridSize":8,"__tilesetDefUid":1,)" +
            inLayer + "}]}]}",
        "/nowhere/a.ldtk");
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void aTagOnATileThatIsCutOffGoesToNoOther()
    {
        const Map map =
            valueOf(projectWith(R"("tileGridSize":8,"enumTags":[{"enumValueId":"Hot","tileIds":[2,4,99]}])",
                                R"("__type":"Tiles")"))
                .map;
        const Tileset& tileset = *map.tilesets.first().tileset;
        QCOMPARE(std::ssize(tileset.tiles), 1);
        QCOMPARE(tileset.tiles.begin()->first, 3);
    }

    void entitiesWithoutAnIidGetIdsOfTheirOwn()
    {
        const Map map =
            valueOf(projectWith(R"("tileGridSize":8)", R"("__type":"Entities","entityInstances":[{},{}])"))
                .map;
        const QList<MapObject>& objects = map.layers.back().objects;
        QCOMPARE(objects.size(), 2);
        QVERIFY(objects[0].id != objects[1].id);
    }

    void onlyWhatIsDrawnOverALooseTileIsLooseToo()
    {
        const Map map =
            valueOf(projectWith(R"("tileGridSize":8)",
                                R"("__type":"Tiles","gridTiles":[{"px":[3,3]},{"px":[8,8]},{"px":[16,8]}])"))
                .map;
        QCOMPARE(map.layers.back().objects.size(), 2);
        QCOMPARE(map.layers[1].tiles.at({2, 1}), 1U);
    }

    void tilesTooLargeToSaveAreRefused()
    {
        VERIFY_CONTAINS(problemOf(projectWith(R"("tileGridSize":20000)", R"("__type":"Tiles")")),
                        "past the limit of 16384");
    }

    void everyProjectKeepsItsTilesAndEntities()
    {
        REQUIRE_SHARED();
        const QFileInfoList files = QDir(sharedPath("maps/ldtk")).entryInfoList({"*.ldtk"});
        QCOMPARE(files.size(), 7);
        for (const QFileInfo& file : files) {
            const Scratch scratch;
            QCOMPARE(cli({"map", "convert", file.filePath(), "-o", scratch.path("a.tmx")}).errors, "");
            Map map = openMap(scratch.path("a.tmx"));
            const QList<MapObject> frames = layerNamed(map, "Levels", LayerKind::Objects)->objects;
            qsizetype entities = 0;
            forEachLayer(map.layers, [&](Layer& layer) {
                entities += layer.objects.removeIf(
                    [](const MapObject& object) { return findProperty(object.properties, "iid"); });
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
