#include "core/base/Installation.h"
#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"

#include <QTranslator>

namespace tw::test {
namespace {

/// For as long as it lives.
class InGerman {
public:
    InGerman()
    {
        if (!m_translator.load("tilewright_de", dataPath("translations")))
            qFatal("The German translation is not built");
        QCoreApplication::installTranslator(&m_translator);
    }

private:
    QTranslator m_translator;
};

QString firstVersionSetting(const QString& actionText)
{
    return "keys/" + QString::fromLatin1(actionText.toUtf8().toPercentEncoding());
}

} // namespace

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

    void settingsOfEveryVersionStillHold()
    {
        for (const QString name : {"1.ini", "2.ini"}) {
            const Scratch scratch;
            QSettings settings(scratch.write("s.ini", contentsOf(projectPath("tests/data/stored/" + name))),
                               QSettings::IniFormat);
            Shell shell(formats(), settings);
            installFeatures(shell);
            QCOMPARE(shell.currentFolder(), "/games/cave");
            QCOMPARE(shell.actions().withId("save-all")->shortcut(), QKeySequence("Ctrl+Alt+S"));
            QCOMPARE(settings.value("version").toInt(), 2);
            QCOMPARE(settings.value("keys/save-all"), "Ctrl+Alt+S");
            QVERIFY(!settings.contains(firstVersionSetting("Save All")));
        }
    }

    void theShortcutOfEveryActionMovesToItsId()
    {
        const Scratch scratch;
        QSettings settings(scratch.path("s.ini"), QSettings::IniFormat);
        QMap<QString, QKeySequence> wanted;
        for (Window english; const ActionTable::Entry& entry : english.shell().actions().entries()) {
            wanted[entry.id] = QKeySequence(0x4e00 + static_cast<int>(wanted.size()));
            const QString releasedText = entry.id == "open-map" ? "Open Map" : entry.action->text();
            settings.setValue(firstVersionSetting(releasedText), wanted[entry.id].toString());
        }
        const InGerman german;
        Shell shell(formats(), settings);
        installFeatures(shell);
        for (const ActionTable::Entry& entry : shell.actions().entries())
            QVERIFY2(entry.action->shortcut() == wanted.value(entry.id), qPrintable(entry.id));
    }

    void shortcutsUnderTranslatedNamesMoveWhenThatLanguageIsInUse()
    {
        const Scratch scratch;
        QSettings settings(scratch.path("s.ini"), QSettings::IniFormat);
        settings.setValue(firstVersionSetting("Dock Ebenen"), "F9");
        settings.setValue(firstVersionSetting("Stempel 3 ablegen"), "");
        for (const bool isGerman : {false, true}) {
            std::optional<InGerman> german;
            if (isGerman)
                german.emplace();
            Shell shell(formats(), settings);
            installFeatures(shell);
            QCOMPARE(shell.actions().withId("layers-dock")->shortcut(), QKeySequence(isGerman ? "F9" : ""));
            QCOMPARE(shell.actions().withId("store-stamp-3")->shortcut(),
                     QKeySequence(isGerman ? "" : "Ctrl+3"));
        }
    }

    void settingsOfALaterVersionAreLeftAlone()
    {
        const Scratch scratch;
        QSettings settings(scratch.path("s.ini"), QSettings::IniFormat);
        settings.setValue("version", 3);
        settings.setValue("keys/Save", "F9");
        Shell shell(formats(), settings);
        installFeatures(shell);
        QCOMPARE(settings.value("version").toInt(), 3);
        QCOMPARE(settings.value("keys/Save"), "F9");
        QCOMPARE(shell.actions().withId("save")->shortcut(), QKeySequence("Ctrl+S"));
    }

    void docksKeepTheNamesThatStoredLayoutsKnow()
    {
        const InGerman german;
        Window window;
        QStringList names;
        for (const Workspace* workspace : window.shell().workspaces())
            names.append(workspace->objectName());
        QCOMPARE(names.join(u' '), "paint sight paths assets sprites audio play game atlas pixels");
        names.clear();
        for (const QDockWidget* dock : window.shell().findChildren<QDockWidget*>())
            names.append(dock->objectName());
        names.sort();
        names.removeDuplicates();
        QCOMPARE(names.join(u' '), "archives atlas-maps atlas-route changes companion first-person game "
                                   "game-rules generator "
                                   "history layers minimap mix mixer objects output "
                                   "paths playtest prefabs preview problems project properties result "
                                   "results rules rules-by-example "
                                   "scripts sight teams "
                                   "terrains this-rule tile tileset-editor tilesets track");
    }
};

TILEWRIGHT_TEST(SettingsTest)

} // namespace tw::test

#include "SettingsTest.moc"
