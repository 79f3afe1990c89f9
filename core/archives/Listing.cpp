#include "core/archives/Listing.h"

#include "core/vfs/FileTypes.h"

namespace tw {

std::vector<int> runQuery(const Archive& archive, const EntryQuery& query, const Cancel& cancel)
{
    using Order = EntryQuery::Order;
    struct Row {
        int index;
        qint64 number;
        QString text;
    };
    const QString prefix = query.folder.isEmpty() ? QString() : query.folder + u'/';
    const QStringList words = QString(query.filter).replace(u'\\', u'/').split(u' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    for (int index = 0; index < archive.count() && !cancel.stop_requested(); ++index) {
        const ArchiveEntry& entry = archive.entries()[index];
        // An extension is part of the path, so only other types need looking at.
        const bool hasOwnType = entry.type || archive.traits().isNameless;
        const auto occurs = [&](const QString& word) {
            return entry.path.contains(word, Qt::CaseInsensitive) ||
                   entry.alias.contains(word, Qt::CaseInsensitive) ||
                   (hasOwnType && typeOf(archive, index).contains(word, Qt::CaseInsensitive));
        };
        if (entry.shownPath().startsWith(prefix) && std::ranges::all_of(words, occurs))
            rows.push_back({index,
                            query.order == Order::Size         ? entry.size
                            : query.order == Order::PackedSize ? entry.packedSize
                                                               : 0,
                            query.order == Order::Name   ? entry.shownPath().toCaseFolded()
                            : query.order == Order::Type ? typeOf(archive, index)
                                                         : QString()});
    }
    if (query.order != Order::Archive && !cancel.stop_requested())
        std::ranges::stable_sort(rows, [](const Row& a, const Row& b) {
            return std::tie(a.number, a.text) < std::tie(b.number, b.text);
        });
    std::vector<int> indexes(rows.size());
    std::ranges::transform(rows, indexes.begin(), &Row::index);
    if (query.descends)
        std::ranges::reverse(indexes);
    return indexes;
}

std::vector<Folder> foldersOf(const Archive& archive)
{
    constexpr int deepestShown = 32;
    std::vector<Folder> folders(1);
    QHash<QStringView, int> byPath;
    for (const ArchiveEntry& entry : archive.entries()) {
        const QString& path = entry.shownPath();
        int folder = 0;
        ++folders[0].entryCount;
        qsizetype slash = 0;
        for (int depth = 0; depth < deepestShown && (slash = path.indexOf(u'/', slash + 1)) > 0; ++depth) {
            int& found = byPath[QStringView(path).first(slash)];
            if (found == 0) {
                found = static_cast<int>(folders.size());
                folders[folder].children.push_back(found);
                folders.push_back({path.left(slash), folder});
            }
            ++folders[folder = found].entryCount;
        }
    }
    for (Folder& folder : folders) {
        std::ranges::sort(folder.children, [&](int a, int b) {
            return folders[a].path.compare(folders[b].path, Qt::CaseInsensitive) < 0;
        });
        for (int row = 0; row < std::ssize(folder.children); ++row)
            folders[folder.children[row]].row = row;
    }
    return folders;
}

} // namespace tw
