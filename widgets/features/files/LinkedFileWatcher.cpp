#include "widgets/features/files/LinkedFileWatcher.h"

#include "core/art/AsepriteTileset.h"
#include "core/editing/documents/TilesetDocument.h"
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
        for (Document* document : followed())
            follow(*document);
        for (MapDocument* document : maps())
            followAsepriteFiles(*document);
        for (MapDocument* document : maps()) {
            if (!document->hasStaleLinks())
                continue;
            m_shell.preparePictures(Map(document->map()));
            document->reloadLinkedFiles();
        }
        watchOpenFiles();
    });
    connect(shell.store().get(), &DocumentStore::stateChanged, this, [this](const Document* document) {
        if (document->isModified())
            return;
        // Its edits may have kept it from being reloaded.
        if (document->stamp().exists() && document->isStaleOnDisk())
            m_settle.start();
        if (!qobject_cast<const TilesetDocument*>(document))
            watchOpenFiles();
    });
    connect(&shell, &Shell::editorChanged, this, &LinkedFileWatcher::watchOpenFiles);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        const MapDocument* document = &canvas->editor().document();
        connect(document, &MapDocument::linkedFilesChanged, this, &LinkedFileWatcher::watchOpenFiles,
                Qt::QueuedConnection);
        connect(document, &MapDocument::changed, this,
                [this, document, last = document->map().tilesets](const ChangeSet& changes) mutable {
                    if (!changes.tilesets)
                        return;
                    const QList<TilesetRef> before = std::exchange(last, document->map().tilesets);
                    for (qsizetype i = 0; i < std::min(before.size(), last.size()); ++i)
                        m_shell.check(restoreSheet(before.at(i), last.at(i), m_shell.pictures()));
                    watchOpenFiles();
                });
        connect(document, &QObject::destroyed, this, [this, document] {
            m_seenSprites.removeIf([document](const auto& entry) { return entry.key().first == document; });
        });
    });
}

QList<MapDocument*> LinkedFileWatcher::maps() const
{
    QList<MapDocument*> found;
    for (Document* document : m_shell.store()->documents())
        if (auto* map = qobject_cast<MapDocument*>(document))
            found.append(map);
    return found;
}

QList<Document*> LinkedFileWatcher::followed() const
{
    // Tilesets without edits are read by the maps that use them.
    QList<Document*> documents = m_shell.store()->documents();
    documents.removeIf([](const Document* document) {
        return !document->stamp().exists() ||
               (qobject_cast<const TilesetDocument*>(document) && !document->isModified());
    });
    return documents;
}

void LinkedFileWatcher::follow(Document& document)
{
    if (document.isGoneFromDisk() && !document.isModified() && !isInArchive(document.path())) {
        document.markUnsaved();
        m_shell.notify(compose(Tr::tr("%1 is gone from the disk. Save to keep it."), document.title()), true);
    }
    if (!document.isStaleOnDisk())
        return;
    // Each version is dealt with once, even if it cannot be read.
    const std::pair seen(stampOf(document.path()), document.isModified());
    if (std::exchange(m_seen[document.path()], seen) == seen)
        return;
    if (document.isModified()) {
        m_shell.notify(compose(Tr::tr("%1 has changed on disk. Your changes are kept, and saving will ask."),
                               document.title()),
                       true);
        return;
    }
    const Result<std::function<void()>> takeOver =
        waitFor(m_shell, compose(Tr::tr("Opening %1"), document.title()), document.prepareReload());
    if (m_shell.check(takeOver))
        (*takeOver)();
}

void LinkedFileWatcher::followAsepriteFiles(MapDocument& document)
{
    auto seen = m_seenSprites;
    for (int index = 0; index < document.map().tilesets.size(); ++index) {
        const QString path = asepriteFileOf(document.map().tilesets.at(index));
        // Once for each version, so that it can be undone.
        if (path.isEmpty() || !isNew(document, path))
            continue;
        seen.insert({&document, path}, stampOf(path));
        const Result<SourceFile> file = readFile(path);
        if (!file || isMadeFrom(document.map().tilesets.at(index), *file))
            continue;
        Problems warnings;
        const Status followed =
            document.tryChange(compose(Tr::tr("Reload %1"), fileNameOf(path)), [&](Map& map) {
                return followAseprite(map, index, *file, m_shell.pictures(), warnings);
            });
        if (m_shell.check(followed))
            m_shell.notify(compose(Tr::tr("The tiles follow the changes in %1."), fileNameOf(path)));
        for (const Problem& warning : std::as_const(warnings))
            emit m_shell.problemFound(warning);
    }
    m_seenSprites = seen;
}

bool LinkedFileWatcher::isNew(const MapDocument& document, const QString& sprite) const
{
    return m_seenSprites.value({&document, sprite}) != stampOf(sprite);
}

void LinkedFileWatcher::watchOpenFiles()
{
    QSet<QString> wanted;
    for (const Document* document : followed())
        wanted << spelledAsOnDisk(document->path()) << folderOf(spelledAsOnDisk(document->path()));
    QSet<QString> linked;
    for (const MapDocument* document : maps()) {
        for (const QString& path : document->linkedFiles() + QStringList{document->projectPath()})
            linked.insert(path);
        for (const TilesetRef& ref : document->map().tilesets)
            if (const QString path = asepriteFileOf(ref); !path.isEmpty()) {
                linked.insert(path);
                if (isNew(*document, path))
                    m_settle.start();
            }
    }
    for (const QString& each : std::as_const(linked)) {
        const QString path = spelledAsOnDisk(each);
        wanted << path << folderOf(path);
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    wanted.removeIf([](const QString& path) { return !FileStamp::of(path).exists(); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace tw
