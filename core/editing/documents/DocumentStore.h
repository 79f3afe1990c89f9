/// All open documents. A file has one, however many maps use it and however they spell its path.
#pragma once

#include "core/editing/documents/Document.h"

namespace tw {

class TilesetDocument;

/// Whoever shows or uses a document owns it, and so a tileset goes when the last map that needs it does.
class DocumentStore : public QObject, public std::enable_shared_from_this<DocumentStore> {
    Q_OBJECT

public:
    explicit DocumentStore(const Formats& formats) : m_formats(formats) {}

    const Formats& formats() const { return m_formats; }
    /// Oldest first.
    const QList<Document*>& documents() const { return m_documents; }
    /// Null when that file is not open.
    Document* find(const QString& path) const;
    /// Those that are modified. Tilesets count as part of the maps and tabs that edited them.
    QList<Document*> unsaved() const;
    /// Before those files are changed on disk: fails where one of them is open with unsaved changes.
    Status checkSaved(const QStringList& paths) const;

    /// Without content, until someone has read the file for it.
    std::shared_ptr<TilesetDocument> tileset(const QString& path);
    /// Replaces those that are open by what they now hold, and returns their paths.
    QSet<QString> takeOpenTemplates(QMap<QString, ObjectTemplate>& templates) const;
    /// For a worker. It takes the open tilesets as they are, unless their files have changed and they have no
    /// unsaved edits.
    MapLoader loader(const Cancel& cancel = {}) const;

signals:
    /// Any document's own signal.
    void stateChanged(tw::Document* document);
    /// One was opened, edited or closed.
    void templatesChanged();
    /// That part of an image has been painted on, and the window's pictures have it. A null rectangle stands
    /// for an image whose size has changed.
    void pixelsChanged(const QString& path, const QRect& area);

private:
    friend class Document;

    void add(Document& document);
    void remove(Document& document);

    const Formats& m_formats;
    QList<Document*> m_documents;
    /// By canonical path.
    QHash<QString, std::weak_ptr<TilesetDocument>> m_tilesets;
};

} // namespace tw
