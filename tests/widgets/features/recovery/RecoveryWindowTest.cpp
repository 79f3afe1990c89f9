#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace tw::test {

class RecoveryWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCrashedWindowsMapAndScriptAreOfferedBack()
    {
        const Scratch scratch;
        {
            Window window;
            const Recovery recovery(window.shell(), scratch.path("running"));
            window.shell().addUntitledMap(mapFrom({".."}));
            window.pickTiles(2, 2);
            window.click({1, 0});
            window.find<QPlainTextEdit>("Map scripts").insertPlainText("mine");
            QTRY_COMPARE(
                filesBelow(scratch.path("running")).keys().filter(QRegularExpression("twrecovery$")).size(),
                2);
            scratch.copyIn(
                scratch.path(
                    "running/" +
                    QDir(scratch.path("running")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).first()),
                "crashed/a");
        }
        QVERIFY(filesBelow(scratch.path("running")).isEmpty());
        Window window;
        Recovery recovery(window.shell(), scratch.path("crashed"));
        window.expectQuestion("Later");
        recovery.offerLeftovers();
        window.expectQuestion("Recover");
        recovery.offerLeftovers();
        QCOMPARE(window.rows(), QStringList{".3"});
        QVERIFY(window.editor().document().isModified() && !QDir(scratch.path("crashed/a")).exists());
        QVERIFY(std::ranges::any_of(window.shell().findChildren<QPlainTextEdit*>(), [](const auto* editor) {
            return editor->toPlainText().contains("mine");
        }));
    }

    void aTilesetATemplateAndAClassComeBackInTheirTabs()
    {
        const Scratch scratch;
        const Scratch game;
        game.copyIn(projectPath("tests/data/map-cases"));
        {
            Window crashed;
            const Recovery running(crashed.shell(), scratch.path("running"));
            crashed.shell().openFile(game.path("t.tsx"));
            crashed.typeProperty("Name", "kept tileset");
            crashed.shell().openFile(game.path("coin.tx"));
            crashed.typeProperty("Name", "kept template");
            crashed.expectFileDialog(game.path("game.tiled-project"));
            crashed.trigger("Classes and Enums…");
            for (QAction* action : crashed.shell().currentTab()->findChildren<QAction*>())
                if (action->text() == "Add Class")
                    action->trigger();
            QTest::keyClicks(&crashed.find<QWidget>("Type name"), "KeptClass");
            QTest::qWait(1000);
            scratch.copyIn(
                scratch.path(
                    "running/" +
                    QDir(scratch.path("running")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).first()),
                "crashed/a");
        }
        Window window;
        Recovery recovery(window.shell(), scratch.path("crashed"));
        window.expectQuestion("Recover");
        recovery.offerLeftovers();
        QCOMPARE(window.shell().store()->unsaved().size(), 3);
        window.trigger("Save All");
        VERIFY_CONTAINS(contentsOf(game.path("t.tsx")), "kept tileset");
        VERIFY_CONTAINS(contentsOf(game.path("coin.tx")), "kept template");
        VERIFY_CONTAINS(contentsOf(game.path("game.tiled-project")), "KeptClass");
    }
};

TILEWRIGHT_TEST(RecoveryWindowTest)

} // namespace tw::test

#include "RecoveryWindowTest.moc"
