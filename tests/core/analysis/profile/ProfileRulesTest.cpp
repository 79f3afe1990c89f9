#include "core/analysis/meaning/Actors.h"
#include "core/analysis/reach/KeyedRoute.h"
#include "core/editing/edits/ObjectEdits.h"
#include "tests/support/Games.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

Level ruledLevelOf(const Map& map)
{
    PictureCache pictures(formats().locations());
    Level level;
    valueOf(level.update(map, pictures));
    return level;
}

QString ruledWallsIn(const Map& map)
{
    return textOf(ruledLevelOf(map).meaningGrid().blocksMove());
}

} // namespace

class ProfileRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aProfileSwitchesTheGuessesOffAndItsLastRuleDecides()
    {
        const Map map = walledMap({"1234"});
        QCOMPARE(ruledWallsIn(withRules(map, "'rules': []")), "....");
        QCOMPARE(
            ruledWallsIn(withRules(map, "'rules': [{'id': '1-', 'is': 'wall'}, {'gid': '3', 'is': 'open'}]")),
            ".#.#");
        QCOMPARE(
            ruledWallsIn(withRules(
                map,
                "'rules': [{'layer': 'other*', 'is': 'wall'}, {'map': 'MAP.*', 'id': 0, 'is': 'wall'}]")),
            "#...");
        const Level level =
            ruledLevelOf(withRules(map, "'rules': [{'id': '0', 'is': 'water'}, {'id': '1', 'is': 'cover'}]"));
        QCOMPARE(textOf(level.meaningGrid().blocksMove()), "#...");
        QCOMPARE(textOf(level.meaningGrid().blocksSight()), ".#..");
    }

    void whatAMapStatesOutranksTheProfile()
    {
        Map map = mapFrom({"...."});
        addThing(map, "rock", {0, 0, 1, 1}, {{"blocks_move", "bool", "false"}});
        addThing(map, "rock", {1, 0, 1, 1});
        addThing(map, "bush", {2, 0, 1, 1}, {{"blocks_move", "bool", "true"}});
        QCOMPARE(ruledWallsIn(withRules(map, "'rules': [{'class': 'rock', 'is': 'wall'}]")), ".##.");
    }

    void whatOnlyBlocksSightOpensNoWay()
    {
        Map map = mapFrom({"1.."});
        addThing(map, "mist", {0, 0, 2, 1}, {{"blocks_sight", "bool", "true"}});
        QCOMPARE(ruledWallsIn(withRules(map, "'stack': 'top', 'rules': [{'on': 'tile', 'is': 'wall'}]")),
                 "#..");
        QCOMPARE(ruledWallsIn(withRules(map, "'rules': [{'on': 'tile', 'is': 'floor'}]")), ".##");
    }

    void numberedPropertiesBelongTogether()
    {
        Map map = mapFrom({"."});
        addThing(map, "door", {0, 0, 1, 1},
                 {{"map1", "string", "a"}, {"map2", "string", "b"}, {"x1", "int", "1"}, {"x2", "int", "2"}});
        QStringList targets;
        const Level level =
            ruledLevelOf(withRules(map, "'rules': [{'has': {'map*': '{map}', 'x*': '{x}'}, 'is': 'warp'}]"));
        for (const MapRole& role : level.roles())
            targets.append(role.captured(Slot::Map) + role.captured(Slot::X));
        QCOMPARE(targets, (QStringList{"a1", "b2"}));
    }

    void theTopThingOrAnyThingDecides()
    {
        Map map = mapFrom({"111"});
        addThing(map, "bridge", {1, 0, 1, 1});
        const QString rules = "'rules': [{'on': 'tile', 'is': 'water'}, {'class': 'bridge', 'is': 'open'}]";
        QCOMPARE(ruledWallsIn(withRules(map, rules)), "###");
        QCOMPARE(ruledWallsIn(withRules(map, rules + ", 'stack': 'top'")), "#.#");
        QCOMPARE(ruledWallsIn(withRules(map, "'rules': [{'class': 'bridge', 'is': 'floor'}]")), "#.#");
    }

    void sidesAndFencesCloseSteps()
    {
        Map map = mapFrom({"...", "...", "..."});
        addThing(map, "ledge", {0, 1, 3, 1}, {{"exit", "string", "down"}});
        const Level ledge =
            ruledLevelOf(withRules(map, "'rules': [{'has': {'exit': '{exit}'}, 'is': 'sides'}]"));
        QCOMPARE(findKeyedRoute(ledge, {{1, 0}, {1, 2}}).route.length, 2.0);
        QVERIFY(findKeyedRoute(ledge, {{1, 2}, {1, 0}}).route.cells.empty());
        MapObject& line = map.layers.back().objects.edit(0);
        line.shape = Shape::Polyline;
        line.points = QList<QPointF>{{0, 0}, {2.0 * map.tileSize.width(), 0}};
        const Level fenced = ruledLevelOf(
            withRules(map, "'player': {'directions': 4}, 'rules': [{'shape': 'polyline', 'is': 'fence'}]"));
        QCOMPARE(findKeyedRoute(fenced, {{0, 0}, {0, 1}}).route.length, 5.0);
    }

    void rulesMakeLightsWithTheirFigures()
    {
        PictureCache pictures(formats().locations());
        const Actors actors = Actors::of(
            withRules(mapFrom({".3."}), "'rules': [{'id': '2', 'is': 'light', 'radius': 2.5}]"), pictures);
        QCOMPARE(actors.lights.size(), 1U);
        QCOMPARE(actors.lights[0].radius, 2.5);
        QCOMPARE(actors.lights[0].point.x, 1.5);
    }

    void aLayersNameLockOrOpacityRebuildsNothingUnlessARuleAsks()
    {
        Map map =
            withRules(walledMap({"1."}), "'rules': [{'layer': ['collision*', 'walls*'], 'is': 'wall'}]");
        PictureCache pictures(formats().locations());
        MeaningGrid grid;
        valueOf(grid.update(map, pictures));
        map.layers[0].name += " 2";
        map.layers[0].locked = true;
        map.layers[0].opacity = 0.5;
        const MeaningGrid::Update same = valueOf(grid.update(map, pictures));
        QVERIFY(!same.hasStartedOver && same.changed.empty());
        map.layers[0].name = "Paper";
        valueOf(grid.update(map, pictures));
        QCOMPARE(textOf(grid.blocksMove()), "..");
    }

    void updatingGivesWhatStartingOverGives()
    {
        PictureCache pictures(formats().locations());
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Map map = withRules(
                mapFrom(QStringList(9, "1.2.3.4.5")),
                compose("'stack': '%1', 'rules': [{'id': '0,5', 'is': 'wall'}, {'id': '1', 'is': 'open'}, "
                        "{'id': '2', 'is': 'water'}, {'id': '%2', 'is': 'floor'},"
                        "{'on': 'object', 'is': 'cover'}, {'shape': ['polyline', 'polygon'], 'is': 'fence'}]",
                        QString(seed % 2 == 0 ? "top" : "any"), seed % 3 == 0 ? 7 : 99));
            MeaningGrid grid;
            for (int step = 0; step < 25; ++step) {
                editRandomly(map, dice);
                MeaningGrid fresh;
                valueOf(grid.update(map, pictures));
                valueOf(fresh.update(map, pictures));
                const CellRect area = fresh.area();
                for (int i = 0; i < std::min<qint64>(area.area(), 4000); ++i) {
                    const Cell cell = area.origin() + Cell{i % area.width, i / area.width};
                    QVERIFY2(grid.at(cell) == fresh.at(cell),
                             qPrintable(compose("seed %1, step %2", seed, step)));
                }
            }
        }
    }
};

TILEWRIGHT_TEST(ProfileRulesTest)

} // namespace tw::test

#include "ProfileRulesTest.moc"
