#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

#include <QPlainTextEdit>

namespace tw::test {

class WorkspacesTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptOpenedBeforeAnyMapShowsWithTheFirst()
    {
        Window window;
        window.shell().paintWorkspace().saveLayout(window.shell().settings());
        window.shell().openFile(window.scratch().write("mine.js", "log(1);"));
        window.open(mapFrom({".."}));
        QVERIFY(window.find<QPlainTextEdit>("Map scripts").isVisible());
        window.trigger("Reset Layout");
        QVERIFY(!window.find<QPlainTextEdit>("Map scripts").isVisible());
    }

    void everyControlHasAName()
    {
        Window window;
        window.open(mapFrom({".."}));
        QCOMPARE(namelessControlsIn(window.shell()), "");
    }
};

TILEWRIGHT_TEST(WorkspacesTest)

} // namespace tw::test

#include "WorkspacesTest.moc"
