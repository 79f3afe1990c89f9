#include "core/map/Names.h"
#include "tests/core/playtest/game/Arena.h"
#include "tests/support/Grids.h"

#include <QFileInfo>

namespace tw::test {
namespace {

using namespace game;

/// "#" is a wall, "P" the player, "c" where the companion goes, "$" loot, "e" an enemy that stands still and
/// has no weapon, "x" one with claws, and "g" a guard that faces west.
class Yard {
public:
    explicit Yard(const QString& rows, bool isSideView = false, int ambient = one)
    {
        const auto stage = std::make_shared<Stage>();
        stage->walls = stage->opaque = wallsFrom(rows);
        stage->isSideView = isSideView;
        stage->ambient = ambient;
        stage->mobility.area = stage->walls.area();
        stage->mobility.kindAt = [walls = stage->walls](Cell cell) {
            return walls.at(cell) ? path::Jumper::Solid : 0;
        };
        const int stride = stage->walls.area().width + 1;
        const auto cellOf = [stride](qsizetype i) {
            return Cell{static_cast<int>(i % stride), static_cast<int>(i / stride)};
        };
        for (const auto& [letter, kind] : {std::pair{u'P', Kind::Player},
                                           {u'$', Kind::Pickup},
                                           {u'e', Kind::Enemy},
                                           {u'x', Kind::Enemy},
                                           {u'g', Kind::Guard}})
            for (qsizetype i = -1; (i = rows.indexOf(letter, i + 1)) >= 0;)
                stage->roles.push_back({kind,
                                        static_cast<int>(i) + 1,
                                        Vec::centreOf(cellOf(i)),
                                        CellRect::of(cellOf(i)),
                                        {},
                                        {0, 9, letter == u'x' ? sprite::Weapon::Claws : sprite::Weapon::None,
                                         sprite::Movement::Still},
                                        8 * one,
                                        180,
                                        90});
        game = std::make_unique<Game>(stage, 1, rows.contains(u'c'));
        if (rows.contains(u'c'))
            gameState().ground->place(gameState().entities[1], cellOf(rows.indexOf(u'c')));
    }

    GameState& gameState() const { return const_cast<GameState&>(game->gameState()); }

    /// The companion's states over that many ticks, without repeats.
    QString run(int ticks, Buttons buttons = 0) const
    {
        QStringList states;
        for (int i = 0; i < ticks; ++i) {
            game->step(buttons);
            if (const std::optional<Plan>& plan = game->blackboard().plan;
                plan && !states.endsWith(nameOf(plan->expert)))
                states.append(nameOf(plan->expert));
        }
        return states.join(u' ');
    }

    int count(Event::Type type) const
    {
        return static_cast<int>(std::ranges::count(gameState().events, type, &Event::type));
    }

    std::unique_ptr<Game> game;
};

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void theQuadtreeFindsWhatAllPairsDo()
    {
        Dice dice(1);
        Quadtree tree;
        for (int round = 0; round < 60; ++round) {
            const int spread = dice.oneOf(std::array{0, 300, 5000, 100'000});
            std::vector<Box> boxes(dice.between(0, 400));
            for (Box& box : boxes)
                box = Box::around({dice.between(-spread, spread), dice.between(-spread, spread)},
                                  {dice.between(1, dice.oneIn(30) ? 9000 : 200), dice.between(1, 200)});
            const auto rectOf = [&](int i) {
                return QRect(QPoint(boxes[i].left, boxes[i].top),
                             QPoint(boxes[i].right - 1, boxes[i].bottom - 1));
            };
            std::vector<Quadtree::Pair> expected;
            for (int a = 0; a < std::ssize(boxes); ++a)
                for (int b = a + 1; b < std::ssize(boxes); ++b)
                    if (rectOf(a).intersects(rectOf(b)))
                        expected.emplace_back(a, b);
            std::vector<Quadtree::Pair> found = tree.overlapsAmong(boxes);
            std::ranges::sort(found);
            QVERIFY(found == expected);
        }
    }

    void wholeNumbersAgreeWithTheMathsLibrary()
    {
        for (int degrees = -400; degrees < 400; ++degrees) {
            QVERIFY(std::abs(sineOf(degrees) - 1024 * std::sin(qDegreesToRadians(degrees))) < 3);
            QCOMPARE((Vec{degrees * 977, 31'000}.length()),
                     static_cast<int>(std::hypot(degrees * 977, 31'000)));
        }
    }

    void eachExpertActs()
    {
        const Yard avoiding("......./.P.cx../.......");
        QVERIFY(avoiding.run(30).startsWith("AVOID"));
        QVERIFY(avoiding.gameState().companion()->at.cell().x < 3);
        QVERIFY(Yard("P.....e/.####../..c#...").run(90).startsWith("ENGAGE SHOOT"));
        const Yard shooting("Pc....e");
        QCOMPARE(shooting.run(600), "SHOOT");
        QCOMPARE(shooting.count(Event::Type::Defeat), 1);
        const Yard behind("c.#......../..#......../..........P");
        QCOMPARE(behind.run(200), "RETHINK CATCHUP");
        QVERIFY((behind.gameState().companion()->at - behind.gameState().player().at).isWithin(2 * one));
        const Yard looting("Pc./..$");
        QCOMPARE(looting.run(60), "PICKUP");
        QCOMPARE(looting.gameState().score, 1);
    }

    void aHigherExpertInterruptsEachLowerOneAndNoOther()
    {
        const std::array yards{"......./.P.cx../.......",
                               "P.....e/.####../..c#...",
                               "Pc....e",
                               "c........P",
                               "c........P",
                               "Pc./..$"};
        for (int pair = 0; pair < 36; ++pair) {
            const auto offering = static_cast<Expert>(pair / 6);
            const auto busy = static_cast<Expert>(pair % 6);
            const Yard yard(yards[pair / 6]);
            auto& board = const_cast<Blackboard&>(yard.game->blackboard());
            while (yard.gameState().tick < 9 && board.plan.value_or(Plan{Expert{-1}}).expert != offering)
                yard.run(1);
            board.plan = Plan{busy};
            board.since = 100;
            yard.run(1);
            QCOMPARE(board.plan.value_or(Plan{Expert{-1}}).expert, std::min(offering, busy));
            QCOMPARE(board.interrupted == busy, offering < busy);
        }
    }

    void theCompanionJumpsAfterThePlayer()
    {
        const Yard yard("............/..........P./........####/....##..####/c...##..####/######..####",
                        true);
        yard.run(300);
        QVERIFY((yard.gameState().companion()->at - yard.gameState().player().at).isWithin(2 * one));
        QCOMPARE(yard.count(Event::Type::Rejoin), 0);
    }

    void theCompanionSavesLives()
    {
        for (const bool isSideView : {false, true}) {
            std::array<int, 2> deaths{};
            for (int run = 0; run < 1000; ++run) {
                Game game(arena(1 + run / 200, isSideView), run / 2 % 100, run % 2 != 0);
                playOut(game, run / 2 % 100);
                deaths[run % 2] += game.gameState().outcome == Outcome::Died ? 1 : 0;
            }
            qInfo("Of 500 runs, %d end in death alone and %d with the companion", deaths[0], deaths[1]);
            QVERIFY(4 * deaths[1] <= 3 * deaths[0]);
        }
    }

    void aGuardSeesOnlyWhatIsLitInItsConeAndNotBehindAWall()
    {
        for (const auto& [rows, ambient, alarms] : {std::tuple{"P....g", one, 1},
                                                    {"P....g", one / 2, 0},
                                                    {"....Pg", 0, 1},
                                                    {"g....P", one, 0},
                                                    {"P.#..g", one, 0},
                                                    {"P.........g", one, 0}}) {
            const Yard yard(rows, false, ambient);
            yard.run(5);
            QCOMPARE(yard.count(Event::Type::Alarm), alarms);
        }
    }

    void aSceneMovesNoBullet()
    {
        const Yard yard("P....");
        GameState& gameState = yard.gameState();
        gameState.fire(gameState.player(), {one, 0});
        CutsceneQueue scenes;
        scenes.add({Cue{Cue::Type::Move, {}, 0, Cell{0, 0}}});
        scenes.advance(gameState);
        QVERIFY(scenes.isEmpty() && !gameState.entities.back().role);
    }

    void theHookReachesWhatAJumpCannot()
    {
        const Yard yard("#####/...../...../...../...../.P.../#####", true);
        yard.run(1, Up | Hook);
        yard.run(15);
        QCOMPARE(yard.gameState().player().at.cell(), (Cell{1, 1}));
    }

    void anotherCompilerPlaysTheSameGames()
    {
        REQUIRE_PROGRAM("clang++-16");
        const Scratch scratch;
        QByteArray source = "#include <cstdio>\n#include \"tests/core/playtest/game/Arena.h\"\n";
        for (const char* folder : {"core/sight", "core/path", "core/playtest/game"})
            for (const QFileInfo& file : QDir(projectPath(folder)).entryInfoList({"*.cpp"}))
                source += "#include \"" + file.filePath().toUtf8() + "\"\n";
        source += "int main() { std::fputs(tw::test::arenaHashes().c_str(), stdout); }\n";
        QCOMPARE(run("clang++-16", {"-std=c++20", "-O1", "-march=native", "-I", projectPath({}),
                                    scratch.write("all.cpp", source), "-o", scratch.path("all")})
                     .errors,
                 "");
        QCOMPARE(run(scratch.path("all"), {}).out, QString::fromStdString(arenaHashes()));
    }
};

TILEWRIGHT_TEST(GameTest)

} // namespace tw::test

#include "GameTest.moc"
