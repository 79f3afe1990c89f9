#include "plugins/zip/Streams.h"

#include "plugins/zip/ZipHeader.h"

#include <QScopeGuard>

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

namespace tw {
namespace {

constexpr qint64 largestWindow = 256 << 20;

enum class Flow { Open, Ended, Damaged };

/// The streams of zlib, bzip2 and liblzma have the same members.
template <class Stream>
bool pump(Stream& stream, const ByteSource& packed, const ByteSink& sink, const auto& step)
{
    using Pointer = decltype(stream.next_out);
    QByteArray plain(1 << 18, Qt::Uninitialized);
    Flow flow = Flow::Open;
    packed.stream(0, packed.size(), [&](QByteArrayView piece) {
        stream.next_in = reinterpret_cast<Pointer>(const_cast<char*>(piece.data()));
        stream.avail_in = static_cast<unsigned>(piece.size());
        // All return only when they have used up the input or filled the output.
        for (stream.avail_out = 0; flow == Flow::Open && stream.avail_out == 0;) {
            stream.next_out = reinterpret_cast<Pointer>(plain.data());
            stream.avail_out = static_cast<unsigned>(plain.size());
            flow = step();
            if (flow != Flow::Damaged && std::cmp_less(stream.avail_out, plain.size()))
                sink({plain.constData(), plain.size() - static_cast<qsizetype>(stream.avail_out)});
        }
    });
    return flow != Flow::Damaged;
}

bool streamDeflate(const ByteSource& packed, const ByteSink& sink)
{
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { inflateEnd(&stream); });
    return pump(stream, packed, sink, [&] {
        const int code = inflate(&stream, Z_NO_FLUSH);
        return code == Z_STREAM_END                  ? Flow::Ended
               : code == Z_OK || code == Z_BUF_ERROR ? Flow::Open
                                                     : Flow::Damaged;
    });
}

bool streamBzip2(const ByteSource& packed, const ByteSink& sink)
{
    bz_stream stream{};
    if (BZ2_bzDecompressInit(&stream, 0, 0) != BZ_OK)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { BZ2_bzDecompressEnd(&stream); });
    return pump(stream, packed, sink, [&] {
        const int code = BZ2_bzDecompress(&stream);
        return code == BZ_STREAM_END ? Flow::Ended : code == BZ_OK ? Flow::Open : Flow::Damaged;
    });
}

bool streamXz(lzma_stream& stream, const ByteSource& packed, const ByteSink& sink)
{
    const auto ending = qScopeGuard([&] { lzma_end(&stream); });
    return pump(stream, packed, sink, [&] {
        const lzma_ret code = lzma_code(&stream, LZMA_RUN);
        return code == LZMA_STREAM_END                     ? Flow::Ended
               : code == LZMA_OK || code == LZMA_BUF_ERROR ? Flow::Open
                                                           : Flow::Damaged;
    });
}

bool streamLzma(const Bytes& packed, qint64 size, const ByteSink& sink)
{
    ByteReader header(packed, 4);
    const quint32 bits = header.u8();
    lzma_options_lzma options{};
    options.lc = bits % 9;
    options.lp = bits / 9 % 5;
    options.pb = bits / 45;
    options.dict_size = static_cast<quint32>(
        std::clamp(std::min<qint64>(header.u32(), size), qint64{LZMA_DICT_SIZE_MIN}, largestWindow));
    options.ext_flags = LZMA_LZMA1EXT_ALLOW_EOPM;
    lzma_set_ext_size(options, size);
    const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1EXT, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
    lzma_stream stream{};
    return lzma_raw_decoder(&stream, filters.data()) == LZMA_OK &&
           streamXz(stream, *sliceOf(packed, header.position(), header.remaining()), sink);
}

bool streamZstd(const ByteSource& packed, const ByteSink& sink)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        throw std::bad_alloc();
    QByteArray plain(1 << 18, Qt::Uninitialized);
    bool isSound = true;
    packed.stream(0, packed.size(), [&](QByteArrayView piece) {
        ZSTD_inBuffer in{piece.data(), static_cast<std::size_t>(piece.size()), 0};
        for (bool isFull = true; isSound && (isFull || in.pos < in.size);) {
            ZSTD_outBuffer out{plain.data(), static_cast<std::size_t>(plain.size()), 0};
            isSound = ZSTD_isError(ZSTD_decompressStream(context.get(), &out, &in)) == 0;
            sink({plain.constData(), static_cast<qsizetype>(out.pos)});
            isFull = out.pos == out.size;
        }
    });
    return isSound;
}

} // namespace

bool canUnpack(int method)
{
    using enum ZipHeader::Method;
    return std::ranges::count(std::array{Stored, Deflated, Bzip2, Lzma, Zstd, Xz}, method) > 0;
}

bool streamUnpacked(int method, const Bytes& packed, qint64 size, const ByteSink& sink)
{
    lzma_stream xz{};
    switch (method) {
    case ZipHeader::Deflated: return streamDeflate(*packed, sink);
    case ZipHeader::Bzip2: return streamBzip2(*packed, sink);
    case ZipHeader::Lzma: return streamLzma(packed, size, sink);
    case ZipHeader::Zstd: return streamZstd(*packed, sink);
    default: return lzma_stream_decoder(&xz, 2 * largestWindow, 0) == LZMA_OK && streamXz(xz, *packed, sink);
    }
}

} // namespace tw
