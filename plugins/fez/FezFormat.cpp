/// The plugin for Fez's PAK: a count, then names, sizes and contents one after another.
#include "core/base/Plural.h"
#include "core/formats/ArchiveFormat.h"
#include "core/vfs/FileTypes.h"

namespace tw {
namespace {

bool isSensibleName(const QByteArray& name)
{
    return !name.isEmpty() && name.isValidUtf8() &&
           std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
}

QByteArray readName(ByteReader& reader)
{
    constexpr quint32 longestName = 4096;
    const quint32 length = reader.varint();
    return length <= longestName ? reader.bytes(length) : QByteArray();
}

/// Without the extension that extracting adds.
QByteArray nameFor(const Archive& content, int index)
{
    QString path = content.entries()[index].path;
    if (const QString extension = extensionForNameless(content.start(index, 16));
        path.endsWith(extension) && !path.endsWith(u'/' + extension) && path != extension)
        path.chop(extension.size());
    return path.replace(u'/', u'\\').toUtf8();
}

} // namespace

class FezFormat : public QObject, public ArchiveFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat)

public:
    QString id() const override { return "fez"; }
    QString name() const override { return Tr::tr("Fez PAK"); }
    QStringList extensions() const override { return {"pak"}; }

    Match recognise(const ByteSource& bytes) const override
    {
        // Four letters of text would be a count of hundreds of millions.
        ByteReader reader(bytes.start(8192));
        const quint32 count = reader.u32();
        return count > 0 && count < (1U << 24) && isSensibleName(readName(reader)) ? Match::Perhaps
                                                                                   : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        const auto archive = std::make_shared<Archive>(file.path, Archive::Traits{id(), true}, file.bytes);
        ByteReader reader(file.bytes);
        const int count = reader.checkedCount(reader.u32(), 6);
        for (int i = 0; i < count; ++i) {
            const QByteArray stored = readName(reader);
            if (!isSensibleName(stored))
                throw Malformed{
                    compose(Tr::tr("it begins like a Fez PAK, but record %1 has no name"), i + 1)};
            ArchiveEntry entry = ArchiveEntry::named(stored, "UTF-8");
            entry.size = entry.packedSize = reader.u32();
            entry.offset = reader.position();
            if (entry.size > reader.remaining())
                throw Malformed{compose(
                    Tr::tr("it ends inside record %1 of %2, \"%3\"; the file is cut short or damaged"), i + 1,
                    count, entry.name)};
            reader.skip(entry.size);
            archive->add(std::move(entry));
        }
        if (reader.remaining() != 0)
            throw Malformed{compose(Tr::tr("it begins like a Fez PAK, but %1 bytes follow its last record",
                                           nullptr, pluralCount(reader.remaining())),
                                    reader.remaining())};
        return archive;
    }

    bool canWrite() const override { return true; }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        if (content.count() == 0)
            throw Malformed{Tr::tr("a Fez PAK needs at least one entry")};
        device.write(u32Bytes(content.count()));
        forEachEntry(content, [&](int index) {
            const std::optional<QByteArray> kept = nameAsStored(content, index, id());
            const QByteArray stored = kept ? *kept : nameFor(content, index);
            if (!isSensibleName(stored))
                throw Malformed{Tr::tr("this format cannot hold control characters in a name")};
            device.write(dotNetStringBytes(stored) + u32Bytes(content.entries()[index].size));
            content.stream(index, sinkInto(device, progress));
        });
    }
};

} // namespace tw

#include "FezFormat.moc"
