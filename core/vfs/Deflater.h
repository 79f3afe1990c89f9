/// Compresses one deflate stream on every core. The bytes that come out do not depend on how many there are.
#pragma once

#include "core/base/Parallel.h"
#include "core/vfs/ByteSource.h"

namespace tw {

class Deflater {
public:
    enum class Wrapper { None, Zlib, Gzip };
    static constexpr int defaultLevel = 6;
    /// Pieces of about this size keep the cores busy, and hardly lose by not seeing each other.
    static constexpr qsizetype pieceSize = 1 << 20;

    Deflater(Wrapper wrapper, int level, ByteSink sink);

    /// `makePiece` runs on any thread. With the last piece, the stream is complete.
    void add(std::function<QByteArray()> makePiece, bool isLast);
    /// The same, for pieces that each choose how hard they are packed.
    void add(std::function<QByteArray(int& level)> makePiece, bool isLast);
    /// Of the plain bytes: Adler-32 for zlib, and otherwise CRC-32.
    quint32 checksum() const { return m_checksum; }

private:
    struct Piece {
        QByteArray packed;
        qsizetype size = 0;
        quint32 checksum = 0;
    };
    void take(const Piece& piece);

    Wrapper m_wrapper;
    int m_level;
    ByteSink m_sink;
    quint32 m_checksum;
    qint64 m_size = 0;
    Pipeline<Piece> m_pipeline;
};

/// A whole stream without a wrapper, made on this thread.
QByteArray deflated(QByteArrayView bytes, int level = Deflater::defaultLevel);
quint32 crc32Of(QByteArrayView bytes, quint32 soFar = 0);

} // namespace tw
