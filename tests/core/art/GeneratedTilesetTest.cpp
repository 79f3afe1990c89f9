#include "core/art/GeneratedTileset.h"

#include "core/art/Invaders.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/render/TileArt.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

Artwork heroOf(int seed, int size = 16, Facings facings = Facings::Side)
{
    sprite::Recipe recipe;
    recipe.size = size;
    return actorArtwork(sprite::Cast::Hero, recipe, sprite::Genome::of(seed), facingsOf(facings),
                        compose("hero-%1", seed));
}

class SpriteBench {
public:
    /// Returns the gid of the first.
    Gid use(const QList<Artwork>& artworks)
    {
        const GeneratedTiles used = valueOf(useArtworks(map, pictures, "sprites", artworks));
        return map.tilesets[used.tileset].firstGid + used.firstTiles.first();
    }

    QImage pictureOf(Gid gid)
    {
        const TileArt art = TileArt::of(findTile(map.tilesets, gid), pictures);
        return art.image.copy(art.part).convertToFormat(QImage::Format_ARGB32);
    }

    Map map = mapFrom({"1.."});
    PictureCache pictures{formats().locations()};
};

} // namespace

class GeneratedTilesetTest : public QObject {
    Q_OBJECT

private slots:

    void usingMoreSpritesKeepsOneTilesetAndMakesRoom()
    {
        SpriteBench bench;
        const Gid first = bench.use({heroOf(1)});
        TilesetRef later = bench.map.tilesets.first();
        later.path = "later.tsx";
        bench.map.layers[0].tiles.set({1, 0}, first);
        const int index = addTileset(bench.map, later);
        bench.map.layers[0].tiles.set({2, 0}, bench.map.tilesets[index].firstGid + 3);
        const Gid second = bench.use({heroOf(2), heroOf(1)});
        QCOMPARE(bench.map.tilesets.size(), 3);
        QCOMPARE(bench.pictureOf(bench.map.layers[0].tiles.at({1, 0})), heroOf(1).frames[0]);
        QCOMPARE(bench.pictureOf(second + 18), heroOf(2).frames[18]);
        QCOMPARE(bench.pictureOf(bench.map.layers[0].tiles.at({2, 0})), bench.pictureOf(4));
    }

    void whatWasPlacedFollowsALargerSpriteWithMorePoses()
    {
        SpriteBench bench;
        const Gid idle = bench.use({heroOf(1), heroOf(2)});
        changeTileset(bench.map, 1, [](Tileset& tileset) {
            putProperty(tileset.tiles[2].properties, {"mine", "int", "5"});
        });
        MapObject walker;
        walker.id = 1;
        walker.gid = (idle + 2) | flipDiagonal;
        walker.position = {40, 40};
        walker.size = {16, 16};
        bench.map.layer(addLayer(bench.map, LayerKind::Objects, {}))->objects.append(walker);
        const Artwork larger = heroOf(1, 32, Facings::Four);
        bench.use({larger});
        const MapObject& placed = *bench.map.object(1);
        QCOMPARE(QRectF(placed.position, placed.size), QRectF(32, 40, 32, 32));
        QCOMPARE(flipsOf(placed.gid), flipDiagonal);
        QCOMPARE(bench.pictureOf(placed.gid), larger.frames[2 * 19 + 2]);
        QCOMPARE(findProperty(bench.map.tileOf(placed).tile()->properties, "pose")->value, "walk-right");
        QVERIFY(findProperty(bench.map.tileOf(placed).tile()->properties, "mine"));
        QCOMPARE(bench.pictureOf(idle + 19).copy(8, 16, 16, 16), heroOf(2).frames[0]);
    }

    void aLargerSpriteDoesNotShiftThoseOnCells()
    {
        SpriteBench bench;
        const Gid small = bench.use({heroOf(1)});
        bench.map.layers[0].tiles.set({1, 0}, small);
        const Gid large = bench.use({heroOf(2, 32)});
        QCOMPARE(bench.pictureOf(small), heroOf(1).frames[0]);
        QCOMPARE(bench.pictureOf(large), heroOf(2, 32).frames[0]);
    }

    void paintedPixelsStayWhileTheSpriteIsMadeTheSameWay()
    {
        SpriteBench bench;
        const Gid gid = bench.use({heroOf(1)});
        const Picture picture = bench.map.tilesets[1].tileset->picture;
        QImage sheet(picture.path);
        sheet.setPixel(0, 0, 0xFF123456);
        bench.pictures.setDraft(picture.path, sheet, sheet.rect());
        bench.use({heroOf(1), heroOf(2)});
        QCOMPARE(bench.pictureOf(gid).pixel(0, 0), 0xFF123456);
    }

    void theUsersOwnTilesetOfThatNameIsLeftAlone()
    {
        SpriteBench bench;
        changeTileset(bench.map, 0, [](Tileset& tileset) { tileset.name = "sprites"; });
        const TilesetRef own = bench.map.tilesets.first();
        bench.use({heroOf(1)});
        bench.use({heroOf(2)});
        QVERIFY(bench.map.tilesets.first() == own && bench.map.tilesets.size() == 2);
        QCOMPARE(bench.map.tilesets.last().name(), "sprites-2");
    }
};

TILEWRIGHT_TEST(GeneratedTilesetTest)

} // namespace tw::test

#include "GeneratedTilesetTest.moc"
