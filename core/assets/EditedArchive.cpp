#include "core/assets/EditedArchive.h"

#include "core/base/Text.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QDirIterator>

namespace tw {
namespace {

/// Where an entry's name and its content come from.
struct Item {
    ArchiveEntry entry;
    /// -1 for a new entry.
    int baseIndex = -1;
    /// Empty while the content is the base's.
    QString source = {};
};

class EditedArchive : public Archive {
public:
    EditedArchive(SharedArchive base, const std::vector<Item>& items)
        : Archive(base->path(), base->traits(), bytesOf({})), m_base(std::move(base))
    {
        for (const Item& item : items) {
            addUnchecked(item.entry);
            m_sources.emplace_back(item.baseIndex, item.source);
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
        const auto& [baseIndex, source] = m_sources[index];
        return {baseIndex < 0 ? nullptr : m_base.get(), baseIndex, source.isEmpty()};
    }

    Bytes open(int index) const override
    {
        const auto& [baseIndex, source] = m_sources[index];
        if (source.isEmpty())
            return m_base->open(baseIndex);
        const Result<Bytes> file = openBytes(source);
        if (!file || (*file)->size() != entries()[index].size)
            throw Malformed{file ? compose(Tr::tr("%1 has changed since it was added"), source)
                                 : file.problem().text()};
        return *file;
    }

protected:
    bool isStored(int index) const override { return !m_sources[index].second.isEmpty(); }

    void unpack(int index, const ByteSink& sink) const override
    {
        if (isStored(index))
            open(index)->stream(0, entries()[index].size, sink);
        else
            m_base->stream(m_sources[index].first, sink);
    }

private:
    SharedArchive m_base;
    std::vector<std::pair<int, QString>> m_sources;
};

Status setSource(Item& item, const QString& source)
{
    const Result<Bytes> file = openBytes(source);
    if (!file)
        return file.problem();
    item.source = absolutePath(source);
    item.entry.size = item.entry.packedSize = (*file)->size();
    item.entry.fault.clear();
    return Done{};
}

Result<SharedArchive> assemble(const SharedArchive& base, const std::vector<Item>& items)
{
    return guarded(base->path(), [&] { return SharedArchive(std::make_shared<EditedArchive>(base, items)); });
}

} // namespace

Result<SharedArchive> withFiles(const SharedArchive& archive, const QList<NewFile>& files)
{
    auto [base, items] = EditedArchive::takeApart(archive);
    for (const NewFile& file : files) {
        const std::optional<int> existing = findEntry(*archive, file.path);
        Item& item =
            existing ? items[*existing] : items.emplace_back(Item{{.name = file.path, .path = file.path}});
        if (const Status set = setSource(item, file.source); !set)
            return set.problem();
    }
    return assemble(base, items);
}

Result<SharedArchive> withEntryReplaced(const SharedArchive& archive, int index, const QString& source)
{
    auto [base, items] = EditedArchive::takeApart(archive);
    const Status set = setSource(items[index], source);
    return set ? assemble(base, items) : set.problem();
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
        else if (file.isFile() && file.filePath() != output)
            contents.files.append({root.relativeFilePath(file.filePath()), file.filePath()});
    }
    std::ranges::sort(contents.files, {}, &NewFile::path);
    return contents;
}

} // namespace tw
