#include "core/vfs/Binary.h"

#include "core/base/Plural.h"
#include "core/base/Text.h"

namespace tw {

QByteArrayView ByteReader::view(qint64 count)
{
    const qint64 inWindow = m_position - m_windowStart;
    if (count < 0 || inWindow < 0 || count > m_window.size() - inWindow) {
        // Small, since walking Fez's headers skips everything between them.
        constexpr qint64 readAhead = 4096;
        m_window =
            m_source->read(m_position, count < 0 ? count : std::max(count, std::min(readAhead, remaining())));
        m_windowStart = m_position;
    }
    m_position += count;
    return QByteArrayView(m_window).sliced(m_position - count - m_windowStart, count);
}

qint64 ByteReader::u64()
{
    const auto value = number<quint64>();
    if (value >> 56 != 0)
        throw Malformed{compose(Tr::tr("%1 is not a possible size or offset"), value)};
    return static_cast<qint64>(value);
}

QByteArray ByteReader::padded(qint64 count)
{
    const QByteArrayView field = view(count);
    return {field.data(), std::ranges::find(field, '\0') - field.begin()};
}

QByteArray ByteReader::untilNul()
{
    QByteArray text;
    while (const quint8 letter = u8())
        text += static_cast<char>(letter);
    return text;
}

quint32 ByteReader::varint()
{
    quint32 value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        const quint8 byte = u8();
        value |= quint32{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    throw Malformed{compose(Tr::tr("the number before offset %1 does not end"), m_position)};
}

int ByteReader::checkedCount(qint64 count, qint64 leastBytesEach) const
{
    if (count < 0 || count > std::max<qint64>(remaining(), 0) / leastBytesEach ||
        count > std::numeric_limits<int>::max())
        throw Malformed{compose(Tr::tr("it claims %1 entries, which cannot fit into the %2 bytes that "
                                       "follow; the file is cut short or damaged",
                                       nullptr, pluralCount(count)),
                                count, std::max<qint64>(remaining(), 0))};
    return static_cast<int>(count);
}

QByteArray u32Bytes(qint64 value)
{
    if (value > std::numeric_limits<quint32>::max())
        throw Malformed{Tr::tr("this format cannot hold more than 4 GiB")};
    return littleEndian(static_cast<quint32>(value));
}

QByteArray dotNetStringBytes(const QByteArray& text)
{
    QByteArray length;
    qsizetype rest = text.size();
    for (; rest >= 0x80; rest >>= 7)
        length += static_cast<char>(rest | 0x80);
    return length + static_cast<char>(rest) + text;
}

QByteArray wavBytes(const QByteArray& format, const QByteArray& samples)
{
    const auto padding = [](const QByteArray& body) { return QByteArray(body.size() % 2, '\0'); };
    const QByteArray start =
        "WAVEfmt " + u32Bytes(format.size()) + format + padding(format) + "data" + u32Bytes(samples.size());
    const qsizetype size = start.size() + samples.size() + samples.size() % 2;
    // Joined at once, so that the samples are copied only once.
    return QByteArrayList{"RIFF", u32Bytes(size), start, samples, padding(samples)}.join();
}

QByteArray pcmFormat(int channels, int rate, int bits)
{
    const int frameBytes = channels * bits / 8;
    return u16Bytes(1) + u16Bytes(channels) + u32Bytes(rate) + u32Bytes(qint64{rate} * frameBytes) +
           u16Bytes(frameBytes) + u16Bytes(bits);
}

} // namespace tw
