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
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
        return translator->language();
    };
    // English has a file for its plural forms, which also serves the languages without a translation.
    // Qt's own buttons follow the language that was found, so that a dialog has one language.
    const QString language = install(QLocale(), "tilewright", dataPath("translations"));
    if (language.isEmpty())
        install(QLocale(QLocale::English), "tilewright", dataPath("translations"));
    else
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tw
