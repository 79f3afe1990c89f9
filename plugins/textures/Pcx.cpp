#include "core/base/Text.h"
#include "plugins/pixels/PixelLayout.h"
#include "plugins/textures/Textures.h"

namespace tw {
namespace {

QByteArray pcxRuns(ByteReader& reader, qint64 size)
{
    QByteArray plain;
    while (plain.size() < size) {
        const int first = reader.u8();
        if (first >= 0xC0)
            plain.append(first & 63, static_cast<char>(reader.u8()));
        else
            plain.append(static_cast<char>(first));
    }
    return plain;
}

PixelLayout pcxColors(const QByteArray& file, int bits, int planes)
{
    constexpr int paletteSize = 768;
    if (bits == 8 && planes >= 3)
        return PixelLayout::masked(planes, 0xFF, 0xFF00, 0xFF0000, planes == 4 ? 0xFF000000 : 0);
    if (bits == 8 && file.right(paletteSize + 1).startsWith('\x0C'))
        return PixelLayout::indexed(file.right(paletteSize));
    if (bits == 8)
        return PixelLayout::masked(1, 0xFF, 0xFF, 0xFF);
    // Programs that write only black and white leave the palette empty.
    const bool isPlain = bits * planes == 1 && file.mid(16, 3) == file.mid(19, 3);
    return PixelLayout::indexed(isPlain ? QByteArray::fromHex("000000ffffff") : file.mid(16, 48));
}

} // namespace

QImage readPcx(const QByteArray& file)
{
    ByteReader reader(file);
    reader.skip(2);
    const bool isInRuns = reader.u8() != 0;
    const int bits = reader.u8();
    const int left = reader.u16();
    const int top = reader.u16();
    const int width = reader.u16() - left + 1;
    const int height = reader.u16() - top + 1;
    reader.seek(65);
    const int planes = reader.u8();
    const qint64 lineBytes = reader.u16();
    checkPictureSides(width, height);
    const bool isKnown = bits == 8 ? planes == 1 || planes == 3 || planes == 4
                                   : bits != 3 && bits * planes >= 1 && bits * planes <= 4;
    if (!isKnown || lineBytes * 8 < qint64{width} * bits)
        failOnPixelFormat(qint64{bits} * planes);
    reader.seek(128);
    const qint64 size = lineBytes * planes * height;
    const QByteArray rows = isInRuns ? pcxRuns(reader, size) : reader.bytes(size);

    // Each row holds one plane after the other: channels, or the bits of an index.
    const PixelLayout layout = pcxColors(file, bits, planes);
    QByteArray pixels(layout.bytesFor(width, height), '\0');
    for (qint64 line = 0; line < qint64{height} * planes; ++line)
        for (int x = 0, plane = static_cast<int>(line % planes); x < width; ++x) {
            const int value =
                static_cast<uchar>(rows[line * lineBytes + x * bits / 8]) >> (8 - bits - x * bits % 8) &
                ((1 << bits) - 1);
            char& into = pixels[(line / planes * width + x) * layout.bytes + (bits == 8 ? plane : 0)];
            into = static_cast<char>(bits == 8 ? value : into | value << plane * bits);
        }
    return layout.decode(pixels, width, height);
}

} // namespace tw
