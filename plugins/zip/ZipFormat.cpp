/// The plugin for ZIP and PK3.
#include "plugins/zip/ZipArchive.h"
#include "plugins/zip/ZipWriter.h"

namespace tw {

class ZipFormat : public QObject, public ArchiveFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat)

public:
    QString id() const override { return "zip"; }
    QString name() const override { return Tr::tr("ZIP"); }
    QStringList extensions() const override { return {"zip", "pk3"}; }

    Match recognise(const ByteSource& bytes) const override
    {
        if (bytes.start(4) == "PK\x03\x04" || bytes.start(4) == "PK\x05\x06")
            return Match::Yes;
        return ZipArchive::findEnd(bytes) ? Match::Perhaps : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override { return std::make_shared<ZipArchive>(file); }
    bool canWrite() const override { return true; }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        writeZip(content, device, progress);
    }
};

} // namespace tw

#include "ZipFormat.moc"
