#include "core/base/Installation.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

/// `test-core TileGridTest [Qt Test's options]` runs one class; with no arguments, all.
int main(int argc, char** argv)
{
    // Tests neither need a display nor touch the user's own files.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Tilewright");
    tw::installTranslations();
    QLoggingCategory::setFilterRules("qt.gui.imageio=false\nqt.qml.*=false");

    QStringList arguments = QApplication::arguments();
    const std::string only = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : std::string();
    int failures = only.empty() || tw::test::classes().contains(only) ? 0 : 1;
    for (const auto& [name, make] : tw::test::classes())
        if (only.empty() || name == only)
            failures += QTest::qExec(make().get(), arguments);
    return std::min(failures, 1);
}
