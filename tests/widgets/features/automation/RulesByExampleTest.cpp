#include "core/editing/autotile/Automap.h"
#include "core/editing/autotile/ExampleRuleMap.h"
#include "core/project/FileMove.h"
#include "core/vfs/Paths.h"
#include "tests/widgets/Window.h"
#include "widgets/features/automation/RulePicture.h"

#include <QDir>
#include <QLabel>

namespace tw::test {

class RulesByExampleTest : public QObject {
    Q_OBJECT

private slots:
    void undoingARuleBringsBackWhatItCovered()
    {
        Window window;
        window.open(twoLayerMap({"1.1"}, {"2.5"}));
        window.editor().selectCells(CellRegion({0, 0, 1, 1}));
        window.expectDialog([](QDialog& dialog) {
            QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("replace 1 tile");
            }));
            dialog.accept();
        });
        window.trigger("Rule from Selection…");
        QCOMPARE(rowsOf(window.map(), 2), QStringList{"2.2"});
        window.find<QWidget>("Where").setFocus();
        Window::press("Ctrl+Z");
        QCOMPARE(rowsOf(window.map(), 2), QStringList{"2.5"});
    }

    void aPaintedPieceDressesTheMapAndThenFollowsTheBrush()
    {
        Window window;
        window.open(twoLayerMap({"..........", ".111..11..", ".........."},
                                {"..........", ".234......", ".........."}));
        window.canvas().setFocus();
        Window::press("R");
        window.drag({0, 0}, {4, 2});
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.click({1, 1}, {}, Qt::RightButton);
        Window::chooseFromMenu({"Rule from Selection…"});
        const auto dressed = [&] { return rowsOf(window.map(), 2)[1]; };
        QCOMPARE(dressed(), ".234..24..");
        window.pickTiles(0, 0);
        window.click({8, 1});
        QCOMPARE(dressed(), ".234..234.");
        Window::press("E");
        window.click({8, 1});
        QCOMPARE(dressed(), ".234..24..");

        auto& put = window.find<QWidget, RulePicture>("Put on");
        window.pickTiles(6, 6);
        put.setFocus();
        QTest::mouseClick(&put, Qt::LeftButton, {}, put.rectOf({1, 1}).center());
        // The first rule is that of the middle.
        QCOMPARE(dressed(), ".274..24..");
        Window::press("Ctrl+Z");
        QCOMPARE(dressed(), ".234..24..");

        for (const char* name : {"Shore", "Dress"}) {
            window.editor().selectLayers(2);
            window.expectQuestion("Rename in Rules");
            window.typeProperty("Name", name);
            QTRY_VERIFY(window.sawAllDialogs());
            window.editor().selectLayers(1);
            window.pickTiles(0, 0);
            window.click({8, 1});
            QCOMPARE(dressed(), ".234..234.");
            Window::press("Ctrl+Z");
        }

        window.trigger("Save All");
        Map other = openMap(window.write(twoLayerMap({"11111"}, {"....."}), "other.tmx"));
        const RuleBook book =
            valueOf(RuleBook::read(formats(), window.scratch().path("rules.txt"), "other.tmx"));
        QCOMPARE(book.warnings, Problems());
        automap(other, book, 1);
        QCOMPARE(rowsOf(other, 2), QStringList{"23334"});

        // A map that moves keeps its rules.
        const QString moved = window.scratch().path("maps/other.tmx");
        QVERIFY(QDir().mkpath(folderOf(moved)));
        Progress progress;
        const FileMove move =
            valueOf(FileMove::plan(formats(), {}, window.scratch().path("other.tmx"), moved, progress));
        valueOf(move.apply());
        QCOMPARE(exampleRulesPathFor(moved), window.scratch().path("automap/examples.tmx"));
        QCOMPARE(valueOf(RuleBook::read(formats(), rulesFileFor(moved, {}), "other.tmx")).maps.size(), 1U);
        valueOf(move.undo());
        QVERIFY(QDir(folderOf(moved)).isEmpty());
    }
};

TILEWRIGHT_TEST(RulesByExampleTest)

} // namespace tw::test

#include "RulesByExampleTest.moc"
