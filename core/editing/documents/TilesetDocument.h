/// A tileset in a file of its own, which all maps that use it share.
#pragma once

#include "core/editing/documents/ValueDocument.h"
#include "core/editing/edits/TilesetRebase.h"

namespace tw {

using SharedTileset = std::shared_ptr<const Tileset>;

/// Its value is null while its file is missing or damaged.
class TilesetDocument : public ValueDocument<SharedTileset> {
    Q_OBJECT

public:
    TilesetDocument(std::shared_ptr<DocumentStore> store, const QString& path);

    /// It has no content, or none that is worth keeping over what its file now holds.
    bool needsReading() const;

    /// Makes the change from one version to another on top of all that has happened since. `author` is the
    /// document that it is edited from.
    void apply(const Document& author, const SharedTileset& from, const SharedTileset& to, OnClash onClash);
    bool hasEditsBy(const Document& author) const { return m_authors.contains(&author); }
    /// Whether it has other tiles than its file, or has them in other places.
    bool hasUnsavedLayout() const;
    /// Keeps those of the others.
    void discardEditsBy(const Document& author);
    /// Reads its file again, and makes the unsaved edits on that. Where both changed a value, the edit stays.
    Status mergeFromDisk();
    /// Takes unsaved work from before a crash. `stamp` is that of the file that it was made from.
    void recover(const Document& author, const SharedTileset& tileset, const FileStamp& stamp);

    QList<SaveFilter> saveFilters() const override;
    /// It is kept with the maps that edited it.
    std::optional<UnsavedWork> unsavedWork() const override { return std::nullopt; }

signals:
    void changed();

protected:
    Writer writerOf(const SharedTileset& tileset, const QString& path, int filter) const override;
    std::function<Result<SharedTileset>(const QString&)> reader() const override;
    bool isSame(const SharedTileset& a, const SharedTileset& b) const override;
    void afterChange() override;
    void afterSave() override;

private:
    struct Change {
        const Document* author;
        SharedTileset from;
        SharedTileset to;
    };

    /// The others' unsaved changes, made again on what was saved.
    QList<Change> changesWithout(const Document* author) const;
    SharedTileset valueAfter(const QList<Change>& changes) const;
    void findAuthors();

    /// Those since it last was as its file is.
    QList<Change> m_unsaved;
    /// Those without whom it would be different.
    QSet<const Document*> m_authors;
};

} // namespace tw
