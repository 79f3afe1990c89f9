/// An open archive, with the changes that the user has made to it.
#pragma once

#include "core/editing/documents/ValueDocument.h"
#include "core/vfs/Archive.h"

namespace tw {

class ArchiveDocument : public ValueDocument<SharedArchive> {
public:
    static constexpr auto kind = "archive";

    ArchiveDocument(std::shared_ptr<DocumentStore> store, const SharedArchive& archive);
    /// The archive that `unsavedWork` was made from, and the same with those changes. It is refused once its
    /// file has changed, since the changes name entries by their places.
    static Result<std::pair<SharedArchive, SharedArchive>> recovered(const Formats& formats,
                                                                     const SourceFile& work);

    void change(const QString& name, const SharedArchive& archive) { push({name}, archive); }

    /// Its changes are in a patch, so closing it loses nothing.
    void markSavedAsPatch();
    bool isModified() const override { return hasChanges() && value() != m_savedAsPatch; }
    /// That its own file lacks.
    bool hasChanges() const { return ValueDocument::isModified(); }
    /// After a document that lies in it was saved. Its own changes stay, and stay unsaved.
    void followSavedEntries();
    /// Where the entry can be opened from, as it is shown.
    Result<QString> locationOf(int index) const;
    /// In the order of `saveFilters`.
    QList<const ArchiveFormat*> writableFormats() const;

    /// Beside its file, and not that file itself.
    QString proposedName() const override;
    /// Its own format, and then ZIP.
    QList<SaveFilter> saveFilters() const override;
    /// A game's own file is replaced only when the user names it.
    bool canSaveInPlace() const override { return m_isUsersOwn; }
    std::optional<UnsavedWork> unsavedWork() const override;

protected:
    Writer writerOf(const SharedArchive& archive, const QString& path, int filter) const override;
    std::function<Result<SharedArchive>(const QString&)> reader() const override;
    bool isSame(const SharedArchive& a, const SharedArchive& b) const override { return a == b; }
    void afterChange() override { m_edits.reset(); }
    void afterSave() override;

private:
    bool m_isUsersOwn = false;
    SharedArchive m_savedAsPatch;
    /// For recovery, which asks often.
    mutable std::optional<QByteArray> m_edits;
};

} // namespace tw
