#include "core/editing/autotile/TerrainPainter.h"
#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {
namespace {

WangSet everyHexagon(WangKind kind, bool isFlat)
{
    WangSet set{
        .name = "h", .kind = kind, .properties = {{"hexagons", "string", isFlat ? "flat" : "pointy"}}};
    set.addColor("a");
    set.addColor("b");
    for (int tile = 0; tile < 64; ++tile)
        for (int place = 0, bit = 0; place < 8; ++place)
            if (set.uses(place))
                set.mark(tile, place, 1 + (tile >> bit++ & 1));
    return set;
}
} // namespace

class HexagonTerrainTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursAgreeWhereverTheyTouchInThePicture()
    {
        for (unsigned way = 0; way < 8; ++way) {
            const bool isFlat = way % 2 == 1;
            Map map = mapFrom(QStringList(9, "........."), Orientation::Hexagonal);
            map.tileSize = {32, 32};
            map.hexSide = 16;
            map.staggerAxis = isFlat ? StaggerAxis::X : StaggerAxis::Y;
            map.staggerIndex = way < 4 ? StaggerIndex::Odd : StaggerIndex::Even;
            const WangSet set = everyHexagon(way / 2 % 2 == 0 ? WangKind::Corner : WangKind::Edge, isFlat);
            auto tileset = std::make_shared<Tileset>(*map.tilesets[0].tileset);
            tileset->wangSets = {set};
            map.tilesets[0].path.clear();
            map.tilesets[0].tileset = tileset;
            QCOMPARE(valueOf(parseMap(bytesOf(map, casePath("h.tmx")), casePath("h.tmx")))
                         .map.tilesets[0]
                         .tileset->wangSets[0]
                         .tiles,
                     set.tiles);
            map.tilesets[0].sheetSize = {tileset->picture.size.width(), 64 * tileset->tileSize.height()};
            map.layers[0].tiles.fill(CellRect::of(map.size), 1);

            const Projection projection(map);
            const auto placeOf = [&](Cell cell, int place) {
                const QPoint point =
                    (projection.centre(cell) + (set.pointOf(place) - QPointF(0.5, 0.5)) * 32).toPoint();
                return Cell{point.x(), point.y()};
            };
            TerrainPainter painter({map.tilesets[0], set, 2}, map, way);
            std::set<Cell> painted;
            Dice dice(way);
            for (int click = 0; click < 25; ++click) {
                const Cell cell{dice.between(1, 7), dice.between(1, 7)};
                if (const int place = dice.between(0, 7); set.uses(place)) {
                    const Cell at = placeOf(cell, place);
                    painted.insert(at);
                    painter.mark(
                        painter.lattice().pointAt(QPointF(at.x, at.y) * 0.8 + projection.centre(cell) * 0.2),
                        false);
                    painter.paint(map, 1);
                }
            }
            int wrong = 0;
            map.layers[0].tiles.forEachTile([&](Cell cell, Gid gid) {
                for (int place = 0; place < 8; ++place)
                    wrong += set.uses(place) && (set.tiles.at(static_cast<int>(gid) - 1)[place] == 2) !=
                                                    painted.contains(placeOf(cell, place))
                                 ? 1
                                 : 0;
            });
            QVERIFY(painted.size() > 8);
            QCOMPARE(wrong, 0);
        }
    }
};

TILEWRIGHT_TEST(HexagonTerrainTest)

} // namespace tw::test

#include "HexagonTerrainTest.moc"
