#include "core/analysis/profile/ProfileText.h"
#include "core/analysis/warps/GameMaps.h"
#include "core/analysis/warps/GameRoute.h"
#include "tests/support/Games.h"

#include <set>

namespace tw::test {
namespace {

struct RandomGame {
    static constexpr int count = 4;
    static constexpr int side = 5;
    using Place = std::pair<int, Cell>;

    RandomGame(const Scratch& scratch, unsigned seed) : game(scratch)
    {
        Dice dice(seed);
        for (int map = 0; map < count; ++map) {
            QStringList rows(side, QString(side, u'.'));
            for (int i = 1; i < side * side; ++i)
                rows[i / side][i % side] = dice.oneIn(3) ? u'#' : u'.';
            game.draw(toText(map), rows);
            drawings.append(rows);
        }
        std::set<Place> used{{0, {}}};
        const auto freePlace = [&] {
            for (;;)
                if (const Place place{dice.between(0, count - 1),
                                      {dice.between(0, side - 1), dice.between(0, side - 1)}};
                    !isWall(place) && used.insert(place).second)
                    return place;
        };
        for (int i = 0; i < 8; ++i) {
            const Place from = freePlace();
            const Place to = warps[from] = freePlace();
            game.warp(toText(from.first), from.second,
                      compose("%1,%2,%3", to.first, to.second.x, to.second.y));
        }
        for (int i = 0; i < 9; ++i) {
            const Place place = freePlace();
            (i < 3 ? keys : gates)[place] = i % 3;
            game.locked(toText(place.first), i < 3 ? "key" : "gate", place.second, toText(i % 3));
        }
    }

    bool isWall(const Place& place) const
    {
        return !CellRect{0, 0, side, side}.contains(place.second) ||
               drawings[place.first][place.second.y][place.second.x] == u'#';
    }

    std::set<Place> reached() const
    {
        std::set<Place> places{{0, {}}};
        std::set<int> held;
        for (std::size_t known = 0; known != places.size() + held.size();) {
            known = places.size() + held.size();
            for (const Place& place : std::set(places)) {
                if (keys.contains(place))
                    held.insert(keys.at(place));
                if (warps.contains(place))
                    places.insert(warps.at(place));
                for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                    if (const Place next{place.first, place.second + step};
                        !isWall(next) && (!gates.contains(next) || held.contains(gates.at(next))))
                        places.insert(next);
            }
        }
        return places;
    }

    DrawnGame game;
    QList<QStringList> drawings;
    std::map<Place, Place> warps;
    std::map<Place, int> keys;
    std::map<Place, int> gates;
};

} // namespace

class GameCheckTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultOfAWarpNamesItsOwnCell()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {"......#."});
        game.draw("b", {".#.#."});
        int x = 0;
        for (const char* target : {"nowhere", "b#back door", "b,9,0", "b,1,0", "b,4,0", "shop"})
            game.warp("a", {x++, 0}, target);
        game.warp("a", {7, 0}, "B#Hall");
        game.warp("b", {0, 0}, "a,0,0");
        addThing(game.map("b"), "entrance", {0, 0, 1, 1}, {}, "hall");
        game.draw("c", {"."});
        QCOMPARE(findingsOf(game.check("'start': 'a,0,0', 'outside': ['sh*']")),
                 (QStringList{"lands-in-wall a.tmx 3,0", "lands-off-map a.tmx 2,0",
                              "missing-anchor a.tmx 1,0", "missing-map a.tmx 0,0", "no-way-out a.tmx 4,0",
                              "unreachable-map c.tmx", "warp-out-of-reach a.tmx 7,0"}));
    }

    void aGateWithoutAnyKeyIsFoundAndLocksCountInAnyCase()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        addThing(game.draw("a", {"...."}), "goal", {3, 0, 1, 1});
        game.locked("a", "gate", {2, 0}, "Red");
        QCOMPARE(findingsOf(game.check("'start': 'a,0,0'")), QStringList{"unreachable-key a.tmx 3,0"});
        game.locked("a", "key", {1, 0}, "red");
        QCOMPARE(findingsOf(game.check("'start': 'a,0,0'")), QStringList());
    }

    void aPathNamesAMapWithoutItsExtensionToo()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("east/main", {".."});
        game.draw("west/main", {".."});
        game.warp("east/main", {0, 0}, "west/main,1,0");
        game.warp("west/main", {0, 0}, "east/main.tmx,1,0");
        game.writeMaps();
        const QString path = scratch.write(
            "game/g.twgame",
            profileText(jsonFrom("'maps': ['*/*.tmx'], 'map_name': 'path', 'start': 'east/main,1,0', "
                                 "'rules': [{'has': {'to': '{map},{x},{y}'}, 'is': 'warp'}]")));
        QCOMPARE(findingsOf(checkOf(path)), QStringList());
    }

    void keysAreCarriedFromMapToMap()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {"....."});
        game.draw("b", {"..#."});
        game.draw("c", {".."});
        game.warp("a", {0, 0}, "b,0,0");
        game.warp("b", {0, 0}, "a,1,0");
        game.warp("a", {4, 0}, "c,0,0");
        game.warp("c", {0, 0}, "a,4,0");
        game.locked("a", "gate", {2, 0}, "gold");
        const auto withKeyIn = [&](const QString& map, Cell cell) {
            DrawnGame own = game;
            own.locked(map, "key", cell, "Gold");
            return findingsOf(own.check("'start': 'a,1,0'"));
        };
        QCOMPARE(withKeyIn("b", {1, 0}), QStringList());
        QCOMPARE(withKeyIn("b", {3, 0}), (QStringList{"unreachable-key b.tmx 3,0", "unreachable-map c.tmx"}));
        QCOMPARE(withKeyIn("c", {1, 0}), (QStringList{"locked-out c.tmx 1,0", "unreachable-map c.tmx"}));
        QCOMPARE(findingsOf(game.check("'start': 'a,1,0'")), QStringList{"unreachable-map c.tmx"});
    }

    void waterStopsFeetButNotThoseWhoLandInIt()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".~."});
        game.draw("b", {"~~."});
        game.warp("a", {0, 0}, "b,0,0");
        game.warp("a", {2, 0}, "b,2,0");
        game.warp("b", {2, 0}, "a,0,0");
        QCOMPARE(findingsOf(game.check("'start': 'a,0,0'")), QStringList{"warp-out-of-reach a.tmx 2,0"});
    }

    void scriptsLeadWhereNoWarpDoes()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        for (const char* name : {"a", "b", "c", "d"})
            game.draw(name, {".#."});
        scratch.write("game/links.tsv", "a\t0\t0\t1\t1\tb\t0\t0\na\t2\t0\t1\t1\tc\t\t\n\t\t\t\t\td\t1\t0\n");
        QCOMPARE(findingsOf(game.check("'start': 'a,0,0', 'links': 'links.tsv'")),
                 (QStringList{"lands-in-wall links.tsv", "unreachable-map c.tmx"}));
    }

    void aMapThatDoesNotOpenIsOneFinding()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".."});
        game.draw("c", {".."});
        game.warp("a", {1, 0}, "b,0,0");
        game.warp("c", {0, 0}, "b#x");
        game.warp("c", {1, 0}, "gone");
        scratch.write("game/b.tmx", "<map");
        QCOMPARE(findingsOf(game.check("'start': 'a'")),
                 (QStringList{"missing-map c.tmx 1,0", "not-checked b.tmx"}));
    }

    void sideViewsAreCheckedOnlyWhereJumpsAreKnown()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".....", "....#", "....#", "....#", "#####"});
        game.warp("a", {0, 3}, "a,1,3");
        game.warp("a", {4, 0}, "a,1,3");
        const QString keys = "'start': 'a,1,3', 'view': 'side'";
        QCOMPARE(findingsOf(game.check(keys)), QStringList{"not-checked a.tmx"});
        QCOMPARE(findingsOf(game.check(keys + ", 'player': {'jump_height': 3}")), QStringList());
        QCOMPARE(findingsOf(game.check(keys + ", 'player': {'jump_height': 1}")),
                 QStringList{"warp-out-of-reach a.tmx 4,0"});
    }

    void theCommandFailsOnlyOnWhatIsNotAccepted()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".."});
        game.warp("a", {1, 0}, "gone,3,4");
        const Run failed = cli({"game", "check", game.write("'start': 'a'")});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.errors, "game.twgame:9: warning: the rule for \"water\" matches nothing");
        const QString accepted = game.write("'start': 'a', 'accepted': [{'kind': 'missing-map', 'file': "
                                            "'a.tmx', 'cell': [1, 0], 'reason': 'next week'}]");
        QCOMPARE(cli({"game", "check", accepted}).exitCode, 0);
        const QJsonObject json = cliJson({"game", "check", accepted});
        QCOMPARE(json["accepted"][0]["reason"], "next week");
        QCOMPARE(json["warps"][0]["to"], "gone");
        QCOMPARE(json["maps"][0]["reach"], "checked");
    }

    void onlyAMapThatChangedIsAnalysedAgain()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".."});
        game.draw("b", {".."});
        const SharedProfile profile = valueOf(GameProfile::open(game.write()));
        GameMaps maps;
        const auto summaries = [&] {
            Progress progress;
            valueOf(maps.update(profile, MapLoader(formats()), formats().locations(),
                                {{scratch.path("game/a.tmx"), {game.map("a"), {}}}}, progress));
            return maps.summaries();
        };
        const QList<SharedSummary> before = summaries();
        QVERIFY(summaries() == before);
        game.map("a").layers[0].tiles.set({0, 0}, 1);
        const QList<SharedSummary> after = summaries();
        QVERIFY(after[0]->isWall({0, 0}) && after[1] == before[1]);
    }

    void itAgreesWithAWalkThroughEveryCell()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const Scratch scratch;
            const RandomGame random(scratch, seed);
            const GameCheck check = random.game.check("'start': '0,0,0'");
            const std::set<RandomGame::Place> reached = random.reached();
            for (int map = 0; map < RandomGame::count; ++map) {
                const bool isReached = std::ranges::count(reached, map, &RandomGame::Place::first) > 0;
                QVERIFY2(findingsOf(check).contains(compose("unreachable-map %1.tmx", map)) != isReached,
                         qPrintable(compose("seed %1, map %2", seed, map)));
                for (int i = 0; i < RandomGame::side * RandomGame::side; ++i) {
                    const Cell cell{i % RandomGame::side, i / RandomGame::side};
                    if (!random.isWall({map, cell}))
                        QVERIFY2(GameRoute::find(check, {0, Cell()}, {map, cell}).legs.isEmpty() !=
                                     reached.contains({map, cell}),
                                 qPrintable(compose("seed %1, map %2, cell %3", seed, map, i)));
                }
            }
        }
    }
};

TILEWRIGHT_TEST(GameCheckTest)

} // namespace tw::test

#include "GameCheckTest.moc"
