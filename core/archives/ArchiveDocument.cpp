#include "core/archives/ArchiveDocument.h"

#include "core/archives/EditedArchive.h"
#include "core/archives/SavingArchives.h"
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
    return QDir(folderOf(path().section("!/", 0, 0)))
        .filePath(compose(Tr::tr("%1-new"), Document::proposedName()));
}

QList<SaveFilter> ArchiveDocument::saveFilters() const
{
    QList<SaveFilter> filters;
    const QString own = extensionOf(path());
    for (const ArchiveFormat* format : writableFormats()) {
        filters.append({format->name(), format->extensions()});
        if (format->id() == value()->traits().format && !own.isEmpty() && !format->extensions().contains(own))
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
    const bool keepsOriginal =
        !m_isUsersOwn && isSameFile(path, archive->path()) && !QFileInfo::exists(path + ".orig");
    return [&formats = formats(), archive, path, keepsOriginal, format = writableFormats().value(filter)](
               FileBatch& files, Progress& progress) -> Result<Problems> {
        if (!format)
            return Problem{path, Tr::tr("the plugin for ZIP is not installed")};

        Status written = saveArchiveInto(files, formats, *archive, *format, path, progress);
        if (written && keepsOriginal)
            written = files.add(path + ".orig", [&](QIODevice& device) {
                return guarded(path, [&] {
                    const Bytes& original = archive->original().bytes();
                    progress.total += original->size();
                    original->stream(0, original->size(), sinkInto(device, progress));
                    return Done{};
                });
            });
        return written ? Result(Problems()) : written.problem();
    };
}

std::function<Result<SharedArchive>(const QString&)> ArchiveDocument::reader() const
{
    return [&formats = formats()](const QString& path) { return formats.locations().openArchive(path); };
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
