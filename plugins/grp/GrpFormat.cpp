/// The plugin for the Build engine's GRP.
#include "core/formats/ArchiveFormat.h"

namespace tw {

class GrpFormat : public QObject, public ArchiveFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat)

public:
    QString id() const override { return "grp"; }
    QString name() const override { return Tr::tr("Build GRP"); }
    QStringList extensions() const override { return {"grp"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(12) == "KenSilverman" ? Match::Yes : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        constexpr qint64 entryBytes = 16;
        const auto archive = std::make_shared<Archive>(file.path, Archive::Traits{id()}, file.bytes);
        ByteReader reader(file.bytes, 12);
        const int count = reader.checkedCount(reader.u32(), entryBytes);
        qint64 offset = reader.position() + count * entryBytes;
        for (int i = 0; i < count; ++i) {
            ArchiveEntry entry = ArchiveEntry::named(reader.padded(12), file.encodingOr("IBM437"));
            entry.size = entry.packedSize = reader.u32();
            entry.offset = std::exchange(offset, offset + entry.size);
            archive->add(std::move(entry));
        }
        return archive;
    }
};

} // namespace tw

#include "GrpFormat.moc"
