#include "core/editing/autotile/Automap.h"
#include "tests/widgets/Window.h"
#include "widgets/features/automation/RulePicture.h"

#include <QCheckBox>

namespace tw::test {

class RulesByExampleTest : public QObject {
    Q_OBJECT

private slots:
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

        // The first rule is that of the middle.
        auto& put = window.find<QWidget, RulePicture>("Put on");
        window.pickTiles(6, 6);
        put.setFocus();
        QTest::mouseClick(&put, Qt::LeftButton, {}, put.rectOf({1, 1}).center());
        QCOMPARE(dressed().count(u'7'), dressed() == ".274..24.." ? 1 : 2);
        Window::press("Ctrl+Z");
        QCOMPARE(dressed(), ".234..24..");

        window.trigger("Save All");
        Map other = openMap(window.write(twoLayerMap({"11111"}, {"....."}), "other.tmx"));
        const RuleBook book =
            valueOf(RuleBook::read(formats(), window.scratch().path("rules.txt"), "other.tmx"));
        QCOMPARE(book.warnings, Problems());
        automap(other, book, 1);
        QCOMPARE(rowsOf(other, 2), QStringList{"23334"});
    }
};

TILEWRIGHT_TEST(RulesByExampleTest)

} // namespace tw::test

#include "RulesByExampleTest.moc"
