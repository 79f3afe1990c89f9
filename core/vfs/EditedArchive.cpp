#include "core/vfs/EditedArchive.h"

#include "core/base/Text.h"
#include "core/vfs/EntryFiles.h"
#include "core/vfs/FileFacts.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QDirIterator>
#include <QJsonArray>

#include <set>

namespace tw {
namespace {

/// Where an entry's name and its content come from.
struct Item {
    ArchiveEntry entry;
    /// -1 for a new entry.
    int baseIndex = -1;
    /// Absent while the content is the base's.
    std::optional<NewFile> file = {};
};

Result<Bytes> contentOf(const NewFile& file)
{
    return file.source.isEmpty() ? bytesOf(file.bytes) : openBytes(file.source);
}

Archive::Traits traitsOf(const Archive& base, bool isPatch)
{
    Archive::Traits traits = base.traits();
    traits.isPatch = isPatch;
    return traits;
}

void rename(ArchiveEntry& entry, const QString& path)
{
    if (entry.isSortedIntoFolder())
        entry.alias = entry.alias.chopped(entry.path.size()) + path;
    entry.name = entry.path = path;
    entry.storedName.clear();
}

class EditedArchive : public Archive {
public:
    EditedArchive(SharedArchive base, const std::vector<Item>& items, bool isPatch = false)
        : Archive(base->path(), traitsOf(*base, isPatch), bytesOf({})), m_base(std::move(base))
    {
        for (const Item& item : items) {
            addUnchecked(item.entry);
            m_sources.emplace_back(item.baseIndex, item.file);
        }
    }

    static std::pair<SharedArchive, std::vector<Item>> takeApart(const SharedArchive& archive)
    {
        const auto* edited = dynamic_cast<const EditedArchive*>(archive.get());
        std::vector<Item> items;
        items.reserve(archive->count());
        for (int i = 0; i < archive->count(); ++i)
            items.push_back(
                edited ? Item{archive->entries()[i], edited->m_sources[i].first, edited->m_sources[i].second}
                       : Item{archive->entries()[i], i});
        return {edited ? edited->m_base : archive, std::move(items)};
    }

    Origin originOf(int index) const override
    {
        const auto& [baseIndex, file] = m_sources[index];
        return {baseIndex < 0 ? nullptr : m_base.get(), baseIndex, !file,
                baseIndex >= 0 && entries()[index].path != m_base->entries()[baseIndex].path};
    }

    const Archive& original() const override { return *m_base; }

    Bytes open(int index) const override
    {
        const auto& [baseIndex, file] = m_sources[index];
        if (!file)
            return m_base->open(baseIndex);
        const Result<Bytes> bytes = contentOf(*file);
        if (!bytes)
            throw Malformed{bytes.problem().text()};
        if ((*bytes)->size() != entries()[index].size)
            throw Malformed{compose(Tr::tr("%1 has changed since it was added"), file->source)};
        return *bytes;
    }

protected:
    bool isStored(int index) const override { return m_sources[index].second.has_value(); }

    void unpack(int index, const ByteSink& sink) const override
    {
        if (isStored(index))
            open(index)->stream(0, entries()[index].size, sink);
        else
            m_base->stream(m_sources[index].first, sink);
    }

private:
    SharedArchive m_base;
    std::vector<std::pair<int, std::optional<NewFile>>> m_sources;
};

bool holdsTheSame(const Archive& archive, int index, const ByteSource& bytes)
{
    const auto compare = [&] {
        qint64 offset = 0;
        archive.stream(index, [&](QByteArrayView piece) {
            if (bytes.read(offset, piece.size()) != piece)
                throw Malformed();
            offset += piece.size();
        });
        return Done{};
    };
    return archive.entries()[index].size == bytes.size() && guarded({}, compare);
}

Status setContent(Item& item, const Archive& base, NewFile file)
{
    // A file that is only added is opened when it is read.
    const std::optional<FileFacts> facts = FileFacts::inAnyCase(file.source);
    const bool isOnlyAdded = item.baseIndex < 0 && facts && facts->isFile && facts->mayBeReadByAll;
    const Result<Bytes> bytes = isOnlyAdded ? Bytes() : contentOf(file);
    if (!bytes)
        return bytes.problem();
    if (item.baseIndex >= 0 && holdsTheSame(base, item.baseIndex, **bytes)) {
        const QString path = item.entry.path;
        item = {base.entries()[item.baseIndex], item.baseIndex};
        if (path != item.entry.path)
            rename(item.entry, path);
        return Done{};
    }
    if (facts) {
        item.entry.isExecutable = facts->isExecutable;
        file.source = absolutePath(file.source);
    }
    item.file = std::move(file);
    item.entry.size = item.entry.packedSize = facts ? facts->size : (*bytes)->size();
    item.entry.fault.clear();
    return Done{};
}

/// For each file, the index of the entry that it replaces, or -1. No entry is replaced twice.
std::vector<int> entriesReplacedBy(const QList<NewFile>& files, const Archive& archive)
{
    const EntryFiles extracted(archive.original());
    QHash<QString, int> byFile;
    for (int index = 0; index < archive.count(); ++index)
        if (const Archive::Origin origin = archive.originOf(index); origin.archive && !origin.isRenamed)
            byFile.insert(extracted.given[origin.index], index);

    std::vector<int> indexes;
    for (const NewFile& file : files)
        indexes.push_back(byFile.value(file.path, -1));
    QSet<int> taken(indexes.begin(), indexes.end());
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (indexes[i] >= 0 || archive.count() == 0)
            continue;
        // What an alias names may be in another format.
        if (const std::optional<int> named = findEntry(archive, files[i].path);
            named && !taken.contains(*named) &&
            (archive.entries()[*named].alias.isEmpty() ||
             foldedPath(fileNameOf(archive.entries()[*named].path)) == foldedPath(fileNameOf(files[i].path))))
            taken.insert(indexes[i] = *named);
    }
    return indexes;
}

Result<SharedArchive> assemble(const SharedArchive& base, const std::vector<Item>& items)
{
    return guarded(base->path(), [&] { return SharedArchive(std::make_shared<EditedArchive>(base, items)); });
}

} // namespace

Result<SharedArchive> withFiles(const SharedArchive& archive, const QList<NewFile>& files)
{
    auto [base, items] = EditedArchive::takeApart(archive);
    const std::vector<int> replaced = entriesReplacedBy(files, *archive);
    for (qsizetype i = 0; i < files.size(); ++i) {
        Item& item = replaced[i] >= 0
                         ? items[replaced[i]]
                         : items.emplace_back(Item{{.name = files[i].path, .path = files[i].path}});
        if (const Status set = setContent(item, *base, files[i]); !set)
            return set.problem();
    }
    return assemble(base, items);
}

Result<SharedArchive> withEntryReplaced(const SharedArchive& archive, int index, const QString& source,
                                        const QByteArray& bytes)
{
    auto [base, items] = EditedArchive::takeApart(archive);
    const Status set = setContent(items[index], *base, {{}, source, bytes});
    return set ? assemble(base, items) : set.problem();
}

Result<SharedArchive> withEntryRenamed(const SharedArchive& archive, int index, const QString& path)
{
    const QString slashed = QString(path).trimmed().replace(u'\\', u'/');
    if (slashed != SafeNames::sanitised(slashed))
        return Problem{archive->locationOf(index),
                       compose(Tr::tr("\"%1\" is not a path that a file can have"), path)};
    if (archive->find(slashed).value_or(index) != index)
        return Problem{archive->locationOf(index), compose(Tr::tr("another entry is named \"%1\""), slashed)};
    auto [base, items] = EditedArchive::takeApart(archive);
    rename(items[index].entry, slashed);
    return assemble(base, items);
}

std::vector<int> changedEntries(const Archive& archive)
{
    std::vector<int> indexes;
    for (int index = 0; index < archive.count(); ++index)
        if (archive.originOf(index).isChanged())
            indexes.push_back(index);
    return indexes;
}

SharedArchive asPatch(const SharedArchive& archive, const std::vector<int>& indexes)
{
    const auto [base, items] = EditedArchive::takeApart(archive);
    std::vector<Item> kept;
    for (const int index : std::set(indexes.begin(), indexes.end()))
        kept.push_back(items[index]);
    return std::make_shared<EditedArchive>(base, kept, true);
}

SharedArchive withoutEntries(const SharedArchive& archive, const std::vector<int>& indexes)
{
    const auto [base, items] = EditedArchive::takeApart(archive);
    const QSet<int> removed(indexes.begin(), indexes.end());
    std::vector<Item> kept;
    for (int i = 0; i < archive->count(); ++i)
        if (!removed.contains(i))
            kept.push_back(items[i]);
    return std::make_shared<EditedArchive>(base, kept);
}

QJsonObject editsOf(const SharedArchive& archive)
{
    const auto [base, items] = EditedArchive::takeApart(archive);
    std::vector<bool> isKept(base->count());
    QJsonArray files;
    QJsonArray renamed;
    for (const Item& item : items) {
        if (item.baseIndex >= 0)
            isKept[item.baseIndex] = true;
        if (item.baseIndex >= 0 && item.entry.path != base->entries()[item.baseIndex].path)
            renamed.append(QJsonObject{{"entry", item.baseIndex}, {"path", item.entry.path}});
        if (item.file)
            files.append(QJsonObject{{"entry", item.baseIndex},
                                     {"path", item.entry.path},
                                     {"source", item.file->source},
                                     {"bytes", QString::fromLatin1(item.file->bytes.toBase64())}});
    }
    QJsonArray removed;
    for (int index = 0; index < base->count(); ++index)
        if (!isKept[index])
            removed.append(index);
    return {{"files", files}, {"removed", removed}, {"renamed", renamed}};
}

Result<SharedArchive> withEdits(const SharedArchive& original, const QJsonObject& edits)
{
    auto [base, items] = EditedArchive::takeApart(original);
    for (const QJsonValue each : edits["files"].toArray()) {
        const NewFile file{each["path"].toString(), each["source"].toString(),
                           QByteArray::fromBase64(each["bytes"].toString().toLatin1())};
        const int index = each["entry"].toInt(-1);
        Item& item = index >= 0 && index < original->count()
                         ? items[index]
                         : items.emplace_back(Item{{.name = file.path, .path = file.path}});
        if (const Status set = setContent(item, *base, file); !set)
            return set.problem();
    }
    for (const QJsonValue each : edits["renamed"].toArray())
        if (const int index = each["entry"].toInt(-1); index >= 0 && index < original->count())
            rename(items[index].entry, each["path"].toString());
    QSet<int> removed;
    for (const QJsonValue index : edits["removed"].toArray())
        removed.insert(index.toInt());
    std::erase_if(items,
                  [&](const Item& item) { return item.baseIndex >= 0 && removed.contains(item.baseIndex); });
    return assemble(base, items);
}

SharedArchive emptyArchive(const QString& path)
{
    return std::make_shared<Archive>(path, Archive::Traits(), bytesOf({}));
}

Result<FolderContents> filesIn(const QString& folder, const QString& excluded)
{
    if (!QFileInfo(folder).isDir())
        return Problem{folder, Tr::tr("is not a folder")};
    FolderContents contents;
    const QDir root(absolutePath(folder));
    const QString output = excluded.isEmpty() ? excluded : absolutePath(excluded);
    for (QDirIterator found(root.path(),
                            QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        const QFileInfo file = found.nextFileInfo();
        if (file.isSymLink() || !(file.isDir() || file.isFile()))
            contents.skipped.append(
                {file.filePath(), Tr::tr("left out, since it is a symbolic link or a special file")});
        else if (file.isDir() && !file.isReadable())
            return Problem{file.filePath(), Tr::tr("this folder cannot be read")};
        else if (file.isDir() &&
                 QDir(file.filePath())
                     .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
            contents.skipped.append({file.filePath(), Tr::tr("left out, since it is an empty folder")});
        else if (file.isFile() && file.filePath() != output)
            contents.files.append(
                {file.filePath().mid(root.path().size() + (root.isRoot() ? 0 : 1)), file.filePath()});
    }
    std::ranges::sort(contents.files, {}, &NewFile::path);
    return contents;
}

} // namespace tw
