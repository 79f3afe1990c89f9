/// Pixels as graphics cards store them: in bit fields, or in DXT blocks.
#pragma once

#include "core/vfs/Binary.h"

#include <QImage>

namespace tw {

struct PixelLayout {
    /// Of a pixel, or with `dxt` of a block.
    int bytes = 0;
    std::function<QRgb(const uchar*)> pixel = {};
    /// 1, 3 or 5.
    int dxt = 0;

    /// Each mask picks a channel from a little-endian number of 1 to 4 bytes. Without one for alpha, it is
    /// opaque.
    static PixelLayout masked(int bytes, quint32 red, quint32 green, quint32 blue, quint32 alpha = 0);
    static PixelLayout blocks(int dxt) { return {dxt == 1 ? 8 : 16, {}, dxt}; }
    /// One byte each, into 256 colours of three bytes.
    static PixelLayout indexed(const QByteArray& palette, int clearIndex = -1);

    /// These throw `Malformed`.
    qint64 bytesFor(qint64 width, qint64 height) const;
    QImage decode(QByteArrayView stored, qint64 width, qint64 height) const;
    QImage read(ByteReader& reader, qint64 width, qint64 height) const;
};

/// Its 256 colours, as 16 x 16 pixels.
QImage paletteAsPicture(const QByteArray& palette);
/// A field of 1 or of 4 to 8 bits, from 0 to 255.
int widenedField(quint32 value, int shift, int bits);
QRgb colorOf565(quint32 value);
void checkPictureSides(qint64 width, qint64 height);
[[noreturn]] void failOnPixelFormat(qint64 number);

} // namespace tw
