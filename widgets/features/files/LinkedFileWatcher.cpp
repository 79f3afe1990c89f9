#include "widgets/features/files/LinkedFileWatcher.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"

#include <QApplication>
#include <QSet>

namespace tw {

LinkedFileWatcher::LinkedFileWatcher(Shell& shell) : QObject(&shell), m_shell(shell)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A file that is replaced, or that was missing, shows only in its folder.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        // A job or a question may be counting on the map as it is.
        if (QApplication::activeModalWidget() || QApplication::mouseButtons() != Qt::NoButton)
            return m_settle.start();
        for (MapCanvas* canvas : m_shell.canvases())
            follow(canvas->editor().document());
        watchOpenMaps();
    });
    connect(&shell, &Shell::documentStateChanged, this, [this] {
        if (!m_shell.editor()->document().isModified())
            watchOpenMaps();
    });
    connect(&shell, &Shell::editorChanged, this, &LinkedFileWatcher::watchOpenMaps);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        connect(&canvas->editor().document(), &MapDocument::linkedFilesChanged, this,
                &LinkedFileWatcher::watchOpenMaps, Qt::QueuedConnection);
    });
}

void LinkedFileWatcher::follow(MapDocument& document)
{
    if (const QString& own = document.path();
        !own.isEmpty() && !isInArchive(own) && !document.isModified() && !QFileInfo::exists(own)) {
        document.markUnsaved();
        m_shell.notify(compose(Tr::tr("%1 is gone from the disk. Save to keep it."), document.title()), true);
    } else if (document.isStaleOnDisk() && document.isModified()) {
        if (const FileStamp now = FileStamp::of(document.path());
            std::exchange(m_reported[document.path()], now) != now)
            m_shell.notify(
                compose(Tr::tr("%1 has changed on disk. Your changes are kept, and saving will ask."),
                        document.title()),
                true);
    } else if (document.isStaleOnDisk()) {
        const QString path = document.path();
        Result<LoadedMap> loaded =
            waitFor(m_shell, compose(Tr::tr("Opening %1"), document.title()),
                    [&](const Cancel& cancel) { return MapLoader(m_shell.formats(), cancel).open(path); });
        if (m_shell.check(loaded))
            document.reload(std::move(*loaded));
    }
    if (document.hasStaleLinks())
        document.reloadLinkedFiles();
}

void LinkedFileWatcher::watchOpenMaps()
{
    QSet<QString> wanted;
    for (MapCanvas* canvas : m_shell.canvases()) {
        const MapDocument& document = canvas->editor().document();
        const QString project = m_shell.formats().projects().projectOf(document.path());
        for (const QString& linked : document.linkedFiles() + QStringList{document.path(), project}) {
            const QString path = spelledAsOnDisk(linked);
            wanted << path << folderOf(path);
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    wanted.removeIf([](const QString& path) { return !FileStamp::of(path).exists(); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace tw
