#include "core/base/Installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <mutex>

namespace tw {
namespace {

class RememberingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        QString text = QTranslator::translate(context, source, comment, count);
        const std::scoped_lock lock(m_mutex);
        if (!text.isEmpty())
            m_sources.insert(text, QString::fromUtf8(source));
        return text;
    }

    QString sourceOf(const QString& text) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_sources.value(text, text);
    }

private:
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_sources;
};

} // namespace

QString dataPath(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" TILEWRIGHT_DATA_FROM_BIN "/" + name);
}

QString userDataPath(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tilewright/" + name;
}

QString untranslated(const QString& text)
{
    const auto* translator = dynamic_cast<const RememberingTranslator*>(
        QCoreApplication::instance()->findChild<QTranslator*>("tilewright"));
    return translator ? translator->sourceOf(text) : text;
}

void installTranslations()
{
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new RememberingTranslator(QCoreApplication::instance());
        translator->setObjectName(name);
        return translator->load(QLocale(), name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    // Qt's own buttons are translated only along with the rest, so that a dialog has one language.
    if (install("tilewright", dataPath("translations")))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tw
