#include "core/editing/documents/SaveJob.h"

#include "core/formats/SavingArchives.h"
#include "core/vfs/Paths.h"

namespace tw {

SaveJob::SaveJob(Document& document, const QString& path, int filter) : m_formats(document.formats())
{
    const QString target = absolutePath(path);
    m_parts.push_back({&document.file(), target, document.prepareSave(target, filter)});
    for (Document* other : document.savedAlong(target))
        m_parts.push_back({other, other->path(), other->prepareSave(other->path(), 0)});
}

QStringList SaveJob::paths() const
{
    QStringList paths;
    for (const Part& part : m_parts)
        paths.append(part.path);
    return paths;
}

QList<Document*> SaveJob::clashes() const
{
    QList<Document*> documents;
    for (const Part& part : m_parts)
        if (isSameFile(part.path, part.document->path()) && part.document->isStaleOnDisk())
            documents.append(part.document);
    return documents;
}

Status SaveJob::write(Progress& progress)
{
    m_losses.clear();
    return writeFiles([&](FileBatch& files) -> Status {
        files.holdBack(isInArchive);
        for (const Part& part : m_parts) {
            const Result<Problems> losses = part.save.write(files, progress);
            if (!losses)
                return losses.problem();
            m_losses += *losses;
        }
        return saveEntriesInto(files, m_formats, progress);
    });
}

void SaveJob::finish()
{
    // The document itself comes last, so that it finds the others saved.
    for (auto part = m_parts.rbegin(); part != m_parts.rend(); ++part)
        part->save.finish(m_losses);
}

} // namespace tw
