#include "plugins/zip/ZipHeader.h"

#include "core/base/Text.h"

namespace tw {
namespace {

constexpr int zip64Version = 45;

/// With a ZIP64 field for `largeValues`, if there are any.
QByteArray joinFields(const QList<std::pair<int, QByteArray>>& fields, const QList<qint64>& largeValues)
{
    QByteArray extra;
    if (!largeValues.isEmpty())
        extra = u16Bytes(ZipHeader::zip64Field) + u16Bytes(8 * static_cast<int>(largeValues.size()));
    for (const qint64 value : largeValues)
        extra += littleEndian(value);
    for (const auto& [id, bytes] : fields)
        extra += u16Bytes(id) + u16Bytes(static_cast<int>(bytes.size())) + bytes;
    return extra;
}

/// From the version that is needed to the checksum.
QByteArray sharedStart(const ZipHeader& header, bool isZip64)
{
    return u16Bytes(std::max<int>(header.versionNeeded, isZip64 ? zip64Version : 0)) +
           u16Bytes(header.flags) + u16Bytes(header.method) + u16Bytes(header.time) + u16Bytes(header.date) +
           u32Bytes(header.crc);
}

QByteArray lengthOf(const QByteArray& bytes)
{
    if (bytes.size() > 0xFFFF)
        throw Malformed{Tr::tr("its name is too long for this format")};
    return u16Bytes(static_cast<int>(bytes.size()));
}

} // namespace

QList<std::pair<int, QByteArray>> ZipHeader::splitFields(const QByteArray& extra)
{
    QList<std::pair<int, QByteArray>> fields;
    if (extra.isEmpty())
        return fields;
    for (ByteReader reader(extra); reader.remaining() >= 4;) {
        const int id = reader.u16();
        const qint64 size = reader.u16();
        fields.append({id, reader.bytes(std::min(size, reader.remaining()))});
    }
    return fields;
}

ZipHeader ZipHeader::read(ByteReader& reader)
{
    ZipHeader header;
    for (quint16* value :
         {&header.madeBy, &header.versionNeeded, &header.flags, &header.method, &header.time, &header.date})
        *value = reader.u16();
    header.crc = reader.u32();
    header.packedSize = reader.u32();
    header.size = reader.u32();
    const int nameSize = reader.u16();
    const int extraSize = reader.u16();
    const int commentSize = reader.u16();
    reader.skip(2);
    header.internalAttributes = reader.u16();
    header.attributes = reader.u32();
    header.offset = reader.u32();
    header.name = reader.bytes(nameSize);
    for (const auto& [id, bytes] : splitFields(reader.bytes(extraSize))) {
        if (id != zip64Field) {
            header.fields.append({id, bytes});
            continue;
        }
        ByteReader field(bytes);
        for (qint64* value : {&header.size, &header.packedSize, &header.offset})
            if (*value == needsZip64)
                *value = field.u64();
    }
    header.comment = reader.bytes(commentSize);
    return header;
}

QByteArray ZipHeader::directoryBytes() const
{
    QList<qint64> large{size, packedSize, offset};
    large.removeIf([](qint64 value) { return value < needsZip64; });
    const auto orMark = [](qint64 value) { return u32Bytes(std::min(value, needsZip64)); };
    const QByteArray extra = joinFields(fields, large);
    return "PK\x01\x02" + u16Bytes(madeBy) + sharedStart(*this, !large.isEmpty()) + orMark(packedSize) +
           orMark(size) + lengthOf(name) + lengthOf(extra) + lengthOf(comment) + u16Bytes(0) +
           u16Bytes(internalAttributes) + u32Bytes(attributes) + orMark(offset) + name + extra + comment;
}

QByteArray ZipHeader::localBytes() const
{
    // Deflate can make data a little larger.
    const bool isZip64 = size >= 0xF0000000;
    const QByteArray extra = joinFields(fields, isZip64 ? QList{size, packedSize} : QList<qint64>());
    return "PK\x03\x04" + sharedStart(*this, isZip64) + u32Bytes(isZip64 ? needsZip64 : packedSize) +
           u32Bytes(isZip64 ? needsZip64 : size) + lengthOf(name) + lengthOf(extra) + name + extra;
}

} // namespace tw
