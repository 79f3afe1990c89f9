#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"
#include "widgets/features/paths/PathsState.h"
#include "widgets/features/play/PlayState.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QTreeView>

namespace tw::test {
namespace {

template <class Control>
Control& controlNamed(Window& window, const QString& name)
{
    for (Control* each : window.shell().findChildren<Control*>())
        if (each->isVisible() && (each->accessibleName() == name || each->property("text") == name))
            return *each;
    qFatal("there is no control %s", qPrintable(name));
}

} // namespace

class JumpsWindowTest : public QObject {
    Q_OBJECT

private slots:

    void figuresAreTypedAGapIsPaintedAndAJumpIsReplayed()
    {
        Window window;
        Map map = walledMap({"..................", "..................", "111...111.....1111"});
        map.tileSize = {16, 16};
        map.properties = {{"view", "string", "side"}};
        addMarker(map, "start", {0, 1});
        addMarker(map, "exit", {17, 1});
        window.open(map);
        window.trigger("Paths Workspace");
        const PathsState& paths = *window.shell().findChild<PathsState*>();
        const auto summary = [&] {
            return paths.report() && paths.report()->jumps ? paths.report()->jumps->summary() : QString();
        };
        QTRY_COMPARE(summary(), "17,1 cannot be reached.");
        controlNamed<QCheckBox>(window, "In the game's own pixels").click();
        QTRY_VERIFY(summary().contains("pixels short"));
        controlNamed<QDoubleSpinBox>(window, "Speed").setValue(100);
        QTRY_VERIFY(summary().startsWith("17,1 can be reached. Hardest jump: from "));
        window.editor().document().change("Erase", [](Map& each) {
            each.layers[0].tiles.fill({14, 2, 1, 1}, 0);
        });
        QTRY_VERIFY(summary().contains("pixels short"));
        auto& list = controlNamed<QTreeView>(window, "Jumps");
        QCOMPARE(list.model()->rowCount(), 2);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        const PlayState& play = *window.shell().findChild<PlayState*>();
        QTRY_VERIFY(play.playtest() && play.playtest()->gameState().player().at.cell() == (Cell{7, 1}));
    }
};

TILEWRIGHT_TEST(JumpsWindowTest)

} // namespace tw::test

#include "JumpsWindowTest.moc"
