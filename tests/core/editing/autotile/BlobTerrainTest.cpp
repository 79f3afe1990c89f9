#include "core/editing/autotile/BlobTerrain.h"

#include "core/formats/MapLoader.h"
#include "tests/support/Maps.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QPainter>

namespace tw::test {
namespace {

constexpr int blobSide = 24;

bool isGreen(const QImage& sheet, int tile, QPoint pixel)
{
    return qGreen(sheet.pixel(QPoint(tile % 8, tile / 8) * blobSide + pixel)) > 0;
}

/// Each tile shows what its marks say, and meets every tile that may lie beside or under it pixel for pixel.
void checkJoins(const Tileset& tileset)
{
    const QImage sheet = QImage::fromData(tileset.picture.embedded);
    std::map<int, WangId> tiles = tileset.wangSets.first().tiles;
    tiles[tileset.wangSets.first().icon] = {};
    QCOMPARE(tiles.size(), 47U);
    constexpr int last = blobSide - 1;
    for (const auto& [one, marks] : tiles) {
        for (int place = 0; place < 8; ++place)
            QCOMPARE(isGreen(sheet, one, QPoint(wangPlaces[place].x + 1, wangPlaces[place].y + 1) * last / 2),
                     marks[place] == 1);
        for (const auto& [other, others] : tiles) {
            const bool isBeside = marks[1] == others[7] && marks[2] == others[6] && marks[3] == others[5];
            const bool isUnder = marks[3] == others[1] && marks[4] == others[0] && marks[5] == others[7];
            for (int i = 0; i < blobSide; ++i) {
                QVERIFY(!isBeside || isGreen(sheet, one, {last, i}) == isGreen(sheet, other, {0, i}));
                QVERIFY(!isUnder || isGreen(sheet, one, {i, last}) == isGreen(sheet, other, {i, 0}));
            }
        }
    }
}

QImage greenBesideBlue()
{
    QImage pair(2 * blobSide, blobSide, QImage::Format_ARGB32);
    pair.fill(Qt::blue);
    QPainter(&pair).fillRect(0, 0, blobSide, blobSide, Qt::green);
    return pair;
}

} // namespace

class BlobTerrainTest : public QObject {
    Q_OBJECT

private slots:

    void everyTileJoinsItsNeighbours()
    {
        using enum BlobRecipe::Edge;
        for (const BlobRecipe::Edge edge : {Round, Square, Ragged})
            checkJoins(valueOf(
                blobTerrainOf("grass", greenBesideBlue(), {BlobRecipe::Layout::Pair, blobSide, edge})));
        QImage block(2 * blobSide, 3 * blobSide, QImage::Format_ARGB32);
        block.fill(Qt::blue);
        for (const QRect& green : {QRect(3, 27, 42, 42), QRect(27, 0, 18, 24), QRect(24, 3, 24, 18)})
            QPainter(&block).fillRect(green, Qt::green);
        checkJoins(valueOf(blobTerrainOf("grass", block, BlobRecipe::guessedFrom(block.size()))));
    }

    void feetStandOnSolidGround()
    {
        const Tileset tileset =
            valueOf(blobTerrainOf("soil", greenBesideBlue(),
                                  {.layout = BlobRecipe::Layout::Pair, .side = blobSide, .isSolid = true}));
        const QImage sheet = QImage::fromData(tileset.picture.embedded);
        for (int tile = 0; tile < 47; ++tile)
            QVERIFY(isGreen(sheet, tile, {blobSide / 2, 0}));
    }

    void theCommandWritesATilesetOrSaysWhatSizeItExpects()
    {
        const Scratch scratch;
        QVERIFY(greenBesideBlue().save(scratch.path("pair.png")));
        const auto make = [&](const QString& layout) {
            return cli({"tileset", "autotile", scratch.path("pair.png"), "--layout", layout, "--tile", "24",
                        "-o", scratch.path("grass.tsx")});
        };
        VERIFY_CONTAINS(make("rpgmaker").errors,
                        "pair.png: it has 48 x 24 pixels, but each of up to 64 blocks must have 48 x 72");
        QCOMPARE(make("pair").exitCode, 0);
        const TilesetRef written = valueOf(MapLoader(formats()).openTileset(scratch.path("grass.tsx")));
        QCOMPARE(written.sheetSize, QSize(8, 6) * blobSide);
        QVERIFY(written.tileset->wangSets.value(0).isBlob());
    }
};

TILEWRIGHT_TEST(BlobTerrainTest)

} // namespace tw::test

#include "BlobTerrainTest.moc"
