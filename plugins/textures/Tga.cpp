#include "core/base/Text.h"
#include "core/map/FlippedImage.h"
#include "plugins/pixels/PixelLayout.h"
#include "plugins/textures/Textures.h"

namespace tw {
namespace {

PixelLayout tgaColors(int depth, bool isGrey, bool hasAlpha)
{
    if (isGrey && (depth == 8 || depth == 16))
        return PixelLayout::masked(depth / 8, 0xFF, 0xFF, 0xFF, depth == 16 ? 0xFF00 : 0);
    if (depth == 15 || depth == 16)
        return PixelLayout::masked(2, 0x7C00, 0x3E0, 0x1F, hasAlpha ? 0x8000 : 0);
    // Games use the fourth byte as alpha, whatever the header says.
    if (depth == 24 || depth == 32)
        return PixelLayout::masked(depth / 8, 0xFF0000, 0xFF00, 0xFF, depth == 32 ? 0xFF000000 : 0);
    failOnPixelFormat(depth);
}

/// A packet may run on into the next row.
QByteArray tgaRuns(ByteReader& reader, qint64 size, int pixelBytes)
{
    QByteArray plain;
    while (plain.size() < size) {
        const int packet = reader.u8();
        const int count = (packet & 127) + 1;
        plain += packet > 127 ? reader.bytes(pixelBytes).repeated(count)
                              : reader.bytes(qint64{count} * pixelBytes);
    }
    return plain;
}

} // namespace

QImage readTga(const QByteArray& file)
{
    enum TgaKind { Indexed = 1, Grey = 3, InRuns = 8 };
    ByteReader reader(file);
    const int idSize = reader.u8();
    const bool hasPalette = reader.u8() != 0;
    const int type = reader.u8();
    const int firstColor = reader.u16();
    const int colorCount = reader.u16();
    const int colorDepth = reader.u8();
    reader.skip(4);
    const int width = reader.u16();
    const int height = reader.u16();
    const int depth = reader.u8();
    const int descriptor = reader.u8();
    const bool hasAlpha = (descriptor & 15) != 0;
    reader.skip(idSize);
    const QByteArray palette = reader.bytes(hasPalette ? colorCount * ((colorDepth + 7) / 8) : 0);

    const int kind = type & ~InRuns;
    if (kind < Indexed || kind > Grey || (kind == Indexed && depth != 8 && depth != 16))
        failOnPixelFormat(type);
    PixelLayout layout = tgaColors(kind == Indexed ? colorDepth : depth, kind == Grey, hasAlpha);
    if (kind == Indexed)
        layout = {depth / 8, [=, colors = layout.decode(palette, colorCount, 1)](const uchar* at) {
                      const int index = (depth == 8 ? *at : qFromLittleEndian<quint16>(at)) - firstColor;
                      if (index < 0 || index >= colorCount)
                          throw Malformed{Tr::tr("a pixel has a colour that its palette lacks")};
                      return colors.pixel(index, 0);
                  }};
    const QImage image =
        (type & InRuns) != 0
            ? layout.decode(tgaRuns(reader, layout.bytesFor(width, height), layout.bytes), width, height)
            : layout.read(reader, width, height);
    return flipped(image, (descriptor & 16) != 0, (descriptor & 32) == 0);
}

} // namespace tw
