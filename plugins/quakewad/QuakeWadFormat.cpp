/// The plugin for WAD2 and WAD3, the files of textures of Quake and Half-Life.
#include "core/formats/ArchiveFormat.h"

namespace tw {
namespace {

const char* wadEntryType(int number, bool isOfHalfLife)
{
    switch (number) {
    case 0x40: return isOfHalfLife ? "half-life-texture" : "quake-palette";
    case 0x42: return isOfHalfLife ? "half-life-picture" : "quake-picture";
    case 0x43: return isOfHalfLife ? "half-life-texture" : "quake-lump";
    case 0x44: return "quake-texture";
    default: return "quake-lump";
    }
}

} // namespace

class QuakeWadFormat : public QObject, public ArchiveFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat)

public:
    QString id() const override { return "wad2"; }
    QString name() const override { return "Quake WAD2, WAD3"; }
    QStringList extensions() const override { return {"wad"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(4) == "WAD2" || bytes.start(4) == "WAD3" ? Match::Yes : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        const auto archive = std::make_shared<Archive>(file.path, Archive::Traits{id()}, file.bytes);
        ByteReader reader(file.bytes);
        const bool isOfHalfLife = reader.bytes(4) == "WAD3";
        const qint64 count = reader.u32();
        reader.seek(reader.u32());
        for (int left = reader.checkedCount(count, 32); left > 0; --left) {
            const qint64 offset = reader.u32();
            const qint64 size = reader.u32();
            reader.skip(4);
            const int type = reader.u8();
            const int method = reader.u8();
            reader.skip(2);
            ArchiveEntry entry = ArchiveEntry::named(reader.padded(16), file.encodingOr("ISO-8859-1"));
            // Quake's tools spell the star of a liquid # in the name of a file.
            entry.path.replace(u'*', u'#');
            entry.offset = offset;
            entry.size = entry.packedSize = size;
            entry.type = wadEntryType(type, isOfHalfLife);
            if (method != 0)
                entry.fault = compose(Tr::tr("its compression method %1 is not supported"), method);
            archive->add(std::move(entry));
        }
        return archive;
    }
};

} // namespace tw

#include "QuakeWadFormat.moc"
