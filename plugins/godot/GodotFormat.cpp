/// The plugin for Godot's PCK, alone or at the end of a game's program, and for what it imports.
#include "core/formats/ArchiveFormat.h"
#include "plugins/godot/ImportedAssets.h"
#include "plugins/godot/PackWriter.h"

#include <QCryptographicHash>

namespace tw {
namespace {

constexpr auto magic = "GDPC";

/// Where the pack begins, or nothing.
std::optional<qint64> startOfPack(const ByteSource& bytes)
{
    if (bytes.start(4) == magic)
        return 0;
    ByteReader trailer(bytes.read(bytes.size() - 12, 12));
    const qint64 start = bytes.size() - 12 - trailer.u64();
    return trailer.bytes(4) == magic && bytes.read(start, 4) == magic ? std::optional(start) : std::nullopt;
}

class GodotArchive : public Archive {
public:
    explicit GodotArchive(const ArchiveFile& file) : Archive(file.path, {"godot"}, file.bytes)
    {
        enum PackFlag { EncryptedDirectory = 1, RelativeBase = 2, Sparse = 4 };
        const qint64 start = startOfPack(*file.bytes).value_or(0);
        ByteReader reader(file.bytes, start + 4);
        const quint32 version = reader.u32();
        if (version > 4)
            throw Malformed{compose(Tr::tr("version %1 of this format is not supported"), version)};
        reader.skip(12);
        const quint32 flags = version >= 2 ? reader.u32() : 0;
        if ((flags & EncryptedDirectory) != 0)
            throw Malformed{Tr::tr("it is encrypted")};
        if ((flags & Sparse) != 0)
            throw Malformed{Tr::tr("it is a sparse bundle, which lists files that lie elsewhere")};
        const qint64 base =
            (version >= 2 ? reader.u64() : 0) + (version >= 3 || (flags & RelativeBase) != 0 ? start : 0);
        reader.seek(version >= 3 ? start + reader.u64() : reader.position() + 64);
        for (int left = reader.checkedCount(reader.u32(), 36); left > 0; --left)
            readEntry(reader, base, version >= 2);
    }

protected:
    void unpack(int index, const ByteSink& sink) const override
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        Archive::unpack(index, [&](QByteArrayView piece) {
            hash.addData(piece);
            sink(piece);
        });
        if (m_hashes[index] != QByteArray(16, '\0') && m_hashes[index] != hash.result())
            throw Malformed{Tr::tr("its checksum does not match; the data is damaged")};
    }

private:
    void readEntry(ByteReader& reader, qint64 base, bool hasFlags)
    {
        enum EntryFlag { Encrypted = 1, Removal = 2 };
        const QByteArray stored = reader.padded(reader.u32());
        ArchiveEntry entry =
            ArchiveEntry::named(stored.startsWith("res://") ? stored.mid(6) : stored, "UTF-8");
        entry.offset = base + reader.u64();
        entry.size = entry.packedSize = reader.u64();
        m_hashes.append(reader.bytes(16));
        const quint32 flags = hasFlags ? reader.u32() : 0;
        if ((flags & Encrypted) != 0)
            entry.fault = Tr::tr("it is encrypted");
        else if (flags != 0)
            entry.fault = (flags & Removal) != 0 ? Tr::tr("it only marks a file that this patch removes")
                                                 : Tr::tr("it is a patch to a file in another pack");
        add(std::move(entry));
    }

    QByteArrayList m_hashes;
};

} // namespace

class GodotFormat : public QObject, public ArchiveFormat, public AssetDecoder, public AssetEncoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "godot"; }
    QString name() const override { return Tr::tr("Godot PCK"); }
    QStringList extensions() const override { return {"pck"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        const std::optional<qint64> start = startOfPack(bytes);
        return !start ? Match::No : *start == 0 ? Match::Yes : Match::Perhaps;
    }
    SharedArchive open(const ArchiveFile& file) const override
    {
        return std::make_shared<GodotArchive>(file);
    }

    std::optional<Asset> decode(const AssetFile& file) const override
    {
        std::optional<Asset> texture = godotTexture(file.bytes);
        return texture ? texture : godotSound(file.bytes);
    }
    std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const override
    {
        return replacement.image.isNull() ? godotSoundLike(old.bytes, replacement)
                                          : godotTextureLike(old.bytes, replacement.image);
    }

    bool canWrite() const override { return true; }
    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        writeGodotPack(content, device, progress);
    }
};

} // namespace tw

#include "GodotFormat.moc"
