#include "core/editing/autotile/TerrainPainter.h"
#include "core/editing/autotile/WangLayouts.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/map/ChangeSet.h"
#include "tests/support/Maps.h"

#include <QPainter>

namespace tw::test {
namespace {

/// Every place that two tiles of the set share has the same colour in both.
bool isSeamless(const Map& map, const WangSet& set)
{
    std::map<Cell, int> colors;
    bool holds = true;
    const Lattice lattice(map, set);
    map.layers[0].tiles.forEachTile([&](Cell cell, Gid gid) {
        const Cell node = lattice.nodeOf(cell);
        for (int place = 0; place < 8; ++place)
            if (const int color =
                    flippedId(set.tiles.at(static_cast<int>(withoutFlips(gid)) - 1), flipsOf(gid))[place];
                set.uses(place))
                holds = colors.try_emplace(node + node + wangPlaces[place], color).first->second == color &&
                        holds;
    });
    return holds;
}

Map emptyMapWith(const TilesetRef& tileset, int side, Orientation orientation = Orientation::Orthogonal)
{
    Map map = valueOf(makeMap({.orientation = orientation, .size = {side, side}, .skew = {}}));
    addTileset(map, tileset);
    return map;
}

/// Tiles of 12 pixels that are white where the layout has terrain, on that ground.
TilesetRef sheetFor(const WangLayout& layout, QRgb ground)
{
    QImage sheet(layout.columns * 12,
                 (static_cast<int>(layout.masks.size()) + layout.columns - 1) / layout.columns * 12,
                 QImage::Format_ARGB32);
    sheet.fill(ground);
    for (int i = 0; i < std::ssize(layout.masks); ++i)
        for (int place = 0; place < 9 && layout.masks[i] >= 0; ++place)
            if (const Cell at = place < 8 ? wangPlaces[place] : Cell();
                place == 8 || (layout.masks[i] >> place & 1) != 0)
                QPainter(&sheet).fillRect(i % layout.columns * 12 + 4 + at.x * 4,
                                          i / layout.columns * 12 + 4 + at.y * 4, 4, 4, Qt::white);
    Tileset tileset;
    tileset.tileSize = {12, 12};
    tileset.picture.embedded = pngBytes(sheet);
    tileset.setSheetSize(sheet.size());
    return {.path = {}, .tileset = std::make_shared<Tileset>(tileset), .sheetSize = sheet.size()};
}

} // namespace

class WangTest : public QObject {
    Q_OBJECT

private slots:
    void strokesLeaveNoSeam()
    {
        REQUIRE_SHARED();
        for (const auto& [file, orientation] :
             {std::pair("examples/desert.tsx", Orientation::Orthogonal),
              {"tests/wangtiles/wangblob.tsx", Orientation::Orthogonal},
              {"tests/wangtiles/grassAndWater.tsx", Orientation::Staggered}}) {
            const TilesetRef tileset =
                valueOf(MapLoader(formats()).openTileset(sharedPath("maps/tiled") + u'/' + file));
            const WangSet set = tileset.tileset->wangSets.first();
            for (unsigned seed = 0; seed < 20; ++seed) {
                Dice dice(seed);
                Map map = emptyMapWith(tileset, 40, orientation);
                TerrainPainter ground({tileset, set, 1}, map, seed);
                ground.mark(CellRegion(CellRect{0, 0, 40, 40}));
                ground.paint(map, 1);
                for (const Cell cell : {Cell{8, 8}, Cell{28, 28}}) {
                    const int color = dice.between(2, static_cast<int>(set.colors.size()));
                    TerrainPainter painter({tileset, set, color}, map, seed);
                    painter.mark(
                        CellRegion(CellRect{cell.x, cell.y, dice.between(1, 5), dice.between(1, 5)}));
                    painter.paint(map, 1);
                    QCOMPARE(int{set.tiles.at(static_cast<int>(map.layers[0].tiles.at(cell)) - 1)[1]}, color);
                }
                QVERIFY2(isSeamless(map, set), file);
            }
        }
    }

    void setsFromBeforeTiled15AreRead()
    {
        const QByteArray text =
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8">
             <terraintypes><terrain name="Sand" tile="3"/></terraintypes>
             <tile id="3" terrain="0,,,"/>
             <wangsets>
              <wangset name="Both" tile="-1">
               <wangedgecolor name="Road"/><wangedgecolor name="River"/><wangcornercolor name="Grass"/>
               <wangtile tileid="0" wangid="0x10000211"/>
               <wangtile tileid="1" wangid="0x200" hflip="1" dflip="1"/>
              </wangset>
              <wangset name="Corners" tile="-1">
               <wangcornercolor name="Grass"/><wangcornercolor name="Water"/>
               <wangtile tileid="2" wangid="0x10102010"/>
              </wangset>
             </wangsets>
            </tileset></map>)";
        const Map xml = valueOf(parseMap(text, "a.tmx")).map;
        Map stored = xml;
        changeTileset(stored, 0, [](Tileset& tileset) {
            QList<WangSet> sets = tileset.wangSets;
            sets[1].name = "Renamed";
            tileset.wangSets = sets;
        });
        QVERIFY(!bytesOf(stored, "a.tmx").contains("wangedgecolor"));
        for (const Map& map : {xml, valueOf(parseMap(bytesOf(xml, "a.tmj"), "a.tmj")).map,
                               valueOf(parseMap(bytesOf(stored, "a.tmx"), "a.tmx")).map}) {
            const QList<WangSet> sets = map.tilesets[0].tileset->wangSets;
            QCOMPARE(sets.size(), 3);
            const auto colorAt = [&](int set, int tile, int place) {
                return sets[set].colors.value(sets[set].tiles.at(tile)[place] - 1).name;
            };
            QCOMPARE(colorAt(0, 3, 7), "Sand");
            QCOMPARE(sets[1].kind, WangKind::Mixed);
            QCOMPARE((QStringList{colorAt(1, 0, 0), colorAt(1, 0, 1), colorAt(1, 0, 2), colorAt(1, 0, 3)}),
                     (QStringList{"Road", "Grass", "River", ""}));
            // Turned clockwise, the river is on the right.
            QCOMPARE(colorAt(1, 1, 0), "River");
            QCOMPARE(sets[2].kind, WangKind::Corner);
            QCOMPARE(sets[2].tiles.at(2), (WangId{0, 1, 0, 2, 0, 1, 0, 1}));
        }
    }

    void aCornerChangesItsFourTilesAndBridgesTerrainsThatNeverMeet()
    {
        REQUIRE_SHARED();
        const TilesetRef tileset =
            valueOf(MapLoader(formats()).openTileset(sharedPath("maps/tiled/examples/desert.tsx")));
        const WangSet set = tileset.tileset->wangSets.first();
        Map map = emptyMapWith(tileset, 10);
        map.layers[0].tiles.fill({0, 0, 10, 10}, 30);
        const Map before = map;
        TerrainPainter brick({tileset, set, 2}, map, 1);
        brick.mark({5.1, 4.9}, false);
        brick.paint(map, 1);
        QCOMPARE(ChangeSet::between(before, map).cells[0].areas, (std::vector{CellRect{4, 4, 2, 2}}));
        map.layers[0].tiles.fill({0, 0, 10, 10}, 15);
        brick.mark({5.1, 4.9}, false);
        brick.paint(map, 1);
        QVERIFY(isSeamless(map, set));
        QCOMPARE(set.tiles.at(static_cast<int>(map.layers[0].tiles.at({4, 4})) - 1),
                 (WangId{0, 1, 0, 2, 0, 1, 0, 1}));
    }

    void everyLayoutIsCompleteAndRecognised()
    {
        PictureCache pictures(formats().locations());
        for (const WangLayout& layout : usualWangLayouts(8)) {
            std::set<int> masks(layout.masks.begin(), layout.masks.end());
            masks.erase(-1);
            QCOMPARE(masks.size(), layout.kind == WangKind::Mixed ? 47U
                                   : layout.masks.size() == 15
                                       ? 13U
                                       : std::min<std::size_t>(layout.masks.size(), 16));
            const TilesetRef tileset = sheetFor(layout, 0);
            const WangSet set = valueOf(recogniseWangSet(tileset, pictures, CellRect::of(tileset.grid())));
            QVERIFY(set.kind == layout.kind && set.colors.size() == 1);
            for (const auto& [tile, id] : set.tiles)
                for (int place = 0; place < 8; ++place)
                    QCOMPARE(int{id[place]}, layout.masks[tile] >> place & 1);
        }
        VERIFY_CONTAINS(problemOf(recogniseWangSet(mapFrom({"1"}).tilesets[0], pictures, {0, 0, 4, 2})),
                        "none of the usual layouts");
    }

    void tiledsOwnBlobIsRecognisedFromItsPixels()
    {
        REQUIRE_SHARED();
        PictureCache pictures(formats().locations());
        const TilesetRef tileset =
            valueOf(MapLoader(formats()).openTileset(sharedPath("maps/tiled/tests/wangtiles/wangblob.tsx")));
        const WangSet theirs = tileset.tileset->wangSets.first();
        const WangSet ours = valueOf(recogniseWangSet(tileset, pictures, {0, 0, 7, 7}));
        QCOMPARE(ours.tiles.size(), 47U);
        for (const auto& [tile, id] : ours.tiles)
            for (int place = 0; place < 8; ++place)
                QCOMPARE(id[place] == 1, theirs.tiles.at(tile)[place] == 1);
    }

    void aBlobJoinsItsNeighboursAlsoAfterSaving()
    {
        PictureCache pictures(formats().locations());
        const WangLayout layout = usualWangLayouts(8).back();
        Map map = emptyMapWith(sheetFor(layout, 0), 6);
        changeTileset(map, 0, [&](Tileset& tileset) {
            tileset.wangSets = {valueOf(recogniseWangSet(map.tilesets[0], pictures, {0, 0, 8, 6}))};
        });
        map = valueOf(parseMap(bytesOf(map, "/a.tmx"), "/a.tmx")).map;
        const auto paint = [&](CellRect cells, int color) {
            TerrainPainter painter({map.tilesets[0], map.tilesets[0].tileset->wangSets.first(), color}, map,
                                   1);
            painter.mark(CellRegion(cells));
            painter.paint(map, 1);
        };
        const auto maskAt = [&](Cell cell) { return layout.masks.at(map.layers[0].tiles.at(cell) - 1); };
        paint({1, 1, 1, 1}, 1);
        QCOMPARE(maskAt({1, 1}), 0);
        paint({2, 1, 2, 2}, 1);
        QCOMPARE((QList{maskAt({1, 1}), maskAt({2, 1})}), (QList{4, 64 + 4 + 8 + 16}));
        paint({3, 2, 1, 1}, 0);
        QCOMPARE((QList{maskAt({2, 1}), static_cast<int>(map.layers[0].tiles.at({3, 2}))}),
                 (QList{64 + 4 + 16, 0}));
    }

    void flipsTurnColoursAsTheyTurnPixels()
    {
        for (Gid flips = 0; flips < 8; ++flips) {
            const WangId id = flippedId({0, 1, 2, 3, 4, 5, 6, 7}, flips << 29);
            for (int place = 0; place < 8; ++place)
                QCOMPARE(flipTransform(flips << 29, Orientation::Orthogonal)
                             .map(QPoint(wangPlaces[id[place]].x, wangPlaces[id[place]].y)),
                         QPoint(wangPlaces[place].x, wangPlaces[place].y));
        }
    }
};

TILEWRIGHT_TEST(WangTest)

} // namespace tw::test

#include "WangTest.moc"
