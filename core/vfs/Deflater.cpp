#include "core/vfs/Deflater.h"

#include <QScopeGuard>
#include <QtEndian>

#include <libdeflate.h>
#include <zlib.h>

namespace tw {
namespace {

/// Makes a finished stream one that another can follow. libdeflate is three times as fast as zlib, but marks
/// its last block as final, and only reading the stream again tells where that block begins and ends.
void leaveOpen(QByteArray& packed)
{
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { inflateEnd(&stream); });
    auto* bytes = reinterpret_cast<Bytef*>(packed.data());
    stream.next_in = bytes;
    stream.avail_in = static_cast<uInt>(packed.size());

    constexpr int unusedBits = 7;
    constexpr int isInLastBlock = 64;
    constexpr int isAfterBlock = 128;
    std::vector<Bytef> ignored(1 << 17);
    std::size_t blockStart = 0;
    std::size_t blockEnd = 0;
    for (bool isAtEnd = false; !isAtEnd;) {
        stream.next_out = ignored.data();
        stream.avail_out = static_cast<uInt>(ignored.size());
        // The stream is our own, so only memory can be lacking.
        if (inflate(&stream, Z_BLOCK) != Z_OK)
            throw std::bad_alloc();
        if ((stream.data_type & isAfterBlock) == 0)
            continue;
        blockStart = std::exchange(blockEnd, 8 * stream.total_in - (stream.data_type & unusedBits));
        isAtEnd = (stream.data_type & isInLastBlock) != 0;
    }
    bytes[blockStart / 8] &= ~(1U << blockStart % 8);

    // An empty stored block fills up the byte: three zero bits, the padding, and its length twice.
    packed.truncate(static_cast<qsizetype>((blockEnd + 7) / 8));
    if (blockEnd % 8 != 0)
        packed.back() = static_cast<char>(packed.back() & ((1 << blockEnd % 8) - 1));
    packed.append(static_cast<qsizetype>((blockEnd + 3 + 7) / 8) - packed.size(), '\0');
    packed.append("\0\0\xFF\xFF", 4);
}

} // namespace

QByteArray deflated(QByteArrayView bytes, int level)
{
    // Kept, since setting one up costs more than a small file does.
    thread_local std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        nullptr, libdeflate_free_compressor);
    thread_local int compressorLevel = -1;
    if (std::exchange(compressorLevel, level) != level || !compressor)
        compressor.reset(libdeflate_alloc_compressor(level));
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(
        static_cast<qsizetype>(libdeflate_deflate_compress_bound(compressor.get(), bytes.size())),
        Qt::Uninitialized);
    packed.truncate(static_cast<qsizetype>(libdeflate_deflate_compress(
        compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

quint32 crc32Of(QByteArrayView bytes, quint32 soFar)
{
    return bytes.isEmpty() ? soFar : libdeflate_crc32(soFar, bytes.data(), bytes.size());
}

Deflater::Deflater(Wrapper wrapper, int level, ByteSink sink)
    : m_wrapper(wrapper), m_level(level), m_sink(std::move(sink)),
      m_checksum(wrapper == Wrapper::Zlib ? 1 : 0), m_pipeline([this](const Piece& piece) { take(piece); })
{
    if (wrapper == Wrapper::Zlib)
        m_sink("\x78\x9C");
    else if (wrapper == Wrapper::Gzip)
        m_sink(QByteArrayView("\x1F\x8B\x08\0\0\0\0\0\0\xFF", 10));
}

void Deflater::add(std::function<QByteArray()> makePiece, bool isLast)
{
    add([makePiece = std::move(makePiece)](int&) { return makePiece(); }, isLast);
}

void Deflater::add(std::function<QByteArray(int& level)> makePiece, bool isLast)
{
    m_pipeline.add([makePiece = std::move(makePiece), isLast, level = m_level,
                    isZlib = m_wrapper == Wrapper::Zlib]() mutable {
        const QByteArray bytes = makePiece(level);
        Piece piece{deflated(bytes, level), bytes.size(),
                    isZlib ? libdeflate_adler32(1, bytes.constData(), bytes.size()) : crc32Of(bytes)};
        if (!isLast)
            leaveOpen(piece.packed);
        return piece;
    });
    if (!isLast)
        return;
    m_pipeline.finish();
    const std::array<quint32, 2> trailer{m_wrapper == Wrapper::Zlib ? qToBigEndian(m_checksum)
                                                                    : qToLittleEndian(m_checksum),
                                         qToLittleEndian(static_cast<quint32>(m_size))};
    if (m_wrapper != Wrapper::None)
        m_sink({reinterpret_cast<const char*>(trailer.data()), m_wrapper == Wrapper::Zlib ? 4 : 8});
}

void Deflater::take(const Piece& piece)
{
    const auto combine = m_wrapper == Wrapper::Zlib ? adler32_combine : crc32_combine;
    m_checksum = static_cast<quint32>(combine(m_checksum, piece.checksum, piece.size));
    m_size += piece.size;
    m_sink(piece.packed);
}

} // namespace tw
