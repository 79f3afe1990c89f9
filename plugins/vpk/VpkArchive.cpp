#include "plugins/vpk/VpkArchive.h"

#include "core/base/Limits.h"
#include "core/vfs/Paths.h"

#include <libdeflate.h>

namespace tw {

VpkArchive::VpkArchive(const ArchiveFile& file) : Archive(file.path, {"vpk"}, file.bytes)
{
    ByteReader reader(file.bytes, 4);
    const quint32 version = reader.u32();
    if (version == 0x00030002)
        throw Malformed{Tr::tr("this is Respawn's variant of VPK, which is not supported")};
    if (version != 1 && version != 2)
        throw Malformed{compose(Tr::tr("version %1 of this format is not supported"), version)};
    const qint64 treeSize = reader.u32();
    reader.seek(version == 1 ? 12 : 28);
    m_dataStart = reader.position() + treeSize;
    if (treeSize > reader.remaining())
        throw Malformed{Tr::tr("its directory lies past the end; the file is cut short or damaged")};
    const auto forEachName = [&](const auto& visit) {
        for (QByteArray name = reader.untilNul(); !name.isEmpty(); name = reader.untilNul()) {
            if (name.size() > longestName)
                throw Malformed{compose(Tr::tr("a name is past the limit of %1 bytes"), longestName)};
            visit(name == " " ? QByteArray() : name);
        }
    };
    forEachName([&](const QByteArray& extension) {
        forEachName([&](const QByteArray& folder) {
            forEachName([&](const QByteArray& name) {
                readEntry(reader, file,
                          (folder.isEmpty() ? folder : folder + '/') + name +
                              (extension.isEmpty() ? extension : '.' + extension));
            });
        });
    });
    checkUnpackedSize();
}

void VpkArchive::unpack(int index, const ByteSink& sink) const
{
    const Record& record = m_records[index];
    quint32 crc = 0;
    const auto check = [&](QByteArrayView piece) {
        crc = libdeflate_crc32(crc, piece.data(), piece.size());
        sink(piece);
    };
    bytes()->stream(record.preloadOffset, record.preloadSize, check);
    if (record.part)
        record.part->stream(entries()[index].offset, entries()[index].size - record.preloadSize, check);
    if (crc != record.crc)
        throw Malformed{Tr::tr("its checksum does not match; the data is damaged")};
}

/// What `add` checks for an archive in one file.
void VpkArchive::checkUnpackedSize() const
{
    qint64 stored = bytes()->size();
    for (const auto& [number, part] : m_parts)
        stored += part ? (*part)->size() : 0;
    qint64 unpacked = 0;
    for (const ArchiveEntry& entry : entries())
        unpacked += entry.fault.isEmpty() ? entry.size : 0;
    if (unpacked > limits::bytesInMemory && unpacked / limits::unpackRatio > stored)
        throw Malformed{
            compose(Tr::tr("it would unpack to more than %1 times its own size"), limits::unpackRatio)};
}

const Result<Bytes>& VpkArchive::partFor(const ArchiveFile& file, int number)
{
    if (!m_parts.contains(number)) {
        QString stem = fileNameOf(file.path).section(u'.', 0, -2);
        if (stem.endsWith("_dir", Qt::CaseInsensitive))
            stem.chop(4);
        m_parts.emplace(number, file.openSibling(stem + QString::asprintf("_%03d.vpk", number)));
    }
    return m_parts.at(number);
}

void VpkArchive::readEntry(ByteReader& reader, const ArchiveFile& file, const QByteArray& name)
{
    ArchiveEntry entry = ArchiveEntry::named(name, file.encodingOr("windows-1252"));
    Record& record = m_records.emplace_back();
    record.crc = reader.u32();
    record.preloadSize = reader.u16();
    const int number = reader.u16();
    entry.offset = reader.u32() + (number == thisFile ? m_dataStart : 0);
    const qint64 length = reader.u32();
    if (reader.u16() != 0xFFFF)
        throw Malformed{compose(Tr::tr("its directory is damaged at \"%1\""), entry.name)};
    record.preloadOffset = reader.position();
    reader.skip(record.preloadSize);
    entry.size = entry.packedSize = record.preloadSize + length;
    if (length > 0) {
        const Result<Bytes> part = number == thisFile ? file.bytes : partFor(file, number);
        if (!part)
            entry.fault =
                compose(Tr::tr("it lies in %1: %2"), fileNameOf(part.problem().file), part.problem().cause);
        else if (!(*part)->holds(entry.offset, length))
            entry.fault = Tr::tr("its data lies past the end of the archive, which is cut short or damaged");
        else
            record.part = *part;
    }
    addUnchecked(std::move(entry));
}

} // namespace tw
