/// The plugin for Outcast's PAK and OPK, and for single DCL streams.
#include "core/base/Limits.h"
#include "core/base/Plural.h"
#include "core/formats/ArchiveFormat.h"
#include "core/formats/AssetDecoder.h"
#include "core/vfs/FileTypes.h"
#include "plugins/dcl/Dcl.h"

namespace tw {
namespace {

QByteArray signature()
{
    return u32Bytes(0x00006E71) + u32Bytes(0x097DD4D3);
}

/// What a stream decodes to, if it is sound, fills all of `packed`, and gives no more than `most` bytes.
std::optional<QByteArray> explodeStrictly(const ByteSource& packed, qint64 most)
{
    QByteArray plain;
    const Result<qint64> used = guarded({}, [&] {
        return dcl::explode(packed, [&](QByteArrayView piece) {
            if (plain.append(piece).size() > most)
                throw Malformed{};
        });
    });
    return used && *used == packed.size() ? std::optional(plain) : std::nullopt;
}

class OutcastArchive : public Archive {
public:
    explicit OutcastArchive(const ArchiveFile& file) : Archive(file.path, {"outcast"}, file.bytes)
    {
        // The flag before the count is unreliable; an entry's two sizes tell whether it is compressed.
        ByteReader reader(file.bytes, 16);
        for (int left = reader.checkedCount(reader.u32(), 16); left > 0; --left) {
            ArchiveEntry entry =
                ArchiveEntry::named(reader.bytes(reader.u32()), file.encodingOr("ISO-8859-1"));
            entry.offset = reader.u32();
            entry.packedSize = reader.u32();
            entry.size = reader.u32();
            constexpr qint64 bestRatio = 256;
            if (entry.size > entry.packedSize * bestRatio)
                entry.fault = compose(
                    Tr::tr("%1 bytes cannot unpack to its stated %2", nullptr, pluralCount(entry.packedSize)),
                    entry.packedSize, entry.size);
            add(std::move(entry));
        }
    }

protected:
    bool isStored(int index) const override { return entries()[index].size == entries()[index].packedSize; }

    void unpack(int index, const ByteSink& sink) const override
    {
        if (isStored(index))
            Archive::unpack(index, sink);
        else
            dcl::explode(*sliceOf(bytes(), entries()[index].offset, entries()[index].packedSize), sink);
    }
};

/// Returns the packed size.
qint64 writeEntry(const Archive& content, int index, const ByteSink& sink)
{
    const Archive::Origin origin = content.originOf(index);
    if (origin.isUntouched && origin.archive->traits().format == "outcast") {
        const ArchiveEntry& entry = origin.archive->entries()[origin.index];
        origin.archive->bytes()->stream(entry.offset, entry.packedSize, sink);
        return entry.packedSize;
    }
    // The encoder holds an entry in memory, so a huge one is stored.
    constexpr qint64 largestImploded = 64 << 20;
    if (const qint64 size = content.entries()[index].size; size > largestImploded) {
        content.stream(index, sink);
        return size;
    }
    const QByteArray plain = content.read(index);
    const QByteArray packed =
        dcl::implode(plain, typeOfBytes(plain) == "text" ? dcl::Mode::Ascii : dcl::Mode::Binary);
    sink(packed.size() < plain.size() ? packed : plain);
    return std::min(packed.size(), plain.size());
}

QByteArray nameFor(const Archive& content, int index)
{
    const QString path = filePathOf(content, index).replace(u'/', u'\\');
    const QByteArray latin1 = path.toLatin1();
    return QString::fromLatin1(latin1) == path && (!latin1.isValidUtf8() || latin1 == path.toUtf8())
               ? latin1
               : path.toUtf8();
}

} // namespace

class OutcastFormat : public QObject, public ArchiveFormat, public AssetDecoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "outcast"; }
    QString name() const override { return Tr::tr("Outcast PAK"); }
    QStringList extensions() const override { return {"pak", "opk"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(8) == signature() ? Match::Yes : Match::No;
    }
    SharedArchive open(const ArchiveFile& file) const override
    {
        return std::make_shared<OutcastArchive>(file);
    }
    bool canWrite() const override { return true; }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        constexpr int compressedFlag = 1;
        constexpr int storedFlag = 3;
        QByteArrayList names;
        qint64 offset = 20;
        for (int index = 0; index < content.count(); ++index) {
            names.append(nameAsStored(content, index, id()).value_or(nameFor(content, index)));
            offset += 16 + names.last().size();
        }
        device.write(QByteArray(offset, '\0'));
        QByteArray directory;
        bool isCompressed = false;
        forEachEntry(content, [&](int index) {
            const qint64 size = content.entries()[index].size;
            const qint64 packedSize = writeEntry(content, index, sinkInto(device, progress));
            directory += u32Bytes(names[index].size()) + names[index] + u32Bytes(offset) +
                         u32Bytes(packedSize) + u32Bytes(size);
            offset += packedSize;
            progress.done += size - packedSize;
            isCompressed = isCompressed || packedSize != size;
        });
        device.seek(0);
        device.write(signature() + u32Bytes(1) + u32Bytes(isCompressed ? compressedFlag : storedFlag) +
                     u32Bytes(content.count()) + directory);
    }

    std::optional<Asset> decode(const AssetFile& file) const override
    {
        const std::optional<QByteArray> plain = explodeStrictly(*bytesOf(file.bytes), limits::bytesInMemory);
        return plain ? std::optional(Asset{.description = Tr::tr("DCL stream"), .unpacked = *plain})
                     : std::nullopt;
    }
};

} // namespace tw

#include "OutcastFormat.moc"
