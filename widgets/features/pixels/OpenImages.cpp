#include "widgets/features/pixels/OpenImages.h"

#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/References.h"
#include "core/vfs/Paths.h"
#include "widgets/dialogs/Saving.h"

namespace tw {

OpenImages::OpenImages(Shell& shell) : QObject(&shell), m_shell(shell)
{
    const auto respellAll = [this] {
        for (Entry& entry : m_entries)
            respell(entry);
    };
    connect(&shell, &Shell::editorChanged, this, respellAll);
    connect(&shell, &Shell::mapChanged, this, [respellAll](const ChangeSet& changes) {
        if (changes.tilesets)
            respellAll();
    });
    connect(&shell, &Shell::tabClosed, this, &OpenImages::closeUnused, Qt::QueuedConnection);
    connect(&shell, &Shell::aboutToSave, this, [this](Document* document) { saveWith(*document); });
    connect(&shell, &Shell::documentSaved, this, [this](const Document* document) {
        if (qobject_cast<const MapDocument*>(document) && !m_savedAlong.isEmpty())
            m_shell.notify(
                compose(Tr::tr("Saved %1"),
                        (QStringList{document->title()} + std::exchange(m_savedAlong, {})).join(", ")));
        else if (qobject_cast<const ImageDocument*>(document) && isBelow(document->path(), waitingFolder()))
            m_shell.notify(
                compose(Tr::tr("%1 is kept. It goes beside the map when you save that."), document->title()));
    });
}

Result<OpenImages::Shared> OpenImages::open(const QString& path)
{
    if (const Entry* entry = entryOf(qobject_cast<ImageDocument*>(m_shell.store()->find(path))))
        return entry->image;
    const FileStamp stamp = stampOf(path);
    const Result<StoredImage> image = StoredImage::read(m_shell.formats().locations(), path);
    return image ? Result(add(path, stamp, *image)) : image.problem();
}

OpenImages::Shared OpenImages::add(const QString& path, const FileStamp& stamp, const StoredImage& image)
{
    Entry& entry =
        m_entries.emplace_back(Entry{std::make_shared<ImageDocument>(m_shell.store(), path, stamp, image)});
    ImageDocument* document = entry.image.get();
    respell(entry);
    connect(&document->drawing(), &Drawing::changed, this, [this, &entry](const QRect& area) {
        if (MapEditor* editor = m_shell.editor();
            editor && !entry.spellings.isEmpty() && m_shell.currentDocument() == entry.image.get())
            entry.paintedIn = &editor->document();
        showInMaps(entry, area);
    });
    connect(document, &Document::stateChanged, this, [this, &entry, document] {
        if (document->path() != entry.spelledFor)
            respell(entry);
        if (!document->isModified())
            dropDrafts(entry.spellings);
    });
    connect(document, &ImageDocument::closed, this, [this, &entry, document] {
        dropDrafts(entry.spellings);
        document->disconnect(this);
        document->drawing().disconnect(this);
        // It is in the middle of a call.
        QTimer::singleShot(0, this, [kept = entry.image] {});
        m_entries.remove_if([document](const Entry& each) { return each.image.get() == document; });
    });
    return entry.image;
}

OpenImages::Entry* OpenImages::entryOf(const ImageDocument* image)
{
    const auto found =
        std::ranges::find_if(m_entries, [image](const Entry& each) { return each.image.get() == image; });
    return found == m_entries.end() ? nullptr : &*found;
}

QStringList OpenImages::spellingsIn(const QList<Document*>& documents, const QString& path)
{
    QStringList spellings;
    const QString name = fileNameOf(path);
    for (const Document* document : documents)
        if (const auto* map = qobject_cast<const MapDocument*>(document); map && !path.isEmpty())
            forEachPicture(map->map(), [&](const Picture& picture) {
                if (picture.path.endsWith(name, Qt::CaseInsensitive) && !spellings.contains(picture.path) &&
                    (picture.path == path ||
                     isSameFile(spelledAsOnDisk(picture.path), spelledAsOnDisk(path))))
                    spellings.append(picture.path);
            });
    return spellings;
}

void OpenImages::respell(Entry& entry)
{
    entry.spelledFor = entry.image->path();
    const QStringList spellings = spellingsIn(m_shell.store()->documents(), entry.spelledFor);
    if (spellings == entry.spellings)
        return;
    dropDrafts(std::exchange(entry.spellings, spellings));
    if (entry.image->isModified())
        showInMaps(entry, {});
}

void OpenImages::showInMaps(const Entry& entry, const QRect& changed)
{
    const QImage& pixels = entry.image->drawing().image();
    for (const QString& path : entry.spellings) {
        m_shell.pictures().setDraft(path, pixels, changed.isNull() ? pixels.rect() : changed);
        emit m_shell.store()->pixelsChanged(path, changed);
    }
}

void OpenImages::dropDrafts(const QStringList& paths)
{
    for (const QString& path : paths)
        if (m_shell.pictures().dropDraft(path))
            emit m_shell.store()->pixelsChanged(path, {});
}

/// First, since the map's save may copy the file.
void OpenImages::saveWith(Document& document)
{
    if (!qobject_cast<MapDocument*>(&document))
        return;
    m_savedAlong.clear();
    for (const Entry& entry : std::list(m_entries))
        if (ImageDocument& image = *entry.image;
            image.isModified() && image.canSaveInPlace() &&
            (entry.paintedIn == &document || !spellingsIn({&document}, image.path()).isEmpty()) &&
            saveDocument(m_shell, image))
            m_savedAlong.append(image.title());
}

void OpenImages::closeUnused()
{
    for (const Entry& entry : std::list(m_entries)) {
        ImageDocument& image = *entry.image;
        if (m_shell.tabs().pageOf(&image) ||
            !spellingsIn(m_shell.store()->documents(), image.path()).isEmpty())
            continue;
        if (mayDiscard(m_shell, image))
            image.close();
        else
            emit tabWanted(entry.image);
    }
}

} // namespace tw
