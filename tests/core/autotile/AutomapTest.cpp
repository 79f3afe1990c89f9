#include "core/autotile/Automap.h"

#include "core/document/LayerEdits.h"
#include "core/document/Subject.h"
#include "tests/support/Grids.h"

#include <set>

namespace tw::test {
namespace {

/// Tiles 6, 7 and 8 stand for Empty, Other and Negate.
RuleBook rulesFrom(const QList<std::pair<QString, QStringList>>& layers, const Properties& properties = {})
{
    Map map = mapFrom(layers.first().second);
    map.layers.clear();
    map.properties = properties;
    for (const auto& [name, rows] : layers)
        map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0), name))->tiles =
            mapFrom(rows).layers[0].tiles;
    for (int id = 5; const char* type : {"Empty", "Other", "Negate"})
        changeTile(map, {Subject::Kind::Tile, 0, id++}, [type](Tile& tile) {
            tile.properties = {{"MatchType", "string", type}};
        });
    return {{valueOf(RuleMap::of(map, "rules.tmx"))}, {}};
}

Map groundFrom(const QStringList& rows)
{
    Map map = mapFrom(rows);
    map.layers[0].name = "a";
    return map;
}

QString mapped(const QString& row, const RuleBook& book)
{
    Map map = groundFrom({row});
    automap(map, book, 1);
    return rowsOf(map).first();
}

} // namespace

class AutomapTest : public QObject {
    Q_OBJECT

private slots:
    void rulesMatchAtOnceOrInOrder()
    {
        const QList<std::pair<QString, QStringList>> layers{{"input_a", {"12"}}, {"output_a", {".1"}}};
        QCOMPARE(mapped("1222", rulesFrom(layers)), "1122");
        QCOMPARE(mapped("1222", rulesFrom(layers, {{"MatchInOrder", "bool", "true"}})), "1111");
        QCOMPARE(mapped("2221", rulesFrom(layers, {{"WrapBorder", "bool", "true"}})), "1221");
    }

    void specialTilesAndIndexesMeanWhatTiledsManualSays()
    {
        QCOMPARE(mapped("1.121", rulesFrom({{"input_a", {"16"}}, {"output_a", {"63"}}})), ".3121");
        QCOMPARE(mapped("11.12", rulesFrom({{"input_a", {"17"}}, {"output_a", {"4."}}})), "14.42");
        QCOMPARE(mapped("1213", rulesFrom({{"input_a", {"12"}}, {"input_a", {".8"}}, {"output_a", {"4."}}})),
                 "1243");
        QCOMPARE(
            mapped("1213", rulesFrom({{"input_a", {"1."}}, {"inputnot_a", {".2"}}, {"output_a", {"4."}}})),
            "1243");
        QCOMPARE(
            mapped("14.12.34", rulesFrom({{"input1_a", {"12"}}, {"input2_a", {"34"}}, {"output_a", {"55"}}})),
            "14.55.55");
        QCOMPARE(mapped("11111", rulesFrom({{"input_a", {"11"}}, {"output_a", {"23"}}},
                                           {{"NoOverlappingOutput", "bool", "true"}})),
                 "23231");
        QCOMPARE(
            mapped("11111", rulesFrom({{"input_a", {"1"}}, {"output_a", {"2"}}}, {{"ModX", "int", "2"}})),
            "21212");
        const QString drawn = mapped(
            QString(2000, u'1'), rulesFrom({{"input_a", {"1"}}, {"output1_a", {"2"}}, {"output2_a", {"3"}}}));
        QVERIFY(std::abs(drawn.count(u'2') - 1000) < 80 && drawn.count(u'2') + drawn.count(u'3') == 2000);
    }

    void anObjectIsPlacedOnceInEachPlace()
    {
        Map rules = mapFrom({"1"});
        rules.layers[0].name = "input_a";
        addMarker(rules, "torch", {0, 0});
        rules.layers[1].name = "output_things";
        const RuleBook book{{valueOf(RuleMap::of(rules, "rules.tmx"))}, {}};
        Map map = groundFrom({"121"});
        automap(map, book, 1);
        map.layers[0].tiles.set({1, 0}, 1);
        automap(map, book, 1);
        QList<double> places;
        for (const MapObject& object : layerNamed(map, "things", LayerKind::Objects)->objects)
            places.append(object.position.x());
        QCOMPARE(places, (QList<double>{8, 40, 24}));
    }

    void rulesThatNeverSettleLeaveTheMapAlone()
    {
        Map map = groundFrom({"1222"});
        VERIFY_CONTAINS(
            problemOf(automapUntilSettled(map, rulesFrom({{"input_a", {"1.2"}}, {"output_a", {"2.1"}}}), 1)),
            "rules.tmx: the rules never settle");
        QCOMPARE(rowsOf(map).first(), "1222");
        valueOf(automapUntilSettled(map, rulesFrom({{"input_a", {"12"}}, {"output_a", {".1"}}}), 1));
        QCOMPARE(rowsOf(map).first(), "1111");
        const Scratch scratch;
        VERIFY_CONTAINS(
            problemOf(RuleBook::read(
                formats(),
                scratch.write("rules.txt", "\xEF\xBB\xBF# x\r\n[other*]\r\nno.tmx\r\n[*]\r\n.\\rules.txt"),
                "a.tmx")),
            "rules.txt:5: ");
    }

    void listsThatMultiplyAreRefused()
    {
        const Scratch scratch;
        scratch.write("7.txt", "");
        for (int i = 0; i < 7; ++i)
            scratch.write(compose("%1.txt", i), compose("%1.txt\n", i + 1).toUtf8().repeated(30));
        VERIFY_CONTAINS(problemOf(RuleBook::read(formats(), scratch.path("0.txt"), "a.tmx")),
                        "limit of 4096 files");
    }

    void tiledsSewersGetTheirWalls()
    {
        REQUIRE_SHARED();
        const QString folder = sharedPath("maps/tiled/examples/sewer_automap");
        const Scratch scratch;
        const RuleBook book = valueOf(RuleBook::read(
            formats(),
            scratch.write("rules.txt", (folder + "/rule_001.tmx\n" + folder + "/rule_002.tmx").toUtf8()),
            "sewers.tmx"));
        Map map = openMap(folder + "/sewers.tmx");
        const Map before = map;
        automap(map, book, 1);
        // The first rule map gives each of the plan's tiles 1, 2 and 3 a ground of its own.
        // The second gives a 3 beside a 2 an edge. The map's ids are 6 above the rules'.
        const TileGrid plan = map.layers[0].tiles;
        const auto check = [&](const TileGrid& ground) {
            plan.forEachTile([&](Cell cell, Gid gid) {
                std::set<Gid> allowed;
                for (const auto& [side, edge] :
                     {std::pair{Cell{0, 1}, 42}, {{0, -1}, 26}, {{1, 0}, 35}, {{-1, 0}, 33}})
                    if (gid == 3 && plan.at(cell + side) == 2)
                        allowed.insert(edge);
                QVERIFY(gid > 3 ||
                        (allowed.empty() ? ground.at(cell) - 6 == std::array<Gid, 3>{13, 28, 34}[gid - 1]
                                         : allowed.contains(ground.at(cell) - 6)));
            });
        };
        check(layerNamed(map, "Ground", LayerKind::Tiles)->tiles);

        Map live = before;
        live.layers[0].tiles = {};
        before.layers[0].tiles.forEachTile([&](Cell cell, Gid gid) {
            const Map last = live;
            live.layers[0].tiles.set(cell, gid);
            automapChanges(last, live, book, 1);
        });
        check(layerNamed(live, "Ground", LayerKind::Tiles)->tiles);
    }
};

TILEWRIGHT_TEST(AutomapTest)

} // namespace tw::test

#include "AutomapTest.moc"
