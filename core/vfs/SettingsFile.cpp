#include "core/vfs/SettingsFile.h"

#include "core/vfs/Files.h"

#include <QEvent>

namespace tw {

SettingsFile::SettingsFile(std::unique_ptr<QSettings> settings) : m_settings(std::move(settings))
{
    m_settings->installEventFilter(this);
    m_retry.setSingleShot(true);
    m_retry.setInterval(5000);
    connect(&m_retry, &QTimer::timeout, this, &SettingsFile::save);
}

SettingsFile::~SettingsFile()
{
    // Its destructor would write, so it is left to the end of the program.
    if (!hasRoom())
        m_settings.release()->removeEventFilter(this);
}

bool SettingsFile::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest)
        return false;
    save();
    return true;
}

bool SettingsFile::hasRoom() const
{
    constexpr qint64 growth = 32 << 10;
    const FileStamp stamp = FileStamp::of(m_settings->fileName());
    return !stamp.exists() || FileBatch().add(m_settings->fileName(), QByteArray(stamp.size + growth, ' '));
}

void SettingsFile::save()
{
    if (hasRoom())
        m_settings->sync();
    else
        m_retry.start();
}

} // namespace tw
