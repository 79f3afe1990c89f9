#include "widgets/features/recovery/Recovery.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"

#include <QFileInfo>
#include <QLocale>

namespace tw {

Recovery::Recovery(Shell& shell, const QString& folder)
    : m_shell(shell), m_folder(folder), m_journal(shell.formats(), folder)
{
    connect(&m_timer, &QTimer::timeout, this, &Recovery::keep);
    m_timer.start(400);
    m_worker.setMaxThreadCount(1);
}

QMap<QString, UnsavedWork> Recovery::unsavedWork() const
{
    QMap<QString, UnsavedWork> unsaved;
    for (const Document* document : m_shell.store()->documents())
        if (const std::optional<UnsavedWork> work = document->unsavedWork())
            unsaved.insert(work->kind + u'-' + QString::number(reinterpret_cast<quintptr>(document), 16),
                           *work);
    return unsaved;
}

// A map is a value, so all that the window's thread does is copy its list of layers.
void Recovery::keep()
{
    m_worker.tryStart([this, unsaved = unsavedWork()] {
        Status kept = Done{};
        try {
            kept = m_journal.keep(unsaved);
        } catch (const std::bad_alloc&) {
            kept = Problem{{}, Tr::tr("there is not enough memory for this job")};
        }
        QMetaObject::invokeMethod(this, [this, failure = kept ? QString() : kept.problem().text()] {
            const QString last = std::exchange(m_lastFailure, failure);
            if (last != failure && !last.isEmpty())
                emit m_shell.problemGone({{}, last});
            if (last != failure && !failure.isEmpty())
                emit m_shell.problemFound({{}, failure});
        });
    });
}

Status Recovery::restore(const UnsavedWork& work)
{
    if (work.map) {
        m_shell.addMap(work.opened(m_shell.formats())).editor().document().recover(work);
        return Done{};
    }
    const auto restorer = std::ranges::find(m_shell.restorers(), work.kind, &Shell::Restorer::kind);
    if (restorer == m_shell.restorers().end() || (restorer->place && restorer->place->isModified()))
        return Problem{
            work.file.path,
            Tr::tr("has no free place in this window, and will be offered again at the next start")};
    return restorer->restore(work);
}

void Recovery::offerLeftovers()
{
    const Leftovers leftovers(m_folder);
    QMap<QString, UnsavedWork> works;
    Problems problems;
    if (!leftovers.files().isEmpty())
        waitUntilDone(m_shell, Tr::tr("Looking for unsaved work"), [&](Progress&) {
            for (const QString& path : leftovers.files()) {
                const Result<SourceFile> file = readFile(path);
                if (const Result<UnsavedWork> work =
                        file ? UnsavedWork::read(m_shell.formats(), *file) : file.problem())
                    works.insert(path, *work);
                else
                    problems.append(work.problem());
            }
        });
    for (const Problem& problem : std::as_const(problems))
        emit m_shell.problemFound(problem);
    if (works.isEmpty())
        return;
    QStringList lines;
    for (auto work = works.cbegin(); work != works.cend(); ++work) {
        QStringList names{work->file.path.isEmpty() ? Tr::tr("Untitled") + ", " + work->kind
                                                    : fileNameOf(work->file.path)};
        for (const TilesetRef& ref : work->tilesets)
            names.append(fileNameOf(ref.path));
        names.removeDuplicates();
        lines.append(compose("%1 (%2)", printable(names.join(", ")),
                             QLocale().toString(QFileInfo(work.key()).lastModified(), QLocale::ShortFormat)));
    }
    enum Answer { Recover, Discard, Later };
    const int answer =
        ask(m_shell, Tr::tr("Recover your unsaved work?"),
            compose(Tr::tr("Tilewright did not close properly. It kept:\n\n%1"), lines.join(u'\n')),
            {Tr::tr("Recover"), Tr::tr("Discard"), Tr::tr("Later")});
    QStringList done = answer == Discard ? works.keys() : QStringList();
    for (auto work = works.cbegin(); answer == Recover && work != works.cend(); ++work) {
        if (const Status restored = restore(*work))
            done.append(work.key());
        else
            emit m_shell.problemFound(restored.problem());
    }
    // The old files go only once the work is in new ones.
    m_timer.stop();
    const Status kept =
        waitFor(m_shell, Tr::tr("Looking for unsaved work"), [this, unsaved = unsavedWork()](const Cancel&) {
            m_worker.waitForDone();
            return m_journal.keep(unsaved);
        });
    m_timer.start();
    if (m_shell.check(kept))
        for (const QString& path : std::as_const(done))
            QFile::remove(path);
}

} // namespace tw
