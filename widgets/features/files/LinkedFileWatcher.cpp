#include "widgets/features/files/LinkedFileWatcher.h"

#include "core/vfs/Paths.h"

namespace tw {

LinkedFileWatcher::LinkedFileWatcher(Shell& shell) : QObject(&shell), m_shell(shell)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A file that is replaced, or that was missing, shows only in its folder.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        for (MapCanvas* canvas : m_shell.canvases())
            if (Document& document = canvas->editor().document(); document.hasStaleLinks())
                document.reloadLinkedFiles();
        watchOpenMaps();
    });
    connect(&shell, &Shell::editorChanged, this, &LinkedFileWatcher::watchOpenMaps);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        connect(&canvas->editor().document(), &Document::linkedFilesChanged, this,
                &LinkedFileWatcher::watchOpenMaps, Qt::QueuedConnection);
    });
}

void LinkedFileWatcher::watchOpenMaps()
{
    QSet<QString> wanted;
    for (MapCanvas* canvas : m_shell.canvases()) {
        for (const QString& linked : canvas->editor().document().linkedFiles()) {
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
