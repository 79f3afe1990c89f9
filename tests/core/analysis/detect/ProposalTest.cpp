#include "core/analysis/detect/Proposal.h"

#include "core/analysis/detect/Likeness.h"
#include "core/analysis/detect/Words.h"
#include "core/editing/edits/PropertyOwner.h"
#include "tests/support/Games.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

GameCheck proposedFor(const Scratch& scratch)
{
    Progress progress;
    const QString path = scratch.path("proposed.twgame");
    return checkOf(scratch.write(
        "proposed.twgame", valueOf(Proposal::of(formats(), scratch.path("game"), path, progress)).bytes));
}

} // namespace

class ProposalTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreReadAsWords()
    {
        for (const char* name :
             {"Collision", "MAP_COLLISION_LAYER", "isSolid", "trees_blocking", "Colisión 2", "Kollisionen"})
            QVERIFY2(hints(name, Hint::Blocks), name);
        for (const char* name : {"water_nonblocking", "no-collision", "Ground", "colour"})
            QVERIFY2(!hints(name, Hint::Blocks), name);
    }

    void wallsAreFoundHoweverTheyAreSaid_data()
    {
        QTest::addColumn<int>("way");
        for (int way = 0; const char* name : {"layer", "layer property", "tile property", "exception",
                                              "object name", "object layer", "hidden marks"})
            QTest::newRow(name) << way++;
    }

    void wallsAreFoundHoweverTheyAreSaid()
    {
        QFETCH(int, way);
        const Scratch scratch;
        DrawnGame game(scratch);
        Map& map = game.draw("a", {way < 2 || way == 6 ? "11.." : "1133"});
        Layer& layer = map.layers[0];
        layer.name = way == 0 ? "Hindernisse" : "Ebene";
        layer.visible = way != 6;
        map.tilesets[0].path.clear();
        if (way == 1)
            layer.properties = {{"collidable", "bool", "true"}};
        if (way == 2 || way == 3)
            changeTile(map, {PropertyOwner::Kind::Tile, 0, way == 2 ? 0 : 2}, [&](Tile& tile) {
                tile.properties = {{way == 2 ? "blocked" : "walkable", "bool", "true"}};
            });
        if (way == 4 || way == 5)
            addThing(map, {}, {0, 0, 2, 1}, {}, way == 4 ? "blocker" : "");
        if (way == 5)
            map.layers.back().name = "Walls";
        game.writeMaps();
        const GameCheck check = proposedFor(scratch);
        QString walls;
        for (int x = 0; x < 4; ++x)
            walls += check.graph.maps()[0]->isWall({x, 0}) ? u'#' : u'.';
        QCOMPARE(walls, "##..");
    }

    void warpsAreFoundHoweverTheyAreSaid_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::newRow("three") << "dest_map=%1;dest_x=2;dest_y=1";
        QTest::newRow("pixels") << "target=maps/%1.tmx;targetX=40;targetY=24";
        QTest::newRow("one text") << "do2=teleport %1.tmx,2,1,fade";
        QTest::newRow("entrance") << "level=%1;spawn=porch";
        QTest::newRow("entrance in the text") << "to=%1:porch";
    }

    void warpsAreFoundHoweverTheyAreSaid()
    {
        QFETCH(QString, properties);
        const Scratch scratch;
        DrawnGame game(scratch);
        for (const auto& [own, other] : {std::pair{"town", "cave"}, {"cave", "town"}}) {
            Map& map = game.draw(own, {"....", "...."});
            Properties all;
            for (const QString& each : properties.arg(other).split(u';'))
                all.push_back({each.section(u'=', 0, 0), "string", each.section(u'=', 1)});
            addThing(map, "thing", {0, 0, 1, 1}, all);
            addThing(map, "spot", {2, 1, 1, 1}, {}, "porch");
            addThing(map, "sign", {3, 0, 1, 1},
                     {{"text", "string", compose("This is the way to %1", QString(other))}});
        }
        game.writeMaps();
        const GameCheck check = proposedFor(scratch);
        QCOMPARE(check.graph.warps().size(), 2);
        for (const Warp& warp : check.graph.warps())
            QVERIFY(warp.to == 1 - warp.from && warp.landing == (Cell{2, 1}));
    }

    void pointingMakesARuleThatCanBeNarrowed()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        Map& map = game.draw("a", {"3."});
        addThing(map, "event", {0, 0, 1, 1},
                 {{"act10", "string", "go_to a,1,0"}, {"when", "string", "touch"}});
        const GameCheck check = game.check();
        PictureCache pictures(formats().locations());
        const QList<Pointed> things = thingsAt(map, pictures, {8, 8}, 1);
        QCOMPARE(things.size(), 4);
        const RuleMaker maker(check.graph.profile(), check.graph.maps());
        QCOMPARE(maker.ruleLike(things[1].example, RuleKind::Water),
                 jsonFrom("'on': 'tile', 'tileset': 't', 'id': '2', 'is': 'water'"));
        QCOMPARE(maker.ruleLike(things[3].example, RuleKind::Wall),
                 jsonFrom("'on': 'tile', 'layer': 'Collision', 'is': 'wall'"));
        QJsonObject rule = maker.ruleLike(things[0].example, RuleKind::Warp);
        traitsOf(rule, &things[0].example).last().set(rule, true);
        QCOMPARE(rule, jsonFrom("'on': 'object', 'class': 'event', 'has': {'act*': 'go_to {map},{x},{y}*', "
                                "'when': 'touch'}, 'is': 'warp'"));
    }
};

TILEWRIGHT_TEST(ProposalTest)

} // namespace tw::test

#include "ProposalTest.moc"
