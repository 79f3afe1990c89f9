#include "core/editing/documents/DocumentStore.h"

#include "core/editing/documents/TemplateDocument.h"
#include "core/editing/documents/TilesetDocument.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

/// The same for a file that is missing for a while, as during a checkout.
QString canonicalPathOf(const QString& path)
{
    const QFileInfo file(spelledAsOnDisk(path));
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? absolutePath(path) : folder + u'/' + file.fileName();
}

} // namespace

void DocumentStore::add(Document& document)
{
    m_documents.append(&document);
    connect(&document, &Document::stateChanged, this, [this, &document] { emit stateChanged(&document); });
}

void DocumentStore::remove(Document& document)
{
    m_documents.removeOne(&document);
    m_tilesets.removeIf([](const auto& entry) { return entry.value().expired(); });
}

Document* DocumentStore::find(const QString& path) const
{
    const QString wanted = canonicalPathOf(path);
    for (Document* document : m_documents)
        if (&document->file() == document && !document->path().isEmpty() &&
            canonicalPathOf(document->path()) == wanted)
            return document;
    return nullptr;
}

QList<Document*> DocumentStore::unsaved() const
{
    QList<Document*> documents = m_documents;
    documents.removeIf([](const Document* document) {
        return !document->isModified() || qobject_cast<const TilesetDocument*>(document);
    });
    return documents;
}

Status DocumentStore::checkSaved(const QStringList& paths) const
{
    for (const QString& path : paths)
        if (const Document* document = find(path); document && document->isModified())
            return Problem{
                {},
                compose(
                    Tr::tr(
                        "%1 is not saved, and this changes the files on disk. Choose File > Save All first."),
                    document->title())};
    return Done{};
}

std::shared_ptr<TilesetDocument> DocumentStore::tileset(const QString& path)
{
    const QString key = canonicalPathOf(path);
    std::shared_ptr<TilesetDocument> document = m_tilesets.value(key).lock();
    if (!document) {
        document = std::make_shared<TilesetDocument>(shared_from_this(), path);
        m_tilesets.insert(key, document);
    }
    return document;
}

QSet<QString> DocumentStore::takeOpenTemplates(QMap<QString, ObjectTemplate>& templates) const
{
    QSet<QString> taken;
    for (const Document* document : m_documents) {
        const auto* open = qobject_cast<const TemplateDocument*>(document);
        if (!open)
            continue;
        const QString canonical = canonicalPathOf(open->path());
        for (const QString& path : templates.keys()) {
            if (canonicalPathOf(path) != canonical)
                continue;
            if (const ObjectTemplate now = open->objectTemplate(); now != templates.value(path))
                templates[path] = now;
            taken.insert(path);
        }
    }
    return taken;
}

MapLoader DocumentStore::loader(const Cancel& cancel) const
{
    MapLoader loader(m_formats, cancel);
    for (const std::weak_ptr<TilesetDocument>& each : m_tilesets)
        if (const std::shared_ptr<TilesetDocument> document = each.lock();
            document && !document->needsReading())
            loader.assume(document->path(), document->value(), document->stamp());
    return loader;
}

} // namespace tw
