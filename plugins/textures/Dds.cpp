#include "core/base/Text.h"
#include "plugins/pixels/PixelLayout.h"
#include "plugins/textures/Textures.h"

namespace tw {
namespace {

PixelLayout dxgiLayout(quint32 format)
{
    if (format >= 70 && format <= 78)
        return PixelLayout::blocks(static_cast<int>(format - 70) / 3 * 2 + 1);
    if (format >= 27 && format <= 29)
        return PixelLayout::masked(4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);
    if (format == 87 || format == 88 || format == 91)
        return PixelLayout::masked(4, 0xFF0000, 0xFF00, 0xFF, format == 88 ? 0 : 0xFF000000);
    failOnPixelFormat(format);
}

} // namespace

QImage readDds(const QByteArray& file)
{
    enum DdsFlag { HasAlpha = 1, OnlyAlpha = 2, IsNamed = 4, IsGrey = 0x20000 };
    ByteReader reader(file);
    reader.seek(12);
    const qint64 height = reader.u32();
    const qint64 width = reader.u32();
    reader.seek(80);
    const quint32 flags = reader.u32();
    const QByteArray name = reader.bytes(4);
    const int depth = reader.i32();
    const std::array masks{reader.u32(), reader.u32(), reader.u32(), reader.u32()};
    reader.seek(128);
    if ((flags & IsNamed) == 0) {
        const bool isGrey = (flags & IsGrey) != 0;
        return PixelLayout::masked(depth / 8, masks[0], masks[isGrey ? 0 : 1], masks[isGrey ? 0 : 2],
                                   (flags & (HasAlpha | OnlyAlpha)) != 0 ? masks[3] : 0)
            .read(reader, width, height);
    }
    if (name == "DXT1" || name == "DXT3" || name == "DXT5")
        return PixelLayout::blocks(name[3] - '0').read(reader, width, height);
    if (name != "DX10")
        throw Malformed{compose(Tr::tr("the texture's pixel format %1 is not supported"),
                                printable(QString::fromLatin1(name)))};
    const PixelLayout layout = dxgiLayout(reader.u32());
    reader.skip(16);
    return layout.read(reader, width, height);
}

} // namespace tw
