#include "tests/support/Games.h"
#include "tests/widgets/Window.h"
#include "widgets/features/game/AtlasView.h"
#include "widgets/features/game/GameState.h"
#include "widgets/features/paths/PathsState.h"
#include "widgets/features/play/PlayState.h"
#include "widgets/features/sight/SightState.h"

#include <QLineEdit>
#include <QTreeView>

namespace tw::test {
namespace {

DrawnGame townAndCave(const Window& window)
{
    DrawnGame game(window.scratch());
    game.draw("town", {"....", "~~##"});
    game.draw("cave", {"#.....", "#....."});
    game.warp("town", {3, 0}, "cave,0,0");
    game.warp("cave", {5, 0}, "town,2,0");
    return game;
}

QStringList gameFindings(Window& window)
{
    const GameCheck* check = window.shell().game().check().get();
    return check ? findingsOf(*check) : QStringList{"not yet"};
}

} // namespace

class GameWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsSetUpAndCorrectedByPointing()
    {
        Window window;
        townAndCave(window).writeMaps();
        window.shell().openFile(window.scratch().path("game/town.tmx"));
        const Map before = window.map();
        window.expectQuestion("Read These Maps");
        window.trigger("Set Up This Game…");
        QTRY_COMPARE(gameFindings(window), QStringList{"lands-in-wall town.tmx 3,0"});
        const GameState& state = *window.shell().findChild<GameState*>();
        const auto tinted = [&] {
            return state.marks() ? state.marks()->level().meaningGrid().at({0, 1}).flags : -1;
        };
        QTRY_COMPARE(tinted(), Meaning::Wall);
        window.click({0, 1}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().first()->text(), "Tile 1 of t, on Collision");
        menu->actions().first()->menu()->actions().at(2)->trigger();
        menu->close();
        QTRY_COMPARE(tinted(), Meaning::BlocksMove);
        const QAbstractItemModel& rules = *window.find<QTreeView>("Game Rules").model();
        QTRY_COMPARE(rules.index(rules.rowCount() - 1, 2).data().toString(), "2");
        VERIFY_CONTAINS(explainCell(state.marks()->level(), {0, 1}),
                        compose("water, by rule %1", rules.rowCount()));
        QVERIFY(!QFile::exists(window.scratch().path("game/game.twgame")) &&
                window.map().layers == before.layers);
        window.trigger("Save Profile");
        QCOMPARE(findingsOf(checkOf(window.scratch().path("game/game.twgame"))), gameFindings(window));
    }

    void aLandingIsFoundMendedAndWalkedThrough()
    {
        Window window;
        townAndCave(window).write("'start': 'town'");
        window.shell().openFile(window.scratch().path("game/town.tmx"));
        QTRY_COMPARE(gameFindings(window), QStringList{"lands-in-wall town.tmx 3,0"});
        window.trigger("Show Game Problems");
        auto& problems = window.find<QTreeView>("Problems");
        Window::clickRow(problems, problems.model()->index(problems.model()->rowCount() - 1, 0));
        QCOMPARE(window.editor().selectedObjects().size(), 1);
        const GameState& state = *window.shell().findChild<GameState*>();
        QTRY_VERIFY(state.marks());
        window.click({3, 0}, Qt::ControlModifier);
        QTRY_COMPARE(window.editor().document().title(), "cave.tmx");
        QTRY_VERIFY(state.marks());
        window.drag({0, 0}, {1, 1});
        QTRY_COMPARE(gameFindings(window), QStringList());
        window.shell().openFile(window.scratch().path("game/town.tmx"));
        QCOMPARE(window.map().layers[1].objects[0].properties[0].value, "cave,1,1");
        window.moveMouse(window.placeOf({1, 0}));
        Window::press("F5");
        const PlayState& play = *window.shell().findChild<PlayState*>();
        QCOMPARE(play.playtest()->gameState().player().at.cell(), (Cell{1, 0}));
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_COMPARE(window.editor().document().title(), "cave.tmx");
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
        QVERIFY(play.playtest() && play.arrival().value_or(Arrival()).cell == (Cell{1, 1}));
        Window::press("Esc");
        QVERIFY(state.isActive());
    }

    void aFindingIsAcceptedInTheProfile()
    {
        Window window;
        const QString profile = townAndCave(window).write("'start': 'town'");
        window.shell().openFile(window.scratch().path("game/town.tmx"));
        QTRY_VERIFY(window.shell().game().check());
        auto& problems = window.find<QTreeView>("Problems");
        problems.setCurrentIndex(problems.model()->index(problems.model()->rowCount() - 1, 0));
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        for (QAction* action : problems.parentWidget()->findChildren<QAction*>())
            if (action->text() == "Accept…")
                action->trigger();
        window.trigger("Save All");
        QCOMPARE(cli({"game", "check", profile}).exitCode, 0);
    }

    void renamingAMapOffersToUpdateItsWarps()
    {
        Window window;
        const QString profile = townAndCave(window).write("'start': 'town'");
        window.shell().openFile(window.scratch().path("game/town.tmx"));
        QTRY_VERIFY(window.shell().game().check());
        window.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("city");
            dialog.accept();
        });
        window.expectQuestion("Update Warps");
        window.trigger("Rename Map…");
        QCOMPARE(window.editor().document().title(), "city.tmx");
        QCOMPARE(findingsOf(checkOf(profile)), QStringList{"lands-in-wall city.tmx 3,0"});
    }

    void theAtlasShowsTheWayBetweenTwoPlaces()
    {
        Window window;
        window.shell().openFile(projectPath("resources/samples/island-keep.twgame"));
        auto& view = window.find<QWidget, AtlasView>("Atlas");
        QTRY_VERIFY(view.game());
        const auto click = [&](const QString& map, Cell cell, Qt::MouseButton button) {
            const GamePlace place{view.game()->graph.indexOf(projectPath("resources/samples/" + map)), cell};
            QTest::mouseClick(&view, button, {},
                              view.view().map(view.atlas().pointOf(*view.game(), place)).toPoint());
        };
        click("island.tmx", {5, 19}, Qt::LeftButton);
        click("vault.tmx", {6, 5}, Qt::RightButton);
        const QStringList lines = view.route().value_or(GameRoute()).describe(view.game()->graph);
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines.last(), "It needs the keys for: gold.");
        QTRY_VERIFY(view.route().value_or(GameRoute()).legs.first().cells.size() > 25);
    }

    void sightAndPathsFollowThePointerAndLeaveTheMapAlone()
    {
        Window window;
        window.open(townAndCave(window).draw("hex", {".....", "..#..", "....."}));
        const Map before = window.map();
        window.trigger("Sight Workspace");
        SightState& sight = *window.shell().findChild<SightState*>();
        QTRY_VERIFY(sight.visibility() && sight.visibility()->litAreas().size() == 1);
        window.click({4, 2});
        window.moveMouse(window.placeOf({0, 1}));
        QTRY_VERIFY(sight.visibility()->sights().size() == 2 &&
                    sight.visibility()->sights().back()->viewer.cell == (Cell{0, 1}));
        window.trigger("Paths Workspace");
        const PathsState& paths = *window.shell().findChild<PathsState*>();
        QTRY_VERIFY(paths.report());
        window.click({0, 1});
        window.moveMouse(window.placeOf({1, 0}));
        QTRY_VERIFY(paths.report()->route() &&
                    paths.report()->route()->cells == (std::vector<Cell>{{0, 1}, {1, 0}}));
        QVERIFY(window.map() == before);
    }
};

TILEWRIGHT_TEST(GameWindowTest)

} // namespace tw::test

#include "GameWindowTest.moc"
