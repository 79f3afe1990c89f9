#include "widgets/features/project/FileChanges.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>

namespace tw {

QStringList FileChanges::files() const
{
    const QStringList extensions = nativeExtensions(m_shell.formats());
    QStringList paths = m_shell.project().files(extensions);
    if (m_shell.project().path.isEmpty())
        for (const QFileInfo& file : QDir(m_shell.currentFolder()).entryInfoList(QDir::Files, QDir::Name))
            if (extensions.contains(extensionOf(file.fileName())))
                paths.append(file.absoluteFilePath());
    for (const MapCanvas* canvas : m_shell.canvases())
        if (const QString path = canvas->editor().document().path();
            m_shell.formats().isNative(path) && !isInArchive(path))
            paths.append(path);
    paths.removeDuplicates();
    return paths;
}

Result<Rewrite> FileChanges::plan(const QStringList& paths,
                                  const std::function<void(const QString&, Content&)>& change) const
{
    return waitWithProgress(m_shell, Tr::tr("Reading files"), [&](Progress& progress) {
        return Rewrite::plan(m_shell.formats(), paths, change, progress);
    });
}

Status FileChanges::apply(const Rewrite& rewrite)
{
    for (const Document* document : m_shell.store()->unsaved())
        if (qobject_cast<const MapDocument*>(document) && !document->path().isEmpty())
            return Problem{
                {}, compose(Tr::tr("Save %1 first: this changes the files on disk."), document->title())};
    Status applied = rewrite.apply();
    if (applied) {
        m_last = rewrite;
        m_shell.notify(Tr::tr("%n files were changed. Edit > Undo Change to Files takes it back.", nullptr,
                              rewrite.paths().size()));
    }
    return applied;
}

void FileChanges::undo()
{
    if (m_shell.check(m_last->undo()))
        m_last.reset();
}

} // namespace tw
