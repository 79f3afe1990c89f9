#include "core/base/Installation.h"
#include "core/editing/documents/UserFolders.h"
#include "core/vfs/LargeFiles.h"
#include "core/vfs/SettingsFile.h"
#include "widgets/controls/Theme.h"
#include "widgets/features/Features.h"
#include "widgets/features/recovery/Recovery.h"
#include "widgets/shell/Session.h"
#include "widgets/shell/Shell.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

int main(int argc, char** argv)
{
    using namespace tw;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Tilewright");
    QApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.tilewright.Tilewright");
    QApplication::setWindowIcon(QIcon(":/tilewright.svg"));
    // Harmless remarks of libpng and of the script compiler are not the user's problems.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false\nqt.qml.*=false");
    installTranslations();
    surviveFileSizeLimit();
    expectLargeFiles();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor for Tiled's map formats."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", Tr::tr("Open the top-down sample level.")});
    parser.addOption({"base", Tr::tr("With --theirs: the version that both began with."), "MAP"});
    parser.addOption({"theirs", Tr::tr("Merge this version into the map."), "MAP"});
    parser.addPositionalArgument("files", Tr::tr("Maps, tilesets or images to open."), "[FILE...]");
    parser.process(application);

    const Formats formats = Formats::installed();
    const SettingsFile settingsFile(
        std::make_unique<QSettings>(QSettings::IniFormat, QSettings::UserScope, "tilewright", "settings"));
    QSettings& settings = settingsFile.settings();
    applyColors(chosenTheme(settings));

    Shell shell(formats, settings);
    if (!parser.positionalArguments().isEmpty())
        shell.readAhead(parser.positionalArguments().first());
    installFeatures(shell);
    Recovery recovery(shell, userDataPath("recovery"));
    shell.show();
    QTimer::singleShot(0, &shell, [&] {
        recovery.offerLeftovers();
        QStringList paths = parser.positionalArguments();
        if (parser.isSet("sample")) {
            if (const Result<QString> sample = sampleFile("island.tmx"))
                paths.prepend(*sample);
            else
                emit shell.problemFound(sample.problem());
        }
        if (paths.isEmpty() && settings.value("files/reopen", true).toBool())
            restoreSession(shell);
        for (const QString& path : std::as_const(paths))
            shell.openFile(path);
        if (parser.isSet("theirs"))
            emit shell.mergeWanted(parser.value("base"), parser.value("theirs"));
    });
    return QApplication::exec();
}
