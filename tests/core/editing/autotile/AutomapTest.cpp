#include "core/editing/autotile/Automap.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "tests/support/Grids.h"

#include <set>

namespace tw::test {
namespace {

using NamedRows = QList<std::pair<QString, QStringList>>;

/// Tiles 6, 7, 8 and 9 stand for Empty, Other, Negate and Ignore.
Map ruleMapFrom(const NamedRows& layers, const Properties& properties = {})
{
    Map map = mapFrom(layers.first().second);
    map.layers.clear();
    map.properties = properties;
    for (const auto& [name, rows] : layers)
        map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0), name))->tiles =
            mapFrom(rows).layers[0].tiles;
    for (int id = 5; const char* type : {"Empty", "Other", "Negate", "Ignore"})
        changeTileset(map, 0, [&](Tileset& tileset) {
            tileset.tiles[id++].properties = {{"MatchType", "string", type}};
        });
    return map;
}

RuleBook bookOf(const QList<Map>& ruleMaps)
{
    RuleBook book;
    for (const Map& map : ruleMaps)
        book.maps.push_back(valueOf(RuleMap::of(map, "rules.tmx")));
    return book;
}

RuleBook rulesFrom(const NamedRows& layers, const Properties& properties = {})
{
    return bookOf({ruleMapFrom(layers, properties)});
}

Property switchedOn(const char* name)
{
    return {name, "bool", "true"};
}

ObjectId addBox(Map& map, const QString& layerName, const QRectF& box, const Properties& properties = {})
{
    const Layer* layer = layerNamed(map, layerName, LayerKind::Objects);
    MapObject object;
    object.position = box.topLeft();
    object.size = box.size();
    object.properties = properties;
    return addObject(
        map, layer ? layer->id : addLayer(map, LayerKind::Objects, placeAbove(map, 0), layerName), object);
}

QString warningsAbout(const Map& ruleMap)
{
    QString text;
    for (const Problem& warning : valueOf(RuleMap::of(ruleMap, "rules.tmx")).warnings)
        text += warning.text() + u'\n';
    return text;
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

    void anIndexThatAsksNothingMatchesOnlyThroughIgnore()
    {
        QCOMPARE(mapped("1.2", rulesFrom({{"input_a", {"9"}}, {"output_a", {"3"}}})), "333");
        QCOMPARE(mapped("1.2", rulesFrom({{"input_a", {"8"}}, {"output_a", {"3"}}})), "1.2");
        Map rules = ruleMapFrom({{"input1_a", {"1"}}, {"input2_a", {"."}}, {"output_a", {"3"}}});
        QCOMPARE(mapped("1.2", bookOf({rules})), "3.2");
        rules.layers[1].properties = {switchedOn("AutoEmpty")};
        QCOMPARE(mapped("1.2", bookOf({rules})), "332");
    }

    void eachFlipIsIgnoredOnItsOwn()
    {
        const std::array flips{flipHorizontal, flipVertical, flipDiagonal, turnHexagonal};
        for (int ignored = 0; const char* option : {"IgnoreHorizontalFlip", "IgnoreVerticalFlip",
                                                    "IgnoreDiagonalFlip", "IgnoreHexRotate120"}) {
            Map rules = ruleMapFrom({{"input_a", {"1"}}, {"output_a", {"2"}}});
            rules.layers[0].properties = {switchedOn(option)};
            Map map = groundFrom({"1111"});
            for (int x = 0; x < 4; ++x)
                map.layers[0].tiles.set({x, 0}, 1 | flips[x]);
            automap(map, bookOf({rules}), 1);
            QCOMPARE(rowsOf(map).first(), QString("1111").replace(ignored++, 1, u'2'));
        }
    }

    void rulesApplyInTheOrderOfTheirBounds()
    {
        // The long rule begins further left, though its first cell comes later.
        const RuleBook book = rulesFrom({{"input_a", {".1.1", "....", "...."}},
                                         {"input_a", {"....", "...9", "9999"}},
                                         {"output_a", {".2.3", "....", "...."}}},
                                        {switchedOn("MatchOutsideMap")});
        QCOMPARE(mapped("1", book), "2");
    }

    void theTopLayerOfAnIndexGivesItsProbability()
    {
        Map rules = ruleMapFrom(
            {{"input_a", {"1"}}, {"output1_a", {"2"}}, {"output1_b", {"."}}, {"output2_a", {"3"}}});
        rules.layers[1].properties = {{"Probability", "float", "1"}};
        rules.layers[2].properties = {{"probability", "float", "3"}};
        QVERIFY(std::abs(mapped(QString(2000, u'1'), bookOf({rules})).count(u'2') - 1500) < 70);
        rules.layers[2].properties[0].value = "0";
        rules.layers[3].properties = rules.layers[2].properties;
        QCOMPARE(mapped("111", bookOf({rules})), "111");
    }

    void legacyRulesKeepTheirWays()
    {
        // The output without an index is a choice like any other.
        const QString drawn = mapped(
            QString(2000, u'1'),
            rulesFrom({{"regions", {"1"}}, {"input_a", {"1"}}, {"output_a", {"2"}}, {"output1_a", {"3"}}}));
        QVERIFY(std::abs(drawn.count(u'2') - 1000) < 80);
        QCOMPARE(mapped("1", rulesFrom({{"regions", {"."}}, {"input_a", {"1"}}, {"output_a", {"2"}}})), "1");
        // Regions add up, and join at a corner.
        Map map = groundFrom({"1.", ".."});
        automap(map,
                rulesFrom({{"Regions", {"1.", ".."}},
                           {"RegionsOutput", {"..", ".1"}},
                           {"input_a", {"1.", ".."}},
                           {"output_a", {"23", "45"}}}),
                1);
        QCOMPARE(rowsOf(map), (QStringList{"2.", ".5"}));
    }

    void ignoreTilesKeepOutputsApart()
    {
        QCOMPARE(mapped("11111", rulesFrom({{"input_a", {"1."}}, {"output_a", {"29"}}},
                                           {switchedOn("NoOverlappingOutput")})),
                 "21212");
    }

    void aRectangleSetsOptionsOfTheRulesThatItCovers()
    {
        Map rules = ruleMapFrom({{"input_a", {"1.22"}}, {"output_a", {"3.44"}}}, {switchedOn("Disabled")});
        addBox(rules, "rule_options", {15, 15, 33, 1}, {{"disabled", "bool", "false"}});
        QCOMPARE(mapped("122", bookOf({rules})), "322");
    }

    void aLockHoldsAndIsReported()
    {
        Map map = groundFrom({"12"});
        map.layer(addLayer(map, LayerKind::Tiles, placeAbove(map, 0), "b"))->tiles.fill({0, 0, 2, 1}, 5);
        map.layers[1].locked = true;
        const Problems warnings = automap(
            map, rulesFrom({{"input_a", {"1"}}, {"output_b", {"2"}}}, {switchedOn("DeleteTiles")}), 1);
        QCOMPARE(rowsOf(map, 2).first(), "55");
        VERIFY_CONTAINS(warnings.value(0).text(), "rules.tmx: layer \"b\" is locked");
    }

    void rulesSeeWhatDeleteTilesLeaves()
    {
        QCOMPARE(
            mapped("12", rulesFrom({{"input_a", {"6"}}, {"output_a", {"3"}}}, {switchedOn("DeleteTiles")})),
            "33");
    }

    void newLayersComeInTheOrderOfTheRuleMapAndOnlyWithContent()
    {
        Map rules = ruleMapFrom({{"input_a", {"1.2"}},
                                 {"output_erased", {"6.."}},
                                 {"output_low", {"..3"}},
                                 {"output_high", {"4.."}}});
        rules.layers[3].properties = {{"depth", "int", "2"}};
        Map map = groundFrom({"12"});
        automap(map, bookOf({rules}), 1);
        QStringList layers;
        for (const Layer& layer : map.layers)
            layers.append(compose("%1 %2 %3", layer.id, layer.name, layer.properties.size()));
        QCOMPARE(layers, (QStringList{"1 a 0", "2 low 0", "3 high 1"}));
        QCOMPARE(map.nextLayerId, 4);
    }

    void aSelectionGrowsByTheRadiusAndByWhatEarlierRulesWrote()
    {
        const auto inMiddle = [](const RuleBook& book) {
            Map map = groundFrom({"11111"});
            automap(map, book, 1, CellRegion(CellRect::of(Cell{2, 0})));
            return rowsOf(map).first();
        };
        QCOMPARE(inMiddle(rulesFrom({{"input_a", {"1"}}, {"output_a", {"2"}}},
                                    {{"AutomappingRadius", "int", "1"}})),
                 "12221");
        QCOMPARE(inMiddle(bookOf({ruleMapFrom({{"input_a", {"1."}}, {"output_a", {".2"}}}),
                                  ruleMapFrom({{"input_a", {"2"}}, {"output_a", {"3"}}})})),
                 "11131");
    }

    void whileDrawingOnlyTouchedCellsAndLayersCount()
    {
        Map before = groundFrom({".1."});
        addLayer(before, LayerKind::Tiles, placeAbove(before, 0), "b");
        Map map = before;
        map.layers[0].tiles.fill({0, 0, 3, 1}, 1);
        automapChanges(before, map,
                       bookOf({ruleMapFrom({{"input_a", {"1"}}, {"output_a", {"2"}}}),
                               ruleMapFrom({{"input_b", {"6"}}, {"output_a", {"3"}}})}),
                       1);
        QCOMPARE(rowsOf(map).first(), "212");
    }

    void tiledsCaseOfAGrowingRegionReachesAllThatWasWritten()
    {
        REQUIRE_SHARED();
        const QString folder = sharedPath("automapping/tests/automapping/grow-region-while-drawing");
        const Map before = openMap(folder + "/map.tmx");
        const RuleBook book = valueOf(RuleBook::read(formats(), folder + "/rules.txt", "map.tmx"));
        Map map = before;
        map.layers[0].tiles.fill({0, 1, 1, 2}, 3);
        automapChanges(before, map, book, 1);
        QCOMPARE(rowsOf(map), (QStringList{"...", "54.", "55.", "54.", "..."}));
    }

    void whatIsNotUnderstoodIsReported()
    {
        Map rules = ruleMapFrom({{"input_a", {"1"}}, {"output_a", {"2"}}, {"// notes", {"3"}}});
        QCOMPARE(warningsAbout(rules), "");
        rules.properties = {{"WrapBorders", "bool", "true"},
                            {"ModX", "string", "two"},
                            {"ModY", "float", "1.6"},
                            {"Probability", "int", "50"},
                            {"DeleteTiles", "color", "#ff000000"},
                            {"OffsetX"}};
        rules.layers[0].properties = {switchedOn("IgnoreFlip")};
        rules.layers[1].properties = {{"Probability", "string", "0,5"}};
        rules.layers[2].name = "ouput_a";
        addBox(rules, "rule_options", {90, 90, 5, 5}, {switchedOn("MatchInOrder")});
        rules.object(addBox(rules, "rule_options", {0, 0, 16, 16}))->shape = Shape::Ellipse;
        changeTileset(rules, 0, [](Tileset& tileset) {
            tileset.tiles[0].properties = {{"MatchType", "string", "Any"}};
        });
        const QString warnings = warningsAbout(rules);
        for (const char* part :
             {"the map: \"WrapBorders\" is not", "ModX is \"two\"", "ModY cannot be 1.6, so it counts as 2",
              "Probability cannot be 50", "DeleteTiles is \"#ff000000\"", "OffsetX has no value",
              "layer \"input_a\": \"IgnoreFlip\"", "layer \"output_a\": Probability is \"0,5\"",
              "layer \"ouput_a\" is ignored", "object 1: \"MatchInOrder\"", "object 2 on layer",
              "MatchType is \"Any\""})
            VERIFY_CONTAINS(warnings, part);
    }

    void whatTiledRefusesIsRefused()
    {
        const auto refusalOf = [](LayerKind kind, const char* name) {
            Map rules = ruleMapFrom({{"regions", {"1"}}, {"input_a", {"1"}}, {"output_a", {"2"}}});
            addLayer(rules, kind, placeAbove(rules, 0), name);
            return problemOf(RuleMap::of(rules, "rules.tmx"));
        };
        VERIFY_CONTAINS(refusalOf(LayerKind::Tiles, "inputnotGround"),
                        "rules.tmx: layer \"inputnotGround\" needs a name");
        VERIFY_CONTAINS(refusalOf(LayerKind::Objects, "input_b"), "must be a tile layer");
        VERIFY_CONTAINS(refusalOf(LayerKind::Tiles, "rule_options"), "must be an object layer");
        VERIFY_CONTAINS(refusalOf(LayerKind::Tiles, "Regions"), "only one layer");
        QCOMPARE(refusalOf(LayerKind::Group, "Walls"), "no problem");
    }

    void aListInsideAListHasSectionsOfItsOwn()
    {
        const Scratch scratch;
        for (const char* name : {"a.tmx", "b.tmx", "c.tmx"})
            valueOf(formats().writeFile(ruleMapFrom({{"input_a", {"1"}}, {"output_a", {"2"}}}),
                                        scratch.path(name)));
        scratch.write("inner.txt", "a.tmx\n[CAVE*]\nb.tmx");
        const QString list = scratch.write("rules.txt", "[town*]\ninner.txt\nc.tmx");
        const RuleBook book = valueOf(RuleBook::read(formats(), list, "cave.tmx"));
        QCOMPARE(book.maps.size(), 1U);
        QCOMPARE(book.maps[0].path, scratch.path("b.tmx"));
        QVERIFY(book.isCurrent());
        VERIFY_CONTAINS(valueOf(RuleBook::read(formats(), list, "sky.tmx")).warnings.value(0).text(),
                        "lists no rule map for sky.tmx");
    }

    void anObjectBelongsToTheRuleThatItOverlapsAndKeepsItsReferences()
    {
        Map rules = ruleMapFrom({{"input_a", {"...1"}}}, {switchedOn("DeleteTiles")});
        const ObjectId door = addBox(rules, "output_doors", {0, 0, 48, 16});
        addBox(rules, "output_levers", {50, 2, 4, 4}, {{"opens", "object", toText(door)}});
        Map map = groundFrom({"...1.1"});
        const ObjectId overlapping = addBox(map, "doors", {36, 0, 16, 16});
        const ObjectId beside = addBox(map, "doors", {64, 0, 16, 16});
        valueOf(automapUntilSettled(map, bookOf({rules}), 1));
        QVERIFY(!map.object(overlapping) && map.object(beside));
        QCOMPARE(layerNamed(map, "doors", LayerKind::Objects)->objects.size(), 3);
        const ObjectList& levers = layerNamed(map, "levers", LayerKind::Objects)->objects;
        QCOMPARE(levers.size(), 2);
        for (const MapObject& lever : levers)
            QCOMPARE(map.object(lever.properties[0].value.toInt())->position,
                     lever.position - QPointF(50, 2));
    }

    void differentObjectsMayShareAPlace()
    {
        Map rules = ruleMapFrom({{"input_a", {"1"}}});
        addBox(rules, "output_things", {0, 0, 16, 16});
        addBox(rules, "output_things", {0, 0, 8, 8});
        Map map = groundFrom({"1"});
        addBox(map, "things", {0, 0, 4, 4});
        automap(map, bookOf({rules}), 1);
        QCOMPARE(map.layers[1].objects.size(), 3);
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
