#include "core/analysis/reach/PathReport.h"
#include "core/analysis/reach/ReachCheck.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/map/Names.h"
#include "core/playtest/EffectScripts.h"
#include "core/playtest/Screen.h"
#include "tests/support/Grids.h"
#include "tests/support/Libraries.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {
namespace {

Staged staged(const Map& map)
{
    PictureCache pictures(formats().locations());
    return valueOf(Staged::of(map, pictures, formats().locations()));
}

Map corridorWith(const QString& script)
{
    Map map = walledMap({"........", "11111111"});
    addMarker(map, "start", {0, 0});
    addMarker(map, "trigger", {1, 0}, {{"script", "string", script}});
    addMarker(map, "door", {3, 0}, {{"lock", "string", "gate"}});
    addMarker(map, "exit", {7, 0});
    MapObject& slime =
        *map.object(addMarker(map, "enemy", {5, 0}, {{"weapon", "string", "none"}, {"health", "int", "99"}}));
    slime.name = "slime";
    slime.visible = false;
    return map;
}

Map randomLevel(Dice& dice, bool isSideView)
{
    Map map = walledMap(QStringList(10, QString(16, u'.')));
    for (const char* meaning : {"one_way", "ladder", "hazard"})
        map.layer(addLayer(map, LayerKind::Tiles, {}, meaning))->properties = {{meaning, "bool", "true"}};
    for (int i = dice.between(15, 45); i > 0; --i) {
        const bool isUpright = dice.oneIn(isSideView ? 3 : 2);
        const int length = dice.between(1, 4);
        const Cell cell = randomCell(dice, {0, 0, 16, 10});
        map.layers[dice.oneOf(std::array{0, 1, 2, 3, 3, 3, 3})].tiles.fill(
            CellRect{cell.x, cell.y, isUpright ? 1 : length, isUpright ? length : 1}.intersected(
                {0, 0, 16, 10}),
            1);
    }
    map.properties = {{"view", "string", isSideView ? "side" : "top"}};
    storeCharacter(map, {{1, dice.between(1, 2)}, dice.between(0, 4), dice.between(0, 5)});
    for (const char* kind : {"start", "exit"})
        addMarker(map, kind, randomCell(dice, {0, 0, 16, 10}));
    for (const char* lock : {"a", "b"}) {
        addMarker(map, "key", randomCell(dice, {0, 0, 16, 10}), {{"lock", "string", lock}});
        MapObject& door =
            *map.object(addMarker(map, "door", {dice.between(3, 12), 0}, {{"lock", "string", lock}}));
        door.shape = Shape::Rectangle;
        door.size = {1.0 * map.tileSize.width() / 4, 9.4 * map.tileSize.height()};
    }
    return map;
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInPlayerFinishesWhatTheCheckCallsFinishable()
    {
        Dice dice(9);
        PictureCache pictures(formats().locations());
        std::array<int, 4> counts{};
        for (int round = 0; round < 1200; ++round) {
            Level level;
            valueOf(level.update(randomLevel(dice, round % 2 == 0), pictures));
            const bool isFinishable = std::ranges::none_of(
                checkReach(level, *std::make_unique<JumpMemory>()), [](const Finding& finding) {
                    return finding.kind == Finding::Kind::UnreachableExit ||
                           finding.kind == Finding::Kind::StartInWall;
                });
            const Result<Staged> stage = Staged::of(level, pictures, formats().locations());
            if (!stage) {
                QVERIFY(!isFinishable);
                continue;
            }
            Playtest playtest(*stage, {static_cast<std::uint32_t>(round)});
            playtest.playAlone(20'000);
            QVERIFY2((playtest.gameState().outcome == game::Outcome::Finished) == isFinishable,
                     qPrintable(compose("round %1, tick %2", round, playtest.gameState().tick)));
            ++counts[2 * (round % 2) + (isFinishable ? 1 : 0)];
        }
        QVERIFY(std::ranges::min(counts) > 40);
    }

    void aKeyAtTheBottomOfAPitOpensNothing()
    {
        Map map = walledMap({".......", "11.1111", "11.1111", "11.1111", "11.1111", "11.1111", "1111111"});
        map.layers[0].tiles.fill({4, 0, 1, 1}, 0);
        map.properties = {{"view", "string", "side"}};
        storeCharacter(map, {{1, 1}, 0, 2});
        addMarker(map, "start", {0, 0});
        addMarker(map, "exit", {6, 0});
        addMarker(map, "key", {2, 5}, {{"lock", "string", "a"}});
        addMarker(map, "door", {4, 0}, {{"lock", "string", "a"}});
        Level level;
        PictureCache pictures(formats().locations());
        valueOf(level.update(map, pictures));
        QCOMPARE(checkReach(level, *std::make_unique<JumpMemory>()).value(0).kind,
                 Finding::Kind::UnreachableExit);
    }

    void theStudyAndTheGameBeginAtTheFeetOfATallStart()
    {
        Map map = walledMap({"111", "...", "...", "...", "111"});
        map.properties = {{"view", "string", "side"}};
        storeCharacter(map, {{1, 3}, 1, 1});
        MapObject& start = *map.object(addMarker(map, "start", {}));
        start.shape = Shape::Rectangle;
        start.position = QPointF(0, map.tileSize.height());
        start.size = QSizeF(map.tileSize.width(), 3 * map.tileSize.height());
        PictureCache pictures(formats().locations());
        const PathReport report = PathReport::of(map, pictures, {}, nullptr, {});
        QCOMPARE(report.note, "");
        QCOMPARE(report.from.value_or(Cell()), (Cell{0, 3}));
        QCOMPARE(staged(map).stage->roles.front().at.cell(), (Cell{0, 3}));
    }

    void aSceneRunsItsCuesInOrderAndReplays()
    {
        const Staged level =
            staged(corridorWith("say('Hi ' + Math.floor(1e6 * Math.random()), 1); spawn('slime', 4, 0); "
                                "move('slime', 6, 0); wait(1); play('chime'); open('gate');"));
        Playtest playtest(level, {4});
        playtest.playAlone(2000);
        QStringList types;
        for (const QJsonValue event : playtest.report()["events"].toArray())
            types.append(event["type"].toString());
        QCOMPARE(types.join(u' '), "scene say sound door exit");
        QVERIFY(playtest.gameState().events[3].tick - playtest.gameState().events[1].tick > 150);
        const QJsonObject report = playtest.report();
        Playtest again(
            level, valueOf(Recording::read({"run", playtest.recording().bytesFor(level, "a.tmx")}, level)));
        for (const int tick : {100, 30, 5000})
            again.seek(tick);
        QCOMPARE(again.report(), report);
        QCOMPARE(problemOf(Recording::read({"run", playtest.recording().bytesFor(level, "a.tmx")},
                                           staged(corridorWith("win()")))),
                 "run: was recorded in another map, or another version of \"a.tmx\"");
    }

    void aBadScriptPausesTheGameAtItsLine()
    {
        for (const auto& [script, expected] :
             {std::pair{"say('a');\nmove('nobody', 1, 1);",
                        "line 2: ReferenceError: no object in the game has the name \"nobody\""},
              {"\n\nfor (;;) {}", "was stopped"},
              {"// was intro.js\nnope()", "line 2"},
              {"Date.now()", "line 1: TypeError"},
              {"play('../secret')", "there is no sound"}}) {
            Playtest playtest(staged(corridorWith(script)), {});
            playtest.playAlone(500);
            VERIFY_CONTAINS(playtest.fault().value_or(Problem()).cause, expected);
            QVERIFY(playtest.gameState().tick < 60);
        }
    }

    void aFileNamedInAStringIsReportedAndNotLookedFor()
    {
        Map map = corridorWith("intro.js");
        map.properties = {{"font", "string", "font.png"}, {"text_box", "file", casePath("box.png")}};
        addMarker(map, "sound", {0, 0}, {{"file", "string", "bell.wav"}});
        const Staged level = staged(map);
        QCOMPARE(level.font, "");
        QCOMPARE(level.textBox, casePath("box.png"));
        QCOMPARE(level.sounds.value("bell", "absent"), "");
        QCOMPARE(level.problems.size(), 3);
        for (const Problem& problem : level.problems)
            VERIFY_CONTAINS(problem.cause, "must be a property of the type file");
    }

    void aPickupFarOffTheMapIsNeverTouched()
    {
        // 2^24 cells are 2^32 of the game's units.
        Map map = corridorWith("open('gate')");
        addMarker(map, "pickup", {(1 << 24) + 2, 0});
        Playtest playtest(staged(map), {});
        playtest.playAlone(2000);
        QVERIFY(playtest.gameState().outcome == game::Outcome::Finished);
        QCOMPARE(playtest.gameState().score, 0);
    }

    void anEditTakesEffectAtOnceAndEndsTheRecording()
    {
        Map map = corridorWith({});
        Playtest playtest(staged(map), {});
        playtest.playAlone(500);
        QVERIFY(playtest.goesOn());
        map.layers[1].objects.removeAt(std::array<qsizetype, 1>{2});
        playtest.restage(staged(map));
        playtest.playAlone(1000);
        QVERIFY(playtest.gameState().outcome == game::Outcome::Finished && !playtest.isRecording());
    }

    void partialFramesEqualWholeOnesInBothSamples()
    {
        PictureCache pictures(formats().locations());
        for (const QString name : {"island", "cliffs"}) {
            Playtest playtest(staged(openMap(projectPath(compose("resources/samples/%1.tmx", name)))), {});
            Screen partial(pictures);
            Screen whole(pictures);
            int partialFrames = 0;
            while (playtest.goesOn() && playtest.stepAlone()) {
                const int tick = playtest.gameState().tick;
                for (Screen* screen : {&partial, &whole})
                    screen->follow(playtest, {340, 230});
                partial.show(playtest, tick > 200);
                whole.compositor().forget();
                whole.show(playtest);
                const QImage expected =
                    whole.compositor()
                        .frame()
                        .convertToFormat(tick > 200 ? QImage::Format_RGB16 : QImage::Format_RGB32)
                        .convertToFormat(QImage::Format_RGB32);
                QVERIFY2(partial.compositor().frame() == expected,
                         qPrintable(compose("%1, tick %2", name, tick)));
                partialFrames += partial.compositor().redrawn().size() > 1 ? 1 : 0;
            }
            QVERIFY(playtest.gameState().outcome == game::Outcome::Finished && partialFrames > 50);
        }
    }

    void everyEffectMovesAndAProgrammedOneOnlyWhenItHasBeenRun()
    {
        REQUIRE_LIBRARY(TinyCc);
        const Scratch scratch;
        const QString script = scratch.write(
            "red.c",
            "unsigned pixel(int x, int y, int w, int h, float t) { return source(x, y) | 0xFFFF0000; }");
        PictureCache pictures(formats().locations());
        Map map = openMap(projectPath("resources/samples/island.tmx"));
        const auto draw = [&](const QString& effect, qint64 time, bool runsScripts = false) {
            map.layers[0].properties = {{"Effect", effect == script ? "file" : "string", effect}};
            MapRenderer renderer(pictures, {.time = time, .showsEffects = true});
            renderer.setMap(map);
            if (runsScripts)
                renderer.options().programmed = std::make_shared<ProgrammedEffects>(
                    valueOf(runProgrammedEffects(map, pictures, formats().locations())));
            QImage image = plainImage(Qt::black, {96, 96});
            QPainter painter(&image);
            renderer.draw(painter, image.rect(), {map.layers.data(), 1});
            return image;
        };
        for (const QString& name : allNames<VisualEffect::Kind>()) {
            QVERIFY2(draw(name, 0) != draw({}, 0) || draw(name, 100) != draw({}, 100), qPrintable(name));
            QCOMPARE(draw(name, 0) == draw(name, 200), name == "translucent");
        }
        QCOMPARE(draw(script, 0), draw({}, 0));
        QCOMPARE(draw(script, 0, true).pixel(40, 50), draw({}, 0).pixel(40, 50) | 0xFFFF0000);
    }

    void theCommandPlaysRecordsAndExports()
    {
        const Scratch scratch;
        const QString map = projectPath("resources/samples/cliffs.tmx");
        const Run first = cli({"play", map, "--seed", "3", "--ticks", "9000", "--json", "--record",
                               scratch.path("a.twrun"), "-o", scratch.path("a.gif")});
        const QJsonObject report = QJsonDocument::fromJson(first.out.toUtf8()).object();
        QVERIFY2(report["finished"].toBool(), qPrintable(first.errors));
        QCOMPARE(cli({"play", map, "--replay", scratch.path("a.twrun"), "--json"}).out, first.out);
        QCOMPARE(QImageReader(scratch.path("a.gif")).imageCount(), (report["ticks"].toInt() + 2) / 3 + 1);
        QCOMPARE(cli({"play", map, "--runs", "4"}).out, "Runs: 4, finished: 4, died: 0\n");
        VERIFY_CONTAINS(
            cli({"play", projectPath("resources/samples/island.tmx"), "--replay", scratch.path("a.twrun")})
                .errors,
            "another version of \"cliffs.tmx\"");
    }
};

TILEWRIGHT_TEST(PlaytestTest)

} // namespace tw::test

#include "PlaytestTest.moc"
