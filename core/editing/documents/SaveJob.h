/// Saving a document, with those that were edited from it: all of them or none.
#pragma once

#include "core/editing/documents/Document.h"

namespace tw {

class SaveJob {
public:
    /// Takes its snapshots now. `filter` is an index into the document's `saveFilters`.
    SaveJob(Document& document, const QString& path, int filter = 0);

    /// The document's own comes first.
    QStringList paths() const;
    /// Those whose files it would replace although someone else has written to them.
    QList<Document*> clashes() const;
    /// On any thread.
    Status write(Progress& progress);
    /// What the formats could not hold.
    const Problems& losses() const { return m_losses; }
    /// On the documents' thread, after `write` has succeeded.
    void finish();

private:
    struct Part {
        Document* document;
        QString path;
        Document::PendingSave save;
    };

    const Formats& m_formats;
    std::vector<Part> m_parts;
    Problems m_losses;
};

} // namespace tw
