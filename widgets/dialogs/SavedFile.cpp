#include "widgets/dialogs/SavedFile.h"

#include "widgets/controls/Dialogs.h"

#include <QDir>
#include <QFileInfo>

namespace tw {

void SavedFile::tieTo(const QString& path, const FileStamp& stamp)
{
    m_path = path;
    m_stamp = stamp;
}

QString SavedFile::chooseToOpen() const
{
    return askWhatToOpen(m_shell, Tr::tr("Open"), fileFilter(m_filter.name, m_filter.extensions));
}

bool SavedFile::save(const std::function<QByteArray(const QString&)>& bytesFor, bool asksWhere)
{
    QString path = m_path;
    if (asksWhere || path.isEmpty() || isInArchive(path)) {
        const QString name = path.isEmpty() ? m_usualName : QFileInfo(path).completeBaseName();
        path = askWhereToSave(m_shell, Tr::tr("Save As"), name, {m_filter});
    } else if (const FileStamp now = FileStamp::of(path); now.exists() && now != m_stamp) {
        if (const Clash answer = askAboutClash(m_shell, path); answer != Clash::Overwrite)
            return answer == Clash::SaveElsewhere && save(bytesFor, true);
    }
    if (path.isEmpty())
        return false;
    for (Status written = Done{}; !(written = writeFile(path, bytesFor(path)));)
        if (const FailedSave answer = askAboutFailedSave(m_shell, title(), written.problem());
            answer != FailedSave::TryAgain)
            return answer == FailedSave::SaveElsewhere && save(bytesFor, true);
    tieTo(path, FileStamp::of(path));
    m_shell.notify(compose(Tr::tr("Saved %1"), title()));
    return true;
}

bool SavedFile::mayDiscard(const std::function<bool()>& save) const
{
    const Unsaved answer = askAboutUnsaved(
        m_shell, m_path.isEmpty() ? m_usualName + u'.' + m_filter.extensions.first() : title());
    return answer == Unsaved::Save ? save() : answer == Unsaved::Discard;
}

Unsaved askAboutUnsaved(QWidget& window, const QString& title)
{
    return static_cast<Unsaved>(ask(window, compose(Tr::tr("Save the changes to %1?"), title),
                                    Tr::tr("They are lost if you do not save them."),
                                    {Tr::tr("Save"), Tr::tr("Discard"), Tr::tr("Cancel")}));
}

FailedSave askAboutFailedSave(QWidget& window, const QString& title, const Problem& problem)
{
    const QString detail =
        compose(Tr::tr("%1\n\nYour work is still open, and the file on disk is as it was."), problem.text());
    return static_cast<FailedSave>(ask(window, compose(Tr::tr("%1 was not saved"), title), detail,
                                       {Tr::tr("Try Again"), Tr::tr("Save Elsewhere…"), Tr::tr("Cancel")}));
}

Clash askAboutClash(QWidget& window, const QString& path)
{
    return static_cast<Clash>(
        ask(window, compose(Tr::tr("%1 has changed on disk"), fileNameOf(path)),
            compose(Tr::tr("Another program has written to\n%1\n\nOverwriting loses its changes."), path),
            {Tr::tr("Save Elsewhere…"), Tr::tr("Overwrite"), Tr::tr("Cancel")}));
}

} // namespace tw
