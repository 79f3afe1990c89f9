#include "core/base/Text.h"
#include "core/formats/Pictures.h"
#include "plugins/godot/ImportedAssets.h"
#include "plugins/pixels/PixelLayout.h"

namespace tw {
namespace {

PixelLayout godotLayout(quint32 format)
{
    switch (format) {
    case 0: return PixelLayout::masked(1, 0xFF, 0xFF, 0xFF);
    case 1: return PixelLayout::masked(2, 0xFF, 0xFF, 0xFF, 0xFF00);
    case 2: return PixelLayout::masked(1, 0xFF, 0, 0);
    case 3: return PixelLayout::masked(2, 0xFF, 0xFF00, 0);
    case 4: return PixelLayout::masked(3, 0xFF, 0xFF00, 0xFF0000);
    case 5: return PixelLayout::masked(4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);
    case 17: return PixelLayout::blocks(1);
    case 18: return PixelLayout::blocks(3);
    case 19: return PixelLayout::blocks(5);
    default: failOnPixelFormat(format);
    }
}

/// A whole PNG or WebP file after its size. Godot 3 puts the name of the format before it.
QImage embeddedPicture(ByteReader& reader)
{
    const QByteArray bytes = reader.bytes(reader.u32());
    const Result<QImage> image =
        decodePicture({{}, bytes.mid(bytes.startsWith("PNG ") || bytes.startsWith("WEBP") ? 4 : 0)});
    if (!image)
        throw Malformed{image.problem().cause};
    return *image;
}

QImage streamTexture(ByteReader& reader)
{
    constexpr quint32 isPngOrWebp = 3 << 20;
    const int width = reader.u16();
    reader.skip(2);
    const int height = reader.u16();
    reader.skip(6);
    if (const quint32 format = reader.u32(); (format & isPngOrWebp) == 0)
        return godotLayout(format & 0xFFFFF).read(reader, width, height);
    reader.skip(4);
    return embeddedPicture(reader);
}

QImage compressedTexture(ByteReader& reader)
{
    enum Storage { Plain, Png, Webp };
    reader.seek(36);
    const quint32 storage = reader.u32();
    const int width = reader.u16();
    const int height = reader.u16();
    reader.skip(4);
    const quint32 format = reader.u32();
    if (storage > Webp)
        throw Malformed{compose(Tr::tr("the texture's pixel format %1 is not supported"),
                                QStringLiteral("Basis Universal"))};
    return storage == Plain ? godotLayout(format).read(reader, width, height) : embeddedPicture(reader);
}

} // namespace

std::optional<Asset> godotTexture(const QByteArray& file)
{
    if (!file.startsWith("GDST") && !file.startsWith("GST2"))
        return std::nullopt;
    ByteReader reader(file);
    const bool isOfGodot3 = reader.bytes(4) == "GDST";
    return Asset{compose(Tr::tr("%1 picture"), QStringLiteral("Godot")),
                 isOfGodot3 ? streamTexture(reader) : compressedTexture(reader)};
}

std::optional<QByteArray> godotTextureLike(const QByteArray& old, const QImage& image)
{
    if (!old.startsWith("GDST") && !old.startsWith("GST2"))
        return std::nullopt;
    if (constexpr int longestSide = 16384; std::max(image.width(), image.height()) > longestSide)
        throw Malformed{compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), image.width(),
                                image.height(), longestSide)};
    constexpr int asPngInGodot3 = 1 << 20;
    constexpr int asPng = 1;
    constexpr int rgba = 5;
    const QByteArray png = "PNG " + pngBytes(image);
    const QByteArray header = old.startsWith("GDST")
                                  ? "GDST" + u32Bytes(image.width()) + u32Bytes(image.height()) +
                                        old.mid(12, 4) + u32Bytes(asPngInGodot3) + u32Bytes(1)
                                  : old.left(8) + u32Bytes(image.width()) + u32Bytes(image.height()) +
                                        u32Bytes(0) + old.mid(20, 16) + u32Bytes(asPng) +
                                        u16Bytes(image.width()) + u16Bytes(image.height()) + u32Bytes(0) +
                                        u32Bytes(rgba);
    return header + u32Bytes(png.size()) + png;
}

} // namespace tw
