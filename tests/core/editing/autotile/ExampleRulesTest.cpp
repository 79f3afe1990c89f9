#include "core/editing/autotile/Automap.h"
#include "core/editing/autotile/ExampleRuleMap.h"
#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {
namespace {

ExampleRule randomExample(const Map& map, Dice& dice)
{
    ExampleRule rule{"r", "Plain"};
    rule.wants[{1, 1}] = {RuleTile::of(map, dice.between(1, 2))};
    for (const Cell step : wangPlaces)
        if (dice.oneIn(4))
            rule.wants[Cell{1, 1} + step] = {RuleTile::of(map, dice.between(0, 2)), dice.oneIn(2)};
    rule.puts["Dress"][{1, 1}] = RuleTile::of(map, dice.between(3, 8));
    rule.flipsX = dice.oneIn(2);
    rule.flipsY = dice.oneIn(3);
    // A picture that is its own mirror image is left to chance.
    for (const auto& [inX, inY] : {std::pair{true, false}, {false, true}, {true, true}})
        if (rule.mirrored(inX, inY).wants == rule.wants)
            rule.flipsX = rule.flipsY = false;
    rule.isOn = !dice.oneIn(6);
    rule.tidies = true;
    return rule;
}

TileGrid dressedByHand(Map map, const ExampleRules& rules)
{
    TileGrid tiles;
    for (const ExampleRule& rule : rules) {
        for (int flips = 0; flips < 4 && rule.isOn; ++flips) {
            const Cell sign{flips % 2 == 1 ? -1 : 1, flips >= 2 ? -1 : 1};
            if ((sign.x < 0 && !rule.flipsX) || (sign.y < 0 && !rule.flipsY))
                continue;
            CellRegion(CellRect::of(map.size)).forEachCell([&](Cell cell) {
                const bool fits = std::ranges::all_of(rule.wants, [&](const auto& entry) {
                    const Cell other =
                        cell + Cell{(entry.first.x - 1) * sign.x, (entry.first.y - 1) * sign.y};
                    return (map.layers[0].tiles.at(other) == entry.second.tile.gidIn(map)) !=
                           entry.second.isAnythingBut;
                });
                if (fits)
                    tiles.set(cell, rule.puts.at("Dress").at({1, 1}).gidIn(map) |
                                        (sign.x < 0 ? flipHorizontal : 0) | (sign.y < 0 ? flipVertical : 0));
            });
        }
    }
    return tiles;
}
} // namespace

class ExampleRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rulesDoWhatTheirPicturesSayAndComeBackFromTheirFile()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Map map = twoLayerMap(QStringList(7, "......."), {"."});
            CellRegion(CellRect::of(map.size)).forEachCell([&](Cell cell) {
                map.layers[0].tiles.set(cell, dice.between(0, 2));
            });
            ExampleRules rules;
            for (int count = dice.between(1, 4); count > 0; --count)
                rules.append(randomExample(map, dice));
            const QString path = casePath("automap/examples.tmx");
            const Map stored = valueOf(parseMap(bytesOf(ruleMapOf(rules, path), path), path)).map;
            QVERIFY2(valueOf(exampleRulesIn(stored, path)) == rules, qPrintable(toText(seed)));

            automap(map, ruleBookOf(rules, path), 1);
            QCOMPARE(map.layers[1].tiles, dressedByHand(map, rules));
            // A stroke gives what starting over would.
            const Map before = map;
            map.layers[0].tiles.set({dice.between(0, 6), dice.between(0, 6)}, dice.between(0, 2));
            automapChanges(before, map, ruleBookOf(rules, path), 1);
            QCOMPARE(map.layers[1].tiles, dressedByHand(map, rules));
        }
    }

    void variantsKeepTheirShares()
    {
        const Map example = twoLayerMap({"111111"}, {".2223."});
        const ExampleRules rules =
            valueOf(PaintedExample{example, CellRegion({0, 0, 6, 1}), 1, {2}}.ruleForEachCase());
        Map map = twoLayerMap({QString(4002, u'1')}, {"."});
        followRules(map, {}, rules);
        const QString row = rowsOf(map, 2)[0];
        QCOMPARE(row.count(u'2') + row.count(u'3'), 4000);
        QVERIFY(std::abs(row.count(u'3') - 1000) < 100);
        followRules(map, rules, {});
        QVERIFY(map.layers[1].tiles.isEmpty());
    }

    void tilesThatWerePaintedByHandAreNotTidiedAwayUnasked()
    {
        const Map map = twoLayerMap({"1...", "...."}, {"2...", "...2"});
        const ExampleRules rules{valueOf(PaintedExample{map, CellRegion({0, 0, 2, 1}), 1, {2}}.wholeRule())};
        QVERIFY(!canTidyWithoutLoss(map, {}, rules));
        QVERIFY(canTidyWithoutLoss(twoLayerMap({"1.1."}, {"2..5"}), {}, rules));
    }

    void aChangeToOneRuleLeavesRetouchesAndTheChancesOfOthers()
    {
        Map map = twoLayerMap({QString(200, u'1') + u'2'}, {"."});
        const auto putting = [&](Gid plain, Gid dress, double chance) {
            return ExampleRule{"r",
                               "Plain",
                               {1, 1},
                               {{Cell(), {RuleTile::of(map, plain)}}},
                               {{"Dress", {{Cell(), RuleTile::of(map, dress)}}}},
                               chance};
        };
        const ExampleRules first{putting(1, 3, 0.5)};
        followRules(map, {}, first);
        map.layers[1].tiles.fill({0, 0, 10, 1}, 8);
        const QString before = rowsOf(map, 2)[0];
        followRules(map, first, ExampleRules{putting(2, 4, 1)} + first);
        QCOMPARE(rowsOf(map, 2)[0], before.chopped(1) + u'4');
    }

    void flipsShareTheChanceAndAMissingLayerErasesNothing()
    {
        Map map = twoLayerMap({QString(8000, u'1')}, {"."});
        const ExampleRules rules{{"r",
                                  "Plain",
                                  {1, 1},
                                  {{Cell(), {RuleTile::of(map, 1)}}},
                                  {{"Dress", {{Cell(), RuleTile::of(map, 2)}}}},
                                  0.4,
                                  true,
                                  true,
                                  true,
                                  true}};
        followRules(map, {}, rules);
        std::map<Gid, int> counts;
        map.layers[1].tiles.forEachTile([&](Cell, Gid gid) { ++counts[gid]; });
        QCOMPARE(counts.size(), 4U);
        for (const auto& [gid, count] : counts)
            QVERIFY2(std::abs(count - 800) < 100, qPrintable(toText(count)));
        map.layers[0].name = "Renamed";
        const Map before = map;
        VERIFY_CONTAINS(automap(map, ruleBookOf(rules, {}), 0).value(0).cause, "no layer \"Plain\"");
        QCOMPARE(map.layers[1].tiles, before.layers[1].tiles);
    }

    void rulesThatAnEarlierReleaseStoredStillOpen()
    {
        const QString path = projectPath("tests/data/stored/1-examples.tmx");
        const Map map = mapFrom({"1"});
        const ExampleRules expected{
            {"ledge",
             "Plain",
             {3, 1},
             {{{0, 0}, {RuleTile::of(map, 1), true}}, {{1, 0}, {RuleTile::of(map, 1)}}, {{2, 0}, {}}},
             {{"Dress", {{{1, 0}, RuleTile::of(map, 2)}}}},
             0.5,
             true,
             false,
             true,
             true}};
        QVERIFY(valueOf(exampleRulesIn(openMap(path), path)) == expected);
    }

    void aHalfMadeRuleIsStillARuleMap()
    {
        valueOf(RuleMap::of(ruleMapOf({{.name = "r", .plainLayer = "Plain", .chance = 0.5}}, {}), {}));
        QVERIFY(ruleBookOf({{.name = "r", .plainLayer = "Plain"}}, {}).maps.at(0).rules.empty());
    }

    void aFileThatHoldsMoreIsRefused()
    {
        const Map map = twoLayerMap({"1"}, {"2"});
        Map stored = ruleMapOf({valueOf(PaintedExample{map, CellRegion({0, 0, 1, 1}), 1, {2}}.wholeRule())},
                               "/a/examples.tmx");
        stored.layers.back().tiles.set({0, 0}, 3);
        VERIFY_CONTAINS(problemOf(exampleRulesIn(stored, "/a/examples.tmx")),
                        "was changed in another editor");
    }
};

TILEWRIGHT_TEST(ExampleRulesTest)

} // namespace tw::test

#include "ExampleRulesTest.moc"
