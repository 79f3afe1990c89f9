#include "core/editing/pixels/StoredImage.h"

#include "core/base/Text.h"
#include "core/formats/Pictures.h"

#include <QtEndian>

#include <span>

namespace tw {
namespace {

/// A PNG's signature and its IHDR chunk.
constexpr int afterHeader = 33;

/// Without the texts and the colour space that Qt keeps with it.
QImage plainCopyOf(const QImage& image, QImage::Format format)
{
    const QImage converted = image.convertToFormat(format);
    QImage plain =
        QImage(converted.constBits(), converted.width(), converted.height(), converted.bytesPerLine(), format)
            .copy();
    plain.setColorTable(converted.colorTable());
    return plain;
}

/// Qt's own conversion goes through a colour space, and need not give the same values back.
QImage shadesOf(const QImage& grey)
{
    QImage shades(grey.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(grey.constScanLine(y));
        std::transform(row, row + grey.width(), shades.scanLine(y),
                       [](QRgb color) { return static_cast<uchar>(qRed(color)); });
    }
    return shades;
}

} // namespace

Result<StoredImage> StoredImage::read(const Locations& locations, const QString& path)
{
    const Result<SourceFile> file = locations.readFile(path);
    if (!file || file->bytes.startsWith("\x89PNG"))
        return file ? ofPng(*file) : file.problem();
    Result<QImage> image = decodePicture(*file);
    if (!image)
        image = readPicture(locations, {path});
    if (!image)
        return image.problem();
    return StoredImage{plainCopyOf(*image, QImage::Format_ARGB32), true, {}, path};
}

Result<StoredImage> StoredImage::ofPng(const SourceFile& file)
{
    const Result<QImage> decoded = decodePicture(file);
    if (!decoded || file.bytes.size() < afterHeader)
        return decoded ? Problem{file.path, Tr::tr("is not an image in a known format")} : decoded.problem();
    const int depth = static_cast<uchar>(file.bytes[24]);
    const int colorType = static_cast<uchar>(file.bytes[25]);
    StoredImage stored{colorType == 3
                           ? plainCopyOf(QImage::fromData(file.bytes, "png"), QImage::Format_Indexed8)
                           : plainCopyOf(*decoded, QImage::Format_ARGB32),
                       (colorType & 4) != 0};
    stored.isGrey = (colorType & 2) == 0;
    bool isRicher = depth > 8;
    for (QByteArrayView rest = QByteArrayView(file.bytes).sliced(afterHeader); rest.size() >= 12;) {
        const qsizetype length = 12 + qsizetype{qFromBigEndian<quint32>(rest.data())};
        if (length > rest.size())
            break;
        const QByteArray name = rest.sliced(4, 4).toByteArray();
        // An animation, and the layers of Fireworks.
        isRicher = isRicher || name == "acTL" || name == "mkTS";
        // A name that ends in a small letter marks a chunk that does not depend on the pixels.
        if ((name[3] & 0x20) != 0 || QByteArrayList{"gAMA", "cHRM", "sRGB", "cICP"}.contains(name) ||
            (name == "iCCP" && !stored.isGrey))
            stored.chunks.append(rest.first(length));
        else if (name == "iCCP")
            stored.greyProfile = rest.first(length).toByteArray();
        rest = rest.sliced(length);
    }
    if (isRicher)
        stored.protectedPath = file.path;
    return stored;
}

QByteArray StoredImage::png() const
{
    if (pixels.depth() != 32 || hasAlpha)
        return pngBytes(pixels).insert(afterHeader, chunks);
    const std::span colors(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / 4);
    const bool isOpaque = std::ranges::all_of(colors, [](QRgb color) { return qAlpha(color) == 255; });
    if (isOpaque && isGrey && pixels.allGray())
        return pngBytes(shadesOf(pixels)).insert(afterHeader, greyProfile + chunks);
    return pngBytes(isOpaque ? pixels.convertToFormat(QImage::Format_RGB32) : pixels)
        .insert(afterHeader, chunks);
}

} // namespace tw
