#include "plugins/zip/ZipArchive.h"

#include "core/base/Plural.h"
#include "plugins/zip/Streams.h"
#include "plugins/zip/ZipHeader.h"

#include <libdeflate.h>

namespace tw {
namespace {

using enum ZipHeader::Method;

/// A Unicode name counts for as long as it belongs to the stored one.
QByteArray trueNameOf(const ZipHeader& header)
{
    for (const auto& [id, bytes] : header.fields)
        if (id == ZipHeader::unicodeNameField && bytes.size() > 5 && bytes[0] == 1 &&
            qFromLittleEndian<quint32>(bytes.constData() + 1) ==
                libdeflate_crc32(0, header.name.constData(), header.name.size()))
            return bytes.mid(5);
    return header.name;
}

[[noreturn]] void failDamaged()
{
    throw Malformed{Tr::tr("its compressed data is damaged")};
}

} // namespace

std::optional<qint64> ZipArchive::findEnd(const ByteSource& bytes)
{
    const qint64 start = std::max<qint64>(0, bytes.size() - 65557);
    const QByteArray tail = bytes.read(start, bytes.size() - start);
    // The signature may also occur in the comment, but there it is not followed by its own length.
    for (qsizetype at = tail.size() - 22; at >= 0 && (at = tail.lastIndexOf("PK\x05\x06", at)) >= 0; --at)
        if (at + 22 + qFromLittleEndian<quint16>(tail.constData() + at + 20) <= tail.size())
            return start + at;
    return std::nullopt;
}

ZipArchive::ZipArchive(const ArchiveFile& file) : Archive(file.path, {"zip"}, file.bytes)
{
    const std::optional<qint64> end = findEnd(*file.bytes);
    if (!end)
        throw Malformed{Tr::tr("the directory at its end is missing; the file is cut short or damaged")};
    ByteReader reader(file.bytes, *end + 4);
    if (const int disk = reader.u16(); disk != 0 && disk != 0xFFFF)
        throw Malformed{Tr::tr("it is one part of a split ZIP, which is not supported")};
    reader.skip(4);
    qint64 count = reader.u16();
    qint64 size = reader.u32();
    qint64 offset = reader.u32();
    m_comment = reader.bytes(reader.u16());
    qint64 directoryEnd = *end;
    if (*end >= 76 && file.bytes->read(*end - 20, 4) == "PK\x06\x07") {
        reader.seek(*end - 12);
        const qint64 stated = reader.u64();
        directoryEnd =
            file.bytes->holds(stated, 4) && file.bytes->read(stated, 4) == "PK\x06\x06" ? stated : *end - 76;
        reader.seek(directoryEnd + 32);
        count = reader.u64();
        size = reader.u64();
        offset = reader.u64();
    }
    m_prefix = directoryEnd - size - offset;
    if (m_prefix < 0)
        throw Malformed{Tr::tr("its directory lies past the end; the file is cut short or damaged")};
    m_stubSize = m_prefix + offset;
    reader.seek(m_prefix + offset);
    reader.checkedCount(count, 46);
    // Old programs let the count wrap at 65,536, so the directory's size decides.
    qint64 number = 0;
    for (; reader.position() < directoryEnd; ++number)
        readEntry(reader, number, file.encodingOr("IBM437"));
    if (number % 65536 != count % 65536)
        throw Malformed{
            compose(Tr::tr("it claims %1 entries, but its directory has %2", nullptr, pluralCount(count)),
                    count, number)};
}

void ZipArchive::readEntry(ByteReader& reader, qint64 number, const char* encoding)
{
    if (reader.view(4) != QByteArrayView("PK\x01\x02"))
        throw Malformed{compose(Tr::tr("its directory is damaged at entry %1"), number + 1)};
    const qint64 headerOffset = reader.position();
    const ZipHeader header = ZipHeader::read(reader);
    const Record record{header.crc, header.method, headerOffset};
    m_stubSize = std::min(m_stubSize, m_prefix + header.offset);

    ArchiveEntry entry = ArchiveEntry::named(trueNameOf(header), encoding);
    if (entry.path.endsWith(u'/') && header.size == 0) {
        m_folders.push_back({headerOffset, count()});
        return;
    }
    entry.size = header.size;
    entry.packedSize = header.packedSize;
    entry.offset = m_prefix + header.offset;
    constexpr qint64 bestDeflateRatio = 1032;
    if ((header.flags & ZipHeader::Encrypted) != 0)
        entry.fault = Tr::tr("it is encrypted");
    else if (!canUnpack(record.method))
        entry.fault = compose(Tr::tr("its compression method %1 is not supported"), record.method);
    else if (record.method <= Deflated &&
             entry.size / (record.method == Stored ? 1 : bestDeflateRatio) > entry.packedSize)
        entry.fault =
            compose(Tr::tr("%1 bytes cannot unpack to its stated %2", nullptr, pluralCount(entry.packedSize)),
                    entry.packedSize, entry.size);
    m_records.push_back(record);
    add(std::move(entry));
}

Bytes ZipArchive::packed(int index) const
{
    const ArchiveEntry& entry = entries()[index];
    ByteReader header(bytes()->read(entry.offset, 30));
    if (header.view(4) != QByteArrayView("PK\x03\x04"))
        throw Malformed{Tr::tr("its data is not where the directory says")};
    header.seek(26);
    const qint64 nameSize = header.u16();
    return sliceOf(bytes(), entry.offset + 30 + nameSize + header.u16(), entry.packedSize);
}

Bytes ZipArchive::open(int index) const
{
    return m_records[index].method == Stored && entries()[index].fault.isEmpty() ? packed(index)
                                                                                 : Archive::open(index);
}

void ZipArchive::unpack(int index, const ByteSink& sink) const
{
    // libdeflate needs the whole entry in memory, and several threads unpack at once.
    constexpr qint64 largestAtOnce = 10 << 20;
    const ArchiveEntry& entry = entries()[index];
    const Record& record = m_records[index];
    quint32 crc = 0;
    const auto check = [&](QByteArrayView piece) {
        crc = libdeflate_crc32(crc, piece.data(), piece.size());
        sink(piece);
    };
    if (record.method == Stored) {
        packed(index)->stream(0, entry.packedSize, check);
    } else if (record.method == Deflated && std::max(entry.size, entry.packedSize) <= largestAtOnce) {
        // Kept between entries: fresh memory costs more time than inflating into it.
        thread_local std::vector<char> buffer;
        thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)>
            inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        buffer.resize(std::max<std::size_t>(buffer.size(), entry.packedSize + entry.size + 1));
        char* plain = buffer.data() + entry.packedSize;
        packed(index)->read(0, {buffer.data(), plain});
        if (entry.packedSize > 0 &&
            libdeflate_deflate_decompress(inflater.get(), buffer.data(), entry.packedSize, plain, entry.size,
                                          nullptr) != LIBDEFLATE_SUCCESS)
            failDamaged();
        check({plain, entry.packedSize > 0 ? entry.size : 0});
    } else if (!streamUnpacked(record.method, packed(index), entry.size, check)) {
        failDamaged();
    }
    if (crc != record.crc)
        throw Malformed{Tr::tr("its checksum does not match; the data is damaged")};
}

} // namespace tw
