/// Reading and writing little-endian binary formats.
#pragma once

#include "core/vfs/ByteSource.h"

#include <QtEndian>

namespace tw {

/// Throws `Malformed` at the end of the bytes.
class ByteReader {
public:
    explicit ByteReader(Bytes source, qint64 position = 0) : m_source(std::move(source)), m_position(position)
    {
    }
    explicit ByteReader(QByteArray memory) : m_source(bytesOf(memory)), m_window(std::move(memory)) {}

    qint64 position() const { return m_position; }
    qint64 remaining() const { return m_source->size() - m_position; }
    void seek(qint64 position) { m_position = position; }
    void skip(qint64 count) { m_position += count; }

    /// Valid until the next call.
    QByteArrayView view(qint64 count);
    QByteArray bytes(qint64 count) { return view(count).toByteArray(); }

    template <class T>
    T number()
    {
        return qFromLittleEndian<T>(view(sizeof(T)).data());
    }
    quint8 u8() { return number<quint8>(); }
    quint16 u16() { return number<quint16>(); }
    quint32 u32() { return number<quint32>(); }
    qint32 i32() { return number<qint32>(); }
    /// A size or an offset; one that no file could have is refused, so sums of them cannot overflow.
    qint64 u64();

    /// A field of `count` bytes, up to its first NUL.
    QByteArray padded(qint64 count);
    QByteArray untilNul();
    /// As .NET writes them: seven bits a byte, and a string as such a count and its bytes.
    quint32 varint();
    QByteArray dotNetString() { return bytes(varint()); }

    /// Refuses a count of records that cannot fit into the bytes that are left.
    int checkedCount(qint64 count, qint64 leastBytesEach) const;

private:
    Bytes m_source;
    qint64 m_position = 0;
    QByteArray m_window;
    qint64 m_windowStart = 0;
};

template <class T>
QByteArray littleEndian(T value)
{
    QByteArray bytes(sizeof(T), Qt::Uninitialized);
    qToLittleEndian(value, bytes.data());
    return bytes;
}

inline QByteArray u16Bytes(int value)
{
    return littleEndian(static_cast<quint16>(value));
}
/// Throws `Malformed` for what does not fit, which is how formats with 32-bit offsets meet their limit.
QByteArray u32Bytes(qint64 value);
QByteArray dotNetStringBytes(const QByteArray& text);

/// A WAV file from the body of its `fmt ` chunk and its samples.
QByteArray wavBytes(const QByteArray& format, const QByteArray& samples);
QByteArray pcmFormat(int channels, int rate, int bits);

} // namespace tw
