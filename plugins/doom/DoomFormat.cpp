/// The plugin for Doom's WAD and the lumps in it.
#include "core/base/Limits.h"
#include "core/formats/ArchiveFormat.h"
#include "plugins/doom/Lumps.h"
#include "plugins/doom/Sections.h"

namespace tw {

class DoomFormat : public QObject, public ArchiveFormat, public AssetDecoder, public AssetEncoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "wad"; }
    QString name() const override { return Tr::tr("Doom WAD"); }
    QStringList extensions() const override { return {"wad"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(4) == "IWAD" || bytes.start(4) == "PWAD" ? Match::Yes : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        const auto archive = std::make_shared<Archive>(
            file.path, Archive::Traits{.format = id(), .lastNameWins = true}, file.bytes);
        ByteReader reader(file.bytes, 4);
        const qint64 count = reader.i32();
        reader.seek(reader.u32());
        std::vector<ArchiveEntry> lumps;
        // One more than the limit is enough to be refused.
        for (int left = std::min(reader.checkedCount(count, 16), limits::archiveEntries + 1); left > 0;
             --left) {
            const qint64 offset = reader.u32();
            const qint64 size = reader.u32();
            ArchiveEntry entry = ArchiveEntry::named(reader.padded(8), "ISO-8859-1");
            // A backslash is a frame's letter here. Doom's tools spell it ^ in the name of a file.
            entry.path = QString(entry.name).replace(u'\\', u'^').replace(u'/', u'_');
            entry.offset = offset;
            entry.size = entry.packedSize = size;
            lumps.push_back(std::move(entry));
        }
        sortIntoSections(lumps);
        for (ArchiveEntry& lump : lumps)
            archive->add(std::move(lump));
        return archive;
    }

    std::optional<Asset> decode(const AssetFile& file) const override { return decodeLump(file); }
    std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const override
    {
        return encodeLump(old, replacement);
    }

    bool canWrite() const override { return true; }

    std::vector<int> neededInPatch(const Archive& content, std::vector<int> changed) const override
    {
        return withTheirSections(content, changed);
    }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        const std::vector<PlacedLump> lumps = lumpsToWrite(content);
        QByteArray directory;
        qint64 offset = 12;
        for (const auto& [name, index] : lumps) {
            const qint64 size = index < 0 ? 0 : content.entries()[index].size;
            directory += u32Bytes(offset) + u32Bytes(size) + name.leftJustified(8, '\0');
            offset += size;
        }
        const bool keepsKind = content.traits().format == id() && !content.traits().isPatch;
        device.write((keepsKind ? content.original().bytes()->start(4) : "PWAD") +
                     u32Bytes(std::ssize(lumps)) + u32Bytes(offset));
        for (const PlacedLump& lump : lumps)
            if (lump.index >= 0)
                withEntry(content, lump.index,
                          [&] { content.stream(lump.index, sinkInto(device, progress)); });
        device.write(directory);
    }
};

} // namespace tw

#include "DoomFormat.moc"
