/// Writes a VPK.
#include "core/vfs/Deflater.h"
#include "core/vfs/FileTypes.h"
#include "plugins/vpk/VpkArchive.h"

#include <QCryptographicHash>

namespace tw {
namespace {

struct VpkItem {
    int index = 0;
    /// A space stands for none.
    QByteArray extension = " ";
    QByteArray folder = " ";
    QByteArray name = {};
    quint32 crc = 0;
    QByteArray preload = {};
    /// Null unless it is copied as it was stored.
    const VpkArchive::Record* kept = nullptr;
    /// Where its extension, and then its folder, first came.
    std::pair<qsizetype, qsizetype> rank = {};
};

VpkItem itemOf(const Archive& content, int index)
{
    VpkItem item{index};
    item.name = nameAsStored(content, index, "vpk").value_or(filePathOf(content, index).toUtf8());
    if (item.name.size() > VpkArchive::longestName)
        throw Malformed{compose(Tr::tr("a name is past the limit of %1 bytes"), VpkArchive::longestName)};
    if (const qsizetype slash = item.name.lastIndexOf('/'); slash > 0) {
        item.folder = item.name.left(slash);
        item.name.remove(0, slash + 1);
    }
    if (const qsizetype dot = item.name.lastIndexOf('.'); dot >= 0 && dot + 1 < item.name.size()) {
        item.extension = item.name.mid(dot + 1);
        item.name.truncate(dot);
    }
    if (item.name.isEmpty())
        item.name = " ";
    const Archive::Origin origin = content.originOf(index);
    if (const auto* source = dynamic_cast<const VpkArchive*>(origin.archive);
        source && origin.isUntouched && content.entries()[index].fault.isEmpty()) {
        item.kept = &source->record(origin.index);
        item.crc = item.kept->crc;
        item.preload = source->bytes()->read(item.kept->preloadOffset, item.kept->preloadSize);
    } else {
        content.stream(index, [&](QByteArrayView piece) { item.crc = crc32Of(piece, item.crc); });
    }
    return item;
}

std::vector<VpkItem> itemsInTreeOrder(const Archive& content)
{
    std::vector<VpkItem> items;
    QHash<QByteArray, qsizetype> ranks;
    const auto rankOf = [&](const QByteArray& key) {
        return *ranks.insert(key, ranks.value(key, ranks.size()));
    };
    forEachEntry(content, [&](int index) {
        VpkItem& item = items.emplace_back(itemOf(content, index));
        item.rank = {rankOf(item.extension), rankOf(item.extension + '/' + item.folder)};
    });
    std::ranges::stable_sort(items, {}, &VpkItem::rank);
    return items;
}

} // namespace

void writeVpk(const Archive& content, QIODevice& device, Progress& progress)
{
    const std::vector<VpkItem> items = itemsInTreeOrder(content);
    QByteArray tree;
    qint64 offset = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const VpkItem& item = items[i];
        const bool beginsExtension = i == 0 || item.extension != items[i - 1].extension;
        const bool beginsFolder = beginsExtension || item.folder != items[i - 1].folder;
        tree += QByteArray(i == 0 ? 0 : int{beginsExtension} + int{beginsFolder}, '\0');
        tree += (beginsExtension ? item.extension + '\0' : "") + (beginsFolder ? item.folder + '\0' : "") +
                item.name + '\0';
        const qint64 length = content.entries()[item.index].size - item.preload.size();
        tree += u32Bytes(item.crc) + u16Bytes(static_cast<int>(item.preload.size())) +
                u16Bytes(VpkArchive::thisFile) + u32Bytes(offset) + u32Bytes(length) + u16Bytes(0xFFFF) +
                item.preload;
        offset += length;
    }
    tree += QByteArray(items.empty() ? 1 : 3, '\0');

    // Games since 2013 read both versions, and older ones only the first.
    const bool isVersion2 =
        content.traits().format == "vpk" && content.original().bytes()->read(4, 4) == u32Bytes(2);
    QCryptographicHash whole(QCryptographicHash::Md5);
    const ByteSink put = [&, sink = sinkInto(device, progress)](QByteArrayView piece) {
        whole.addData(isVersion2 ? piece : QByteArrayView());
        sink(piece);
    };
    constexpr int hashesSize = 48;
    put(VpkArchive::signature + u32Bytes(isVersion2 ? 2 : 1) + u32Bytes(tree.size()) +
        (isVersion2 ? u32Bytes(offset) + u32Bytes(0) + u32Bytes(hashesSize) + u32Bytes(0) : "") + tree);
    for (const VpkItem& item : items) {
        withEntry(content, item.index, [&] {
            const ArchiveEntry& entry = content.entries()[item.index];
            if (!item.kept)
                content.stream(item.index, put);
            else if (item.kept->part)
                item.kept->part->stream(entry.offset, entry.size - item.preload.size(), put);
        });
    }
    if (isVersion2) {
        put(QCryptographicHash::hash(tree, QCryptographicHash::Md5) +
            QCryptographicHash::hash({}, QCryptographicHash::Md5));
        device.write(whole.result());
    }
}

} // namespace tw
