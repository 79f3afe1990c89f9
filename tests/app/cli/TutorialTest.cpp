#include "tests/support/Archives.h"
#include "tests/support/Maps.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw::test {

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void theTutorialsCommandsRun()
    {
        const Scratch scratch;
        QString script = compose("set -e; PATH='%1':$PATH; cd '%2'\n", QCoreApplication::applicationDirPath(),
                                 scratch.path());
        for (const QRegularExpressionMatch& block :
             QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(contentsOf(projectPath("docs/tutorial.md"))))
            script += block.captured(1);
        const Run ran = run("bash", {"-c", script});
        QCOMPARE(ran.errors, "");
        QCOMPARE(ran.exitCode, 0);
        VERIFY_CONTAINS(ran.out, "Runs: 20, finished: 20");
        QVERIFY(QImageReader(scratch.path("game/run.gif")).imageCount() > 20);
    }
};

TILEWRIGHT_TEST(TutorialTest)

} // namespace tw::test

#include "TutorialTest.moc"
