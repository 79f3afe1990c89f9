/// The plugin for Quake's PAK and pictures.
#include "core/base/Plural.h"
#include "core/formats/ArchiveFormat.h"
#include "core/vfs/FileTypes.h"
#include "plugins/quake/QuakePictures.h"

namespace tw {
namespace {

constexpr int nameBytes = 56;
constexpr int entryBytes = 64;

} // namespace

class QuakeFormat : public QObject, public ArchiveFormat, public AssetDecoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "quake"; }
    QString name() const override { return Tr::tr("Quake PAK"); }
    QStringList extensions() const override { return {"pak"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(4) == "PACK" ? Match::Yes : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        const auto archive = std::make_shared<Archive>(file.path, Archive::Traits{id()}, file.bytes);
        ByteReader reader(file.bytes, 4);
        const quint32 offset = reader.u32();
        const quint32 size = reader.u32();
        if (size % entryBytes != 0)
            throw Malformed{compose(Tr::tr("its directory has %1 bytes, which is not a multiple of %2",
                                           nullptr, pluralCount(size)),
                                    size, entryBytes)};
        reader.seek(offset);
        for (int left = reader.checkedCount(size / entryBytes, entryBytes); left > 0; --left) {
            ArchiveEntry entry = ArchiveEntry::named(reader.padded(nameBytes), file.encodingOr("ISO-8859-1"));
            entry.offset = reader.u32();
            entry.size = entry.packedSize = reader.u32();
            archive->add(std::move(entry));
        }
        return archive;
    }

    bool canWrite() const override { return true; }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        QByteArray directory;
        qint64 offset = 12;
        forEachEntry(content, [&](int index) {
            const std::optional<QByteArray> kept = nameAsStored(content, index, id());
            const QByteArray stored = kept ? *kept : filePathOf(content, index).toUtf8();
            if (!kept && stored.size() >= nameBytes)
                throw Malformed{compose(Tr::tr("a name in a Quake PAK has at most %1 bytes"), nameBytes - 1)};
            const qint64 size = content.entries()[index].size;
            directory += stored.leftJustified(nameBytes, '\0') + u32Bytes(offset) + u32Bytes(size);
            offset += size;
        });
        device.write("PACK" + u32Bytes(offset) + u32Bytes(directory.size()));
        forEachEntry(content, [&](int index) { content.stream(index, sinkInto(device, progress)); });
        device.write(directory);
    }

    std::optional<Asset> decode(const AssetFile& file) const override { return quakePicture(file); }
};

} // namespace tw

#include "QuakeFormat.moc"
