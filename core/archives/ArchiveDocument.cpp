#include "core/archives/ArchiveDocument.h"

#include "core/formats/SavingArchives.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>

namespace tw {
namespace {

constexpr StoredKind editsKind{"tilewright-archive-edits", 1};

/// Only an archive that is a file of its own has one.
FileStamp stampOfArchive(const Archive& archive)
{
    return archive.traits().format.isEmpty() ? FileStamp() : stampOf(archive.path());
}

} // namespace

ArchiveDocument::ArchiveDocument(std::shared_ptr<DocumentStore> store, const SharedArchive& archive)
    : ValueDocument(std::move(store), archive->path(), stampOfArchive(*archive), archive)
{
}

Result<std::pair<SharedArchive, SharedArchive>> ArchiveDocument::recovered(const Formats& formats,
                                                                           const SourceFile& work)
{
    const Result<QJsonObject> json = readStored(work, editsKind);
    if (!json)
        return json.problem();
    const bool hasBase = json->value("hasBase").toBool();
    const Result<SharedArchive> base =
        hasBase ? formats.locations().openArchive(work.path) : emptyArchive(work.path);
    if (!base)
        return base.problem();
    if (stampOfArchive(**base) != work.stamp)
        return Problem{work.path, Tr::tr("has changed meanwhile, so no file was touched")};
    const Result<SharedArchive> edited = withEdits(*base, *json);
    if (!edited)
        return edited.problem();
    return std::pair(*base, *edited);
}

QList<const ArchiveFormat*> ArchiveDocument::writableFormats() const
{
    QList<const ArchiveFormat*> writable;
    std::ranges::copy_if(formats().locations().formats(), std::back_inserter(writable),
                         &ArchiveFormat::canWrite);
    std::ranges::stable_sort(writable, {}, [this](const ArchiveFormat* format) {
        return std::pair(format->id() != value()->traits().format, format->id() != "zip");
    });
    return writable;
}

QString ArchiveDocument::proposedName() const
{
    return QDir(folderOf(fileHolding(path()))).filePath(compose(Tr::tr("%1-new"), Document::proposedName()));
}

QList<SaveFilter> ArchiveDocument::saveFilters() const
{
    QList<SaveFilter> filters;
    const QString own = extensionOf(path());
    for (const ArchiveFormat* format : writableFormats()) {
        filters.append({format->name(), format->extensions()});
        if (format->id() == value()->traits().format && !own.isEmpty() && !value()->traits().liesInProgram &&
            !format->extensions().contains(own))
            filters.last().extensions.prepend(own);
    }
    return filters;
}

std::optional<UnsavedWork> ArchiveDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    if (!m_edits) {
        QJsonObject json = editsOf(value());
        json["hasBase"] = !value()->traits().format.isEmpty();
        m_edits = storedBytes(editsKind, json);
    }
    return UnsavedWork{kind, {path(), *m_edits, stamp()}};
}

ArchiveDocument::Writer ArchiveDocument::writerOf(const SharedArchive& archive, const QString& path,
                                                  int filter) const
{
    const bool keepsOriginal = !m_isUsersOwn && isSameFile(path, archive->path());
    return [&formats = formats(), archive, path, keepsOriginal, format = writableFormats().value(filter)](
               FileBatch& files, Progress& progress) -> Result<Problems> {
        if (!format)
            return Problem{path, Tr::tr("the plugin for ZIP is not installed")};

        Status written = saveArchiveInto(files, formats, *archive, *format, path, progress);
        if (written && keepsOriginal)
            written = keepOriginalIn(files, *archive, progress);
        return written ? Result(Problems()) : written.problem();
    };
}

std::function<Result<SharedArchive>(const QString&)> ArchiveDocument::reader() const
{
    return [&formats = formats()](const QString& path) { return formats.locations().openArchive(path); };
}

void ArchiveDocument::markSavedAsPatch()
{
    m_savedAsPatch = value();
    emit stateChanged();
}

void ArchiveDocument::followSavedEntries()
{
    const Result<SharedArchive> saved = reader()(path());
    if (!saved)
        return;
    // Changes name entries by their places. New entries come after those.
    const std::vector<ArchiveEntry>& old = value()->original().entries();
    if (std::ranges::mismatch(old, (*saved)->entries(), {}, &ArchiveEntry::path, &ArchiveEntry::path).in1 !=
        old.end())
        return;
    const Result<SharedArchive> edited = hasChanges() ? withEdits(*saved, editsOf(value())) : saved;
    if (!edited)
        return;
    startOver(path(), stampOfArchive(**saved), *saved, true);
    if (*edited != *saved)
        change(Tr::tr("Unsaved Changes"), *edited);
}

Result<QString> ArchiveDocument::locationOf(int index) const
{
    const Archive& archive = *value();
    // A folder, or a loose file, is shown as an archive of no format.
    if (archive.traits().format.isEmpty())
        return QFileInfo(path()).isDir() ? path() + u'/' + archive.entries()[index].path : path();
    if (archive.originOf(index).isChanged())
        return Problem{archive.locationOf(index),
                       Tr::tr("has changes that are not in the archive's file yet; save the archive first")};
    const ArchiveEntry& entry = archive.entries()[index];
    for (const QString& name : {entry.path, entry.alias})
        if (!name.isEmpty() && archive.original().find(name) == archive.originOf(index).index)
            return path() + "!/" + name;
    return Problem{archive.locationOf(index),
                   Tr::tr("shares its name with another entry; rename it and save the archive first")};
}

void ArchiveDocument::afterSave()
{
    // Its entries now lie in the new file, and no longer depend on those that were added.
    if (const Result<SharedArchive> saved = reader()(path())) {
        m_isUsersOwn = true;
        startOver(path(), stamp(), *saved, true);
    }
}

} // namespace tw
