/// The plugin for ZIP and PK3.
#include "core/formats/ArchiveFormat.h"
#include "core/vfs/FileTypes.h"
#include "plugins/zip/ZipArchive.h"

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace tw {
namespace {

QDateTime timeOf(const ZipArchive::Record& record)
{
    return {QDate(1980 + (record.date >> 9), record.date >> 5 & 15, record.date & 31),
            QTime(record.time >> 11, record.time >> 5 & 63, (record.time & 31) * 2)};
}

void writeEntry(const Archive& content, int index, QuaZip& zip, Progress& progress)
{
    const Archive::Origin origin = content.originOf(index);
    const auto* source = dynamic_cast<const ZipArchive*>(origin.archive);
    const ArchiveEntry& entry = content.entries()[index];
    if (!entry.fault.isEmpty())
        throw Malformed{entry.fault};
    QuaZipNewInfo info(source ? source->entries()[origin.index].name : filePathOf(content, index));
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    // A fixed time, so that packing the same files gives the same bytes.
    info.dateTime = QDateTime(QDate(1980, 1, 1), QTime(0, 0));
    zip.setZip64Enabled(entry.size >= 0xF0000000);

    QuaZipFile file(&zip);
    const bool copies = source && origin.isUntouched;
    if (copies) {
        const ZipArchive::Record& record = source->record(origin.index);
        info.dateTime = timeOf(record).isValid() ? timeOf(record) : info.dateTime;
        info.uncompressedSize = entry.size;
        file.open(QIODevice::WriteOnly, info, nullptr, record.crc, record.method, Z_DEFAULT_COMPRESSION,
                  true);
    } else {
        file.open(QIODevice::WriteOnly, info);
    }
    if (file.isOpen() && copies)
        source->packed(origin.index)->stream(0, entry.packedSize, sinkInto(file, progress));
    else if (file.isOpen())
        content.stream(index, sinkInto(file, progress));
    if (file.isOpen())
        file.close();
    if (file.getZipError() != ZIP_OK)
        throw Malformed{compose(Tr::tr("cannot be written: %1"), zip.getIoDevice()->errorString())};
}

} // namespace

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
        QuaZip zip(&device);
        zip.setAutoClose(false);
        zip.setUtf8Enabled(true);
        zip.setDataDescriptorWritingEnabled(false);
        if (zip.open(QuaZip::mdCreate)) {
            forEachEntry(content, [&](int index) { writeEntry(content, index, zip, progress); });
            zip.close();
        }
        if (zip.getZipError() != ZIP_OK)
            throw Malformed{compose(Tr::tr("cannot be written: %1"), device.errorString())};
    }
};

} // namespace tw

#include "ZipFormat.moc"
