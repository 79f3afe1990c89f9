#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

namespace tw::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void dockWidthsAreRemembered()
    {
        const Scratch scratch;
        QSettings settings(scratch.path("s.ini"), QSettings::IniFormat);
        for (const bool isFirstRun : {true, false}) {
            Shell shell(formats(), settings);
            installFeatures(shell);
            shell.resize(1280, 780);
            shell.show();
            shell.openFile(casePath("08-numbers.tmx"));
            for (Workspace* workspace : shell.workspaces().mid(0, 2)) {
                shell.showWorkspace(*workspace);
                QCoreApplication::processEvents();
                auto* dock = workspace->findChild<QDockWidget*>("properties");
                if (isFirstRun)
                    workspace->resizeDocks({dock}, {400}, Qt::Horizontal);
                QTRY_COMPARE(dock->width(), 400);
                QVERIFY(workspace->findChild<QDockWidget*>("layers")->width() >= 264);
            }
            shell.close();
        }
    }

    void settingsOfTheFirstVersionStillHold()
    {
        const Scratch scratch;
        QSettings settings(scratch.write("s.ini", contentsOf(projectPath("tests/data/stored/1.ini"))),
                           QSettings::IniFormat);
        Shell shell(formats(), settings);
        installFeatures(shell);
        QCOMPARE(shell.currentFolder(), "/games/cave");
        const auto entries = shell.actions().entries();
        QCOMPARE(
            std::ranges::find(entries, "Save All", [](const auto& entry) { return entry.action->text(); })
                ->action->shortcut(),
            QKeySequence("Ctrl+Alt+S"));
    }
};

TILEWRIGHT_TEST(SettingsTest)

} // namespace tw::test

#include "SettingsTest.moc"
