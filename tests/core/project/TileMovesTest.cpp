#include "core/project/TileMoves.h"

#include "tests/support/Maps.h"

#include <numeric>

namespace tw::test {
namespace {

/// 8 x 8 opaque pixels of noise.
QByteArray noiseTile(Dice& dice)
{
    QByteArray tile(256, '\xFF');
    for (int i = 0; i < tile.size(); ++i)
        if (i % 4 != 3)
            tile[i] = static_cast<char>(dice.between(0, 200));
    return tile;
}

QByteArray brightened(QByteArray tile, int by)
{
    for (int i = 0; i < tile.size(); ++i)
        if (i % 4 != 3)
            tile[i] = static_cast<char>(static_cast<uchar>(tile[i]) + by);
    return tile;
}

TileSheet rowOfTiles(const QList<QByteArray>& tiles)
{
    return {{8, 8}, {static_cast<int>(tiles.size()), 1}, tiles};
}

} // namespace

class TileMovesTest : public QObject {
    Q_OBJECT

private slots:
    void shuffledAndRetouchedTilesAreAllFound()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            std::vector<int> places(60);
            std::iota(places.begin(), places.end(), 0);
            for (int i = 1; i < 60; ++i)
                std::swap(places[i], places[dice.between(0, i)]);
            QList<QByteArray> after(60);
            std::ranges::generate(after, [&] { return noiseTile(dice); });
            places.resize(50);
            QList<QByteArray> before;
            for (const int place : places) {
                before.append(after[place]);
                for (int pixels = dice.between(0, 8); pixels > 0; --pixels)
                    after[place][4 * dice.between(0, 63)] = '\xC8';
                after[place] = brightened(after[place], dice.oneIn(3) ? 12 : 0);
            }
            QCOMPARE(TileMoves::between(rowOfTiles(before), rowOfTiles(after)).newIds, places);
        }
    }

    void aRecolouredSheetMovesNothing()
    {
        Dice dice(1);
        const QByteArray grass = noiseTile(dice);
        const auto shades = [&](int by) {
            return rowOfTiles(
                {brightened(grass, by), brightened(grass, by + 12), brightened(grass, by + 24)});
        };
        QCOMPARE(TileMoves::between(shades(0), shades(9)).movedCount(), 0);
    }

    void aRepaintedTileMovesWithItsNeighbours()
    {
        Dice dice(1);
        QList<QByteArray> tiles(5);
        std::ranges::generate(tiles, [&] { return noiseTile(dice); });
        const TileMoves moves = TileMoves::between(rowOfTiles({tiles[0], tiles[1], tiles[2]}),
                                                   rowOfTiles({tiles[3], tiles[0], tiles[4], tiles[2]}));
        QCOMPARE(moves.newIds, (std::vector{1, 2, 3}));
        QCOMPARE(moves.repainted, 1);
    }
};

TILEWRIGHT_TEST(TileMovesTest)

} // namespace tw::test

#include "TileMovesTest.moc"
