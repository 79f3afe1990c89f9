#include "core/archives/OggPages.h"

#include <QScopeGuard>

#include <ogg/ogg.h>

namespace tw {

QByteArray oggCommentPacket(const ByteSource& file)
{
    constexpr int headerBytes = 27;
    // Room for a cover picture.
    constexpr qint64 mostBytes = 16 << 20;
    QByteArray packet;
    int packets = 0;
    for (qint64 at = 0; at < mostBytes && file.holds(at, headerBytes);) {
        const auto segments = static_cast<uchar>(file.read(at, headerBytes).back());
        const QByteArray lengths = file.read(at + headerBytes, segments);
        at += headerBytes + segments;
        for (const char each : lengths) {
            const auto length = static_cast<uchar>(each);
            if (packets == 1)
                packet += file.read(at, length);
            at += length;
            if (length < 255 && ++packets == 2)
                return packet;
        }
    }
    return packet;
}

bool isOggCutShort(const ByteSource& file)
{
    const qint64 size = std::min<qint64>(file.size(), 1 << 18);
    const QByteArray tail = file.read(file.size() - size, size);
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const auto clear = qScopeGuard([&] { ogg_sync_clear(&sync); });
    std::ranges::copy(tail, ogg_sync_buffer(&sync, size));
    ogg_sync_wrote(&sync, size);
    bool isMarkedLast = false;
    bool endsPacket = false;
    qint64 at = 0;
    qint64 endOfPages = 0;
    ogg_page page;
    while (const long length = ogg_sync_pageseek(&sync, &page)) {
        at += std::abs(length);
        if (length < 0)
            continue;
        endOfPages = at;
        isMarkedLast = ogg_page_eos(&page) != 0;
        endsPacket = page.header[page.header_len - 1] < 255;
    }
    const QByteArray rest = tail.mid(endOfPages);
    if (isMarkedLast)
        return rest.startsWith("OggS");
    const bool isTag = rest.startsWith("TAG") || rest.startsWith("APETAGEX") || rest.startsWith("ID3");
    return !endsPacket || !(rest.isEmpty() || isTag);
}

} // namespace tw
