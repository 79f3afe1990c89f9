/// What a ZIP file says about one entry, in its directory and again before the entry's data.
#pragma once

#include "core/vfs/Binary.h"

namespace tw {

struct ZipHeader {
    enum Method : quint16 { Stored = 0, Deflated = 8, Bzip2 = 12, Lzma = 14, Zstd = 93, Xz = 95 };
    enum Flag : quint16 { Encrypted = 0x1, SizesFollowData = 0x8, Utf8Name = 0x800 };
    static constexpr int zip64Field = 0x0001;
    static constexpr int unicodeNameField = 0x7075;
    /// A size or an offset from here on is in the ZIP64 field.
    static constexpr qint64 needsZip64 = 0xFFFFFFFF;

    /// Made on Unix, so that the upper half of `attributes` is a file mode.
    quint16 madeBy = 0x31E;
    quint16 versionNeeded = 20;
    quint16 flags = 0;
    quint16 method = Deflated;
    /// The first day of 1980, so that packing the same files gives the same bytes.
    quint16 time = 0;
    quint16 date = 0x21;
    quint32 crc = 0;
    qint64 packedSize = 0;
    qint64 size = 0;
    quint16 internalAttributes = 0;
    quint32 attributes = 0;
    qint64 offset = 0;
    QByteArray name;
    /// By id, without the ZIP64 field.
    QList<std::pair<int, QByteArray>> fields;
    QByteArray comment;

    /// From the directory, after the signature.
    static ZipHeader read(ByteReader& reader);
    static QList<std::pair<int, QByteArray>> splitFields(const QByteArray& extra);

    QByteArray directoryBytes() const;
    /// Its length does not depend on the checksum or the packed size.
    QByteArray localBytes() const;
};

} // namespace tw
