#include "core/formats/Locations.h"

#include "core/base/Limits.h"
#include "core/vfs/FileFacts.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

const QLatin1String separator("!/");

/// Where the outermost archive's path ends, or -1.
qsizetype endOfArchivePath(const QString& location)
{
    qsizetype end = location.indexOf(separator);
    while (end >= 0 && !QFileInfo(spelledAsOnDisk(location.left(end))).isFile())
        end = location.indexOf(separator, end + 1);
    return end;
}

} // namespace

bool isInArchive(const QString& location)
{
    return endOfArchivePath(location) >= 0;
}

QString fileHolding(const QString& location)
{
    return location.left(endOfArchivePath(location));
}

bool Locations::isWritable(const QString& location) const
{
    if (!isInArchive(location))
        return true;
    const Result<SharedArchive> archive = openOrRecall(location.left(location.lastIndexOf(separator)));
    return archive && format((*archive)->traits().format)->canWrite() &&
           !(*archive)->traits().liesInProgram && isWritable((*archive)->path());
}

const ArchiveFormat* Locations::format(const QString& id) const
{
    const auto found = std::ranges::find(m_formats, id.toLower(), &ArchiveFormat::id);
    return found == m_formats.end() ? nullptr : *found;
}

bool Locations::exists(const QString& location) const
{
    return isInArchive(location) ? static_cast<bool>(findEntry(location))
                                 : FileFacts::inAnyCase(location).has_value();
}

Result<SourceFile> Locations::readFile(const QString& location) const
{
    if (!isInArchive(location))
        return tw::readFile(location);
    const Result<Entry> entry = findEntry(location);
    if (!entry)
        return entry.problem();
    return guarded(location, [&] { return SourceFile{location, entry->archive->read(entry->index)}; });
}

Result<Locations::Entry> Locations::findEntry(const QString& location) const
{
    qsizetype end = endOfArchivePath(location);
    Result<SharedArchive> archive = openOrRecall(location.left(end));
    for (qsizetype start = end + 2; archive;) {
        if (const std::optional<int> index = tw::findEntry(**archive, location.mid(start)))
            return Entry{*archive, *index};
        do
            end = location.indexOf(separator, end + 1);
        while (end >= 0 && !tw::findEntry(**archive, location.mid(start, end - start)));
        if (end < 0)
            return Problem{
                .file = location, .cause = Tr::tr("no such entry in the archive"), .missingFile = location};
        archive = openOrRecall(location.left(end));
        start = end + 2;
    }
    return archive.problem();
}

Result<SharedArchive> Locations::openOrRecall(const QString& location) const
{
    constexpr int mostKept = 4;
    const FileStamp stamp = FileStamp::of(spelledAsOnDisk(fileHolding(location)));
    std::unique_lock lock(m_mutex);
    for (const Opened& opened : std::as_const(m_recent))
        if (opened.archive->path() == location && opened.stamp == stamp)
            return opened.archive;
    lock.unlock();
    Result<SharedArchive> archive = openArchive(location);
    lock.lock();
    if (archive)
        m_recent = QList<Opened>{{stamp, *archive}} + m_recent.mid(0, mostKept - 1);
    return archive;
}

const ArchiveFormat* Locations::recognise(const ByteSource& bytes) const
{
    using Match = ArchiveFormat::Match;
    const ArchiveFormat* perhaps = nullptr;
    for (const ArchiveFormat* format : m_formats) {
        const Result<Match> match = guarded({}, [&] { return format->recognise(bytes); });
        if (match && *match == Match::Yes)
            return format;
        if (match && *match == Match::Perhaps && !perhaps)
            perhaps = format;
    }
    return perhaps;
}

Result<SharedArchive> Locations::open(const ArchiveFile& file) const
{
    if (file.path.count(separator) > limits::archiveNesting)
        return Problem{file.path,
                       compose(Tr::tr("nesting is past the limit of %1 levels"), limits::archiveNesting)};
    if (const ArchiveFormat* format = recognise(*file.bytes))
        return guarded(file.path, [&] { return format->open(file); });
    QStringList names;
    for (const ArchiveFormat* format : m_formats)
        names.append(format->name());
    return Problem{file.path,
                   file.bytes->size() == 0
                       ? Tr::tr("the file is empty")
                       : compose(Tr::tr("is not an archive in a known format (%1)"), names.join(", "))};
}

Result<SharedArchive> Locations::openArchive(const QString& location, const QByteArray& nameEncoding) const
{
    if (isInArchive(location)) {
        const Result<Entry> entry = findEntry(location);
        return entry ? openArchive(*entry) : entry.problem();
    }
    const Result<Bytes> bytes = openBytes(location);
    if (!bytes)
        return bytes.problem();
    for (const ArchiveFormat* format : m_formats)
        if (const QString main = format->mainFileOf(location);
            !main.isEmpty() && exists(main) && recognise(**bytes) != format)
            return openArchive(main, nameEncoding);
    return open(
        {location, *bytes,
         [folder = folderOf(location)](const QString& name) { return openBytes(folder + u'/' + name); },
         nameEncoding});
}

Result<SharedArchive> Locations::openArchive(const Entry& entry) const
{
    const QString location = entry.archive->locationOf(entry.index);
    const Result<Bytes> bytes = guarded(location, [&] { return entry.archive->open(entry.index); });
    if (!bytes)
        return bytes.problem();
    const auto openSibling = [entry](const QString& name) -> Result<Bytes> {
        const std::optional<int> index =
            entry.archive->find(entry.archive->entries()[entry.index].path + "/../" + name);
        return index ? guarded(name, [&] { return entry.archive->open(*index); })
                     : Problem{name, Tr::tr("no such entry in the archive")};
    };
    return open({location, *bytes, openSibling});
}

Status checkNotAnInput(const QString& output, const QStringList& inputs)
{
    const std::optional<FileFacts> old = FileFacts::of(output);
    if (!old)
        return Done{};
    for (const QString& input : inputs)
        if (const auto facts = FileFacts::inAnyCase(fileHolding(input));
            facts && facts->identity == old->identity)
            return Problem{
                output,
                Tr::tr("the result is made from this file, and cannot replace it; choose another name")};
    return Done{};
}

} // namespace tw
