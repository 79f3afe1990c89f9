#include "plugins/xnb/Container.h"

#include "core/base/Limits.h"
#include "core/base/Plural.h"
#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QBuffer>

#include <lz4.h>
#ifndef TILEWRIGHT_LACKS_MSPACK
#include <mspack.h>
#endif

#include "core/base/Lacking.h"

#include <cstdlib>
#include <cstring>

namespace tw::xnb {
namespace {

#ifdef TILEWRIGHT_LACKS_MSPACK
QByteArray unpackLzx(ByteReader& /*chunks*/, qint64 /*size*/)
{
    throw Malformed{builtWithout("libmspack")};
}
#else
/// libmspack exports its LZX decoder only through cabinets, whose data blocks are exactly XNB's chunks.
QByteArray cabinetOf(ByteReader& chunks, qint64 size)
{
    const auto bigEndian = [&] { return qFromBigEndian<quint16>(chunks.view(2).data()); };
    QByteArray blocks;
    int count = 0;
    for (qint64 produced = 0; produced < size; ++count) {
        const bool isShort = chunks.u8() == 0xFF;
        chunks.skip(isShort ? 0 : -1);
        const int plainSize = isShort ? bigEndian() : 32768;
        const int packedSize = bigEndian();
        if (packedSize == 0 || plainSize == 0)
            throw Malformed{Tr::tr("its compressed data ends early")};
        blocks += u32Bytes(0) + u16Bytes(packedSize) + u16Bytes(plainSize) + chunks.bytes(packedSize);
        produced += plainSize;
    }
    constexpr int filesOffset = 44;
    constexpr int blocksOffset = 62;
    constexpr int lzxWith64KiB = 0x1003;
    const QByteArray header = "MSCF" + u32Bytes(0) + u32Bytes(blocksOffset + blocks.size()) + u32Bytes(0) +
                              u32Bytes(filesOffset) + u32Bytes(0) + "\x03\x01" + u16Bytes(1) + u16Bytes(1) +
                              QByteArray(6, '\0');
    const QByteArray folder = u32Bytes(blocksOffset) + u16Bytes(count) + u16Bytes(lzxWith64KiB);
    return header + folder + u32Bytes(size) + QByteArray(12, '\0') + QByteArray("x", 2) + blocks;
}

void ignoreMessage(mspack_file* /*file*/, const char* /*format*/, ...) {}

/// Files in memory for libmspack: what it takes for a file name is the address of a `QByteArray`.
mspack_system memorySystem()
{
    static constexpr auto bufferOf = [](mspack_file* file) { return reinterpret_cast<QBuffer*>(file); };
    mspack_system system{};
    system.open = [](mspack_system*, const char* name, int mode) {
        auto* buffer = new QBuffer(reinterpret_cast<QByteArray*>(const_cast<char*>(name)));
        buffer->open(mode == MSPACK_SYS_OPEN_READ ? QIODevice::ReadOnly : QIODevice::WriteOnly);
        return reinterpret_cast<mspack_file*>(buffer);
    };
    system.close = [](mspack_file* file) { delete bufferOf(file); };
    system.read = [](mspack_file* file, void* data, int count) {
        return static_cast<int>(bufferOf(file)->read(static_cast<char*>(data), count));
    };
    system.write = [](mspack_file* file, void* data, int count) {
        return static_cast<int>(bufferOf(file)->write(static_cast<char*>(data), count));
    };
    system.seek = [](mspack_file* file, off_t offset, int mode) {
        QBuffer* buffer = bufferOf(file);
        return buffer->seek(offset + (mode == MSPACK_SYS_SEEK_CUR   ? buffer->pos()
                                      : mode == MSPACK_SYS_SEEK_END ? buffer->size()
                                                                    : 0))
                   ? 0
                   : -1;
    };
    system.tell = [](mspack_file* file) { return static_cast<off_t>(bufferOf(file)->pos()); };
    system.message = ignoreMessage;
    system.alloc = [](mspack_system*, size_t size) { return std::malloc(size); };
    system.free = std::free;
    system.copy = [](void* from, void* to, size_t size) { std::memcpy(to, from, size); };
    return system;
}

QByteArray unpackLzx(ByteReader& chunks, qint64 size)
{
    QByteArray cabinet = cabinetOf(chunks, size);
    QByteArray body;
    mspack_system system = memorySystem();
    const std::unique_ptr<mscab_decompressor, void (*)(mscab_decompressor*)> decoder(
        mspack_create_cab_decompressor(&system), mspack_destroy_cab_decompressor);
    mscabd_cabinet* opened =
        decoder ? decoder->open(decoder.get(), reinterpret_cast<const char*>(&cabinet)) : nullptr;
    const bool isSound = opened && decoder->extract(decoder.get(), opened->files,
                                                    reinterpret_cast<const char*>(&body)) == MSPACK_ERR_OK;
    if (opened)
        decoder->close(decoder.get(), opened);
    if (!isSound || body.size() != size)
        throw Malformed{Tr::tr("its compressed data is damaged")};
    return body;
}
#endif

QByteArray unpackLz4(QByteArrayView block, qint64 size)
{
    constexpr qint64 bestRatio = 256;
    if (size > block.size() * bestRatio)
        throw Malformed{
            compose(Tr::tr("%1 bytes cannot unpack to its stated %2", nullptr, pluralCount(block.size())),
                    block.size(), size)};
    QByteArray body(size, Qt::Uninitialized);
    if (LZ4_decompress_safe(block.data(), body.data(), static_cast<int>(block.size()),
                            static_cast<int>(size)) != size)
        throw Malformed{Tr::tr("its compressed data is damaged")};
    return body;
}

} // namespace

Container unpack(const QByteArray& file)
{
    enum Flag { Lz4 = 0x40, Lzx = 0x80 };
    ByteReader header(file);
    header.skip(3);
    Container container{static_cast<char>(header.u8()), header.u8(), {}};
    if (container.version < 3 || container.version > 5)
        throw Malformed{compose(Tr::tr("version %1 of this format is not supported"), container.version)};
    const int flags = header.u8();
    const qint64 fileSize = header.u32();
    if (fileSize > file.size() || fileSize < 10)
        throw Malformed{compose(Tr::tr("it states %1 bytes, but has %2; the file is cut short or damaged",
                                       nullptr, pluralCount(fileSize)),
                                fileSize, file.size())};
    ByteReader reader(file.left(fileSize));
    reader.seek(10);
    if ((flags & (Lz4 | Lzx)) == 0) {
        container.body = reader.bytes(reader.remaining());
        return container;
    }
    const qint64 size = reader.u32();
    if (size > limits::bytesInMemory)
        throw Malformed{
            compose(Tr::tr("it unpacks to more than the limit of %1 GiB"), limits::bytesInMemory >> 30)};
    container.body =
        (flags & Lzx) != 0 ? unpackLzx(reader, size) : unpackLz4(reader.view(reader.remaining()), size);
    return container;
}

} // namespace tw::xnb
