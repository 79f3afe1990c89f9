#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

#include <QLibraryInfo>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>
#include <QXmlStreamReader>

namespace tw::test {
namespace {

/// By source text.
QMap<QString, QString> translationsIn(const QString& path)
{
    QMap<QString, QString> texts;
    QString source;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"translation")
            texts[source] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return texts;
}

QSet<QString> placeholdersIn(const QString& text)
{
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%\\d").globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class ProductTest : public QObject {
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

    void everyControlHasAName()
    {
        Window window;
        window.open(mapFrom({".."}));
        QCOMPARE(namelessControlsIn(window.shell()), "");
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

    void noTextIsLeftUntranslated()
    {
        const Scratch scratch;
        QCOMPARE(run(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                     {"-silent", "-I", projectPath({}), projectPath("app"), projectPath("core"),
                      projectPath("plugins"), projectPath("widgets"), "-extensions", "cpp,h", "-ts",
                      scratch.path("all.ts")})
                     .exitCode,
                 0);
        const QStringList sources = translationsIn(scratch.path("all.ts")).keys();
        QVERIFY(sources.size() > 1000);
        for (const QString language : {"de", "ja"}) {
            const QMap<QString, QString> texts =
                translationsIn(projectPath(compose("translations/tilewright_%1.ts", language)));
            for (const QString& source : sources)
                QVERIFY2(!texts[source].isEmpty() && placeholdersIn(texts[source]) == placeholdersIn(source),
                         qPrintable(language + ": " + source));
        }
    }
};

TILEWRIGHT_TEST(ProductTest)

} // namespace tw::test

#include "ProductTest.moc"
