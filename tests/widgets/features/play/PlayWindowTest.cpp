#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"
#include "widgets/features/play/PlayState.h"

namespace tw::test {

class PlayWindowTest : public QObject {
    Q_OBJECT

private slots:
    void keysPlayTheMousePaintsAndEscapeKeepsOnlyThePaint()
    {
        Window window;
        Map map = walledMap({"......", "......", "1....."});
        addMarker(map, "start", {0, 0});
        addMarker(map, "pickup", {2, 0});
        addMarker(map, "exit", {5, 0});
        window.open(map);
        const Map before = window.map();
        const PlayState& state = *window.shell().findChild<PlayState*>();
        window.editor().selectLayers(map.layers[0].id);
        window.pickTiles(0, 0);
        Window::press("F5");
        QVERIFY(state.playtest());
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_VERIFY(!state.playtest()->goesOn());
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
        QCOMPARE(state.playtest()->gameState().score, 1);
        QVERIFY(window.map() == before);
        Window::press("F5");
        window.click({3, 0});
        QVERIFY(state.playtest()->gameState().ground->walls().at({3, 0}) && !state.playtest()->isRecording());
        Window::press("Esc");
        QVERIFY(!state.playtest() && window.shell().isShowing(window.shell().paintWorkspace()));
        QCOMPARE(window.rows().first(), "...1..");
        QVERIFY(window.map().layers[1] == before.layers[1]);
    }

    void theBuiltInPlayerAsksForAStart()
    {
        Window window;
        window.open(mapFrom({"..."}));
        window.expectQuestion("Place a Start");
        window.trigger("Heat Map");
        window.click({1, 0});
        QVERIFY(hasMarker(window.map(), Marker::Kind::Start));
    }
};

TILEWRIGHT_TEST(PlayWindowTest)

} // namespace tw::test

#include "PlayWindowTest.moc"
