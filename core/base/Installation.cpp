#include "core/base/Installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace tw {

QString dataPath(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" TILEWRIGHT_DATA_FROM_BIN "/" + name);
}

QString userDataPath(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tilewright/" + name;
}

void installTranslations()
{
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(QLocale(), name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    // Qt's own buttons are translated only along with the rest, so that a dialog has one language.
    if (install("tilewright", dataPath("translations")))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tw
