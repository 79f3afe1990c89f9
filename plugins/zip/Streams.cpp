#include "plugins/zip/Streams.h"

#include <QScopeGuard>

#include <bzlib.h>
#include <zlib.h>

namespace tw {
namespace {

enum class Flow { Open, Ended, Damaged };

/// zlib's and bzip2's streams have the same members.
template <class Stream>
bool pump(Stream& stream, const ByteSource& packed, const ByteSink& sink, const auto& step)
{
    using Pointer = decltype(stream.next_out);
    QByteArray plain(1 << 18, Qt::Uninitialized);
    Flow flow = Flow::Open;
    packed.stream(0, packed.size(), [&](QByteArrayView piece) {
        stream.next_in = reinterpret_cast<Pointer>(const_cast<char*>(piece.data()));
        stream.avail_in = static_cast<unsigned>(piece.size());
        // Both return only when they have used up the input or filled the output.
        for (stream.avail_out = 0; flow == Flow::Open && stream.avail_out == 0;) {
            stream.next_out = reinterpret_cast<Pointer>(plain.data());
            stream.avail_out = static_cast<unsigned>(plain.size());
            flow = step();
            if (flow != Flow::Damaged && stream.avail_out < plain.size())
                sink({plain.constData(), plain.size() - stream.avail_out});
        }
    });
    return flow != Flow::Damaged;
}

} // namespace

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

} // namespace tw
