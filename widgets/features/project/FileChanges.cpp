#include "widgets/features/project/FileChanges.h"

#include "core/project/FileMove.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"
#include "widgets/shell/GameSession.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QTabBar>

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

Status FileChanges::checkAllSaved() const
{
    QStringList paths;
    for (const Document* document : m_shell.store()->unsaved())
        if (m_shell.formats().isNative(document->path()) || extensionOf(document->path()) == "world" ||
            (qobject_cast<const MapDocument*>(document) && !document->path().isEmpty()))
            paths.append(document->path());
    return m_shell.store()->checkSaved(paths);
}

Status FileChanges::whileClosed(const QString& from, const QString& to, const std::function<Status()>& job)
{
    if (Status saved = m_shell.store()->checkSaved({from}); !saved)
        return saved;
    Status status = checkAllSaved();
    if (!status)
        return status;
    // The tool in hand may hold the old path.
    m_shell.lendTool({});
    const int place = m_shell.tabs().indexOf(m_shell.tabOf(from));
    const int current = m_shell.tabs().currentIndex();
    const bool wasOpen = m_shell.tabOf(from) && m_shell.closeTab(*m_shell.tabOf(from));
    status = job();
    if (wasOpen)
        m_shell.openFile(status ? to : from);
    if (QWidget* page = wasOpen ? m_shell.tabOf(status ? to : from) : nullptr) {
        m_shell.tabs().tabBar()->moveTab(m_shell.tabs().indexOf(page), place);
        m_shell.tabs().setCurrentIndex(current);
    }
    return status;
}

Status FileChanges::move(const QString& from, const QString& to)
{
    const GameProfile* game = m_shell.game().document() ? m_shell.game().document()->value().get() : nullptr;
    if (game && game->holds(from) && (!game->holds(to) || game->naming == GameProfile::Naming::Path))
        return Problem{
            from, compose(Tr::tr("would be lost to the warps of %1 in that folder"), fileNameOf(game->path))};
    const QStringList others = files() + m_shell.project().files({"world"});
    const Result<FileMove> move = waitWithProgress(m_shell, Tr::tr("Reading files"), [&](Progress& progress) {
        return FileMove::plan(m_shell.formats(), others, from, to, progress);
    });
    Status moved = move ? whileClosed(from, to, [&] { return move->apply(); }) : move.problem();
    if (moved) {
        m_undo = [this, done = *move] {
            return whileClosed(done.to(), done.from(), [&] { return done.undo(); });
        };
        m_shell.notify(Tr::tr("%n files were changed. Edit > Undo Change to Files takes it back.", nullptr,
                              move->referrers().size() + 1));
        m_shell.actions().refresh();
    }
    return moved;
}

Status FileChanges::moveInto(const QStringList& paths, const QString& folder)
{
    std::function<Status()> earlier = [] { return Done{}; };
    for (const QString& path : paths) {
        if (folderOf(path) == folder)
            continue;
        if (Status moved = move(path, folder + u'/' + fileNameOf(path)); !moved)
            return moved;
        earlier = m_undo = [earlier, last = m_undo] {
            const Status undone = last();
            return undone ? earlier() : undone;
        };
    }
    return Done{};
}

Status FileChanges::apply(const Rewrite& rewrite)
{
    Status applied = checkAllSaved();
    if (applied)
        applied = rewrite.apply();
    if (applied) {
        m_undo = [rewrite] { return rewrite.undo(); };
        m_shell.notify(Tr::tr("%n files were changed. Edit > Undo Change to Files takes it back.", nullptr,
                              rewrite.paths().size()));
    }
    return applied;
}

void FileChanges::undo()
{
    if (m_shell.check(m_undo()))
        m_undo = nullptr;
}

} // namespace tw
