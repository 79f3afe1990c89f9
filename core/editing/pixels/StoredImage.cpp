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
    const int depth = file.bytes[24];
    const int colorType = file.bytes[25];
    StoredImage stored{colorType == 3
                           ? plainCopyOf(QImage::fromData(file.bytes, "png"), QImage::Format_Indexed8)
                           : plainCopyOf(*decoded, QImage::Format_ARGB32),
                       (colorType & 4) != 0};
    bool isRicher = depth > 8;
    for (QByteArrayView rest = QByteArrayView(file.bytes).sliced(afterHeader); rest.size() >= 12;) {
        const qsizetype length = 12 + qsizetype{qFromBigEndian<quint32>(rest.data())};
        if (length > rest.size())
            break;
        const QByteArray name = rest.sliced(4, 4).toByteArray();
        // An animation, and the layers of Fireworks.
        isRicher = isRicher || name == "acTL" || name == "mkTS";
        // A name that ends in a small letter marks a chunk that does not depend on the pixels.
        const bool isGrey = (colorType & 2) == 0;
        if ((name[3] & 0x20) != 0 || QByteArrayList{"gAMA", "cHRM", "sRGB", "cICP"}.contains(name) ||
            (name == "iCCP" && !isGrey))
            stored.chunks.append(rest.first(length));
        rest = rest.sliced(length);
    }
    if (isRicher)
        stored.protectedPath = file.path;
    return stored;
}

QByteArray StoredImage::png() const
{
    const auto isOpaque = [this] {
        return std::ranges::all_of(
            std::span(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / 4),
            [](QRgb color) { return qAlpha(color) == 255; });
    };
    return pngBytes(pixels.depth() == 32 && !hasAlpha && isOpaque()
                        ? pixels.convertToFormat(QImage::Format_RGB32)
                        : pixels)
        .insert(afterHeader, chunks);
}

} // namespace tw
