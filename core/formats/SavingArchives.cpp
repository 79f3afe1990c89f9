#include "core/formats/SavingArchives.h"

#include "core/formats/Extensions.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QFileInfo>

namespace tw {

namespace {

/// With those files, which may lie in archives inside it. They are known by their locations.
Result<SharedArchive> withEntries(const Locations& locations, const QString& location,
                                  const QMap<QString, QByteArray>& entries, Progress& progress)
{
    const Result<SharedArchive> archive = locations.openArchive(location);
    if (!archive)
        return archive.problem();
    const QString prefix = location + "!/";
    QMap<QString, QByteArray> contents;
    for (const auto& [each, bytes] : entries.asKeyValueRange()) {
        const QString path = each.mid(prefix.size()).section("!/", 0, 0);
        if (!each.startsWith(prefix) || contents.contains(path))
            continue;
        QByteArray& content = contents[path] = bytes;
        if (each == prefix + path)
            continue;
        const Result<SharedArchive> inner = withEntries(locations, prefix + path, entries, progress);
        const auto write = [&] {
            QBuffer buffer(&content);
            buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
            locations.format((*inner)->traits().format)->write(**inner, buffer, progress);
            return Done{};
        };
        if (const Status written = inner ? guarded(each, write) : inner.problem(); !written)
            return written.problem();
    }
    SharedArchive changed = *archive;
    for (const auto& [path, bytes] : contents.asKeyValueRange()) {
        // Of entries that share a name, it has to be the one that was read.
        const std::optional<int> index = findEntry(*changed, path);
        const Result<SharedArchive> next =
            index ? withEntryReplaced(changed, *index, {}, bytes) : withFiles(changed, {{path, {}, bytes}});
        if (!next)
            return next.problem();
        changed = *next;
    }
    return changed;
}

} // namespace

bool lacksWriter(const Formats& formats, const Archive& archive)
{
    const ArchiveFormat* format = formats.locations().format(archive.traits().format);
    return format ? !format->canWrite() : QFileInfo(archive.path()).isFile();
}

Status saveArchive(const Formats& formats, const Archive& content, const ArchiveFormat& format,
                   const QString& path, Progress& progress)
{
    return writeFiles(
        [&](FileBatch& files) { return saveArchiveInto(files, formats, content, format, path, progress); });
}

Status saveArchiveInto(FileBatch& files, const Formats& formats, const Archive& content,
                       const ArchiveFormat& format, const QString& path, Progress& progress)
{
    const bool keepsFormat = content.traits().format == format.id();
    const auto sharers = std::ranges::count_if(formats.locations().formats(), [&](const ArchiveFormat* each) {
        return each->canWrite() && each->extensions().contains(extensionOf(path));
    });
    if (sharers < 2 && (!keepsFormat || extensionOf(path) != extensionOf(content.path())))
        if (Status named = checkExtension(formats, path, format.extensions()); !named)
            return named;
    if (!keepsFormat || isInArchive(content.path()) || content.traits().isPatch ||
        content.traits().liesInProgram)
        if (Status spared = checkNotAnInput(path, {content.path()}); !spared)
            return spared;
    for (const ArchiveEntry& entry : content.entries())
        progress.total += entry.size;
    return files.add(path, [&](QIODevice& device) {
        return guarded(path, [&] {
            format.write(content, device, progress);
            return Done{};
        });
    });
}

Status keepOriginalIn(FileBatch& files, const Archive& archive, Progress& progress)
{
    const QString path = archive.path() + ".orig";
    if (QFileInfo::exists(path))
        return Done{};
    return files.add(path, [&](QIODevice& device) {
        return guarded(path, [&] {
            const Bytes& original = archive.original().bytes();
            progress.total += original->size();
            original->stream(0, original->size(), sinkInto(device, progress));
            return Done{};
        });
    });
}

Result<ArchivePatch> patchOf(const Formats& formats, const SharedArchive& edited)
{
    const std::vector<int> changed = changedEntries(*edited);
    if (changed.empty())
        return Problem{edited->path(), Tr::tr("no entry was added or changed, so a patch would be empty")};
    const ArchiveFormat* format = formats.locations().format(edited->traits().format);
    ArchivePatch patch{asPatch(edited, format ? format->neededInPatch(*edited, changed) : changed), {}};
    int gone = edited->original().count();
    for (int index = 0; index < edited->count(); ++index)
        if (const Archive::Origin origin = edited->originOf(index); origin.archive && !origin.isRenamed)
            --gone;
    if (gone > 0)
        patch.warnings.append({edited->path(), Tr::tr("a patch cannot take an entry away, so the game still "
                                                      "finds the %n that you removed or renamed",
                                                      nullptr, gone)});
    return patch;
}

Status saveEntriesInto(FileBatch& files, const Formats& formats, Progress& progress)
{
    QSet<QString> archives;
    for (const QString& location : files.heldBack().keys()) {
        if (!formats.locations().isWritable(location))
            return Problem{location, Tr::tr("lies in an archive that cannot be written")};
        archives.insert(fileHolding(location));
    }
    for (const QString& path : std::as_const(archives)) {
        const Result<SharedArchive> edited =
            withEntries(formats.locations(), path, files.heldBack(), progress);
        if (!edited)
            return edited.problem();
        const Archive& content = **edited;
        if (changedEntries(content).empty())
            continue;
        Status written =
            saveArchiveInto(files, formats, content, *formats.locations().format(content.traits().format),
                            spelledAsOnDisk(path), progress);
        if (written)
            written = keepOriginalIn(files, content, progress);
        if (!written)
            return written;
    }
    return Done{};
}

Status checkWritable(const Formats& formats, const SharedArchive& edited, const std::vector<int>& indexes)
{
    constexpr qint64 largestTried = 4 << 20;
    const ArchiveFormat* format = formats.locations().format(edited->traits().format);
    return guarded(edited->path(), [&] {
        for (const int index : indexes) {
            QBuffer buffer;
            Progress progress;
            if (format && edited->entries()[index].size <= largestTried && buffer.open(QIODevice::WriteOnly))
                format->write(*asPatch(edited, {index}), buffer, progress);
        }
        return Done{};
    });
}

} // namespace tw
