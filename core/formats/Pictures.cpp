#include "core/formats/Pictures.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/Aseprite.h"
#include "core/formats/AssetDecoder.h"
#include "core/formats/PngWriter.h"
#include "core/vfs/Deflater.h"
#include "core/vfs/Files.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

namespace tw {
namespace {

/// Hands the picture to `ofImage` where it is in a game's own format, and otherwise to `ofFile`.
template <class T>
Result<T> withPicture(const Locations& locations, const Picture& picture, T (*ofImage)(const QImage&),
                      Result<T> (*ofFile)(const SourceFile&))
{
    static const QStringList ofGames{"dds", "pcx", "tga", "vtf", "xnb"};
    const Result<SourceFile> file =
        picture.path.isEmpty() ? SourceFile{{}, picture.embedded} : locations.readFile(picture.path);
    if (!file)
        return file.problem();
    if (!ofGames.contains(extensionOf(picture.path)))
        return ofFile(*file);
    const Result<QImage> image = guarded(picture.path, [&] {
        for (const AssetDecoder* decoder : locations.decoders())
            if (const std::optional<Asset> asset =
                    decoder->decode({file->path, file->bytes, extensionOf(file->path)});
                asset && !asset->image.isNull())
                return asset->image;
        return QImage();
    });
    if (!image)
        return image.problem();
    return image->isNull() ? ofFile(*file) : ofImage(*image);
}

/// Calls `use` with a reader whose image is known to be within the limit.
template <class T, class Use>
Result<T> withReader(Result<SourceFile> file, Use use)
{
    if (!file)
        return file.problem();
    QBuffer buffer(&file->bytes);
    // The extension is only a hint, which formats without a signature need.
    QImageReader reader(&buffer, extensionOf(file->path).toLatin1());
    const QSize size = reader.size();
    if (size.isEmpty())
        return Problem{file->path, Tr::tr("is not an image in a known format")};
    if (std::int64_t{size.width()} * size.height() > limits::picturePixels)
        return Problem{file->path, compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(),
                                           size.height(), limits::picturePixels)};
    return use(reader);
}

/// False for other depths, and for an image that says more about itself. Those are left to Qt.
bool writePlainPng(QIODevice& device, const QImage& image)
{
    const bool isIndexed = image.format() == QImage::Format_Indexed8 && image.colorCount() > 0;
    if ((image.depth() != 32 && !isIndexed) || image.format() > QImage::Format_RGBA8888_Premultiplied ||
        !image.textKeys().isEmpty() || image.colorSpace().isValid())
        return false;
    if (isIndexed)
        writeIndexedPng(device, image);
    else
        writePng(device, image.size(), image.hasAlphaChannel(),
                 [&](int top, int count) { return image.copy(0, top, image.width(), count); });
    return true;
}

} // namespace

Result<QSize> measurePicture(const Locations& locations, const Picture& picture)
{
    return withPicture<QSize>(
        locations, picture, [](const QImage& image) { return image.size(); }, measurePicture);
}

Result<QSize> measurePicture(const SourceFile& file)
{
    // Setting up a reader takes ten times as long as reading a small file. A PNG states its size at a fixed
    // place.
    if (const QByteArrayView start("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16);
        file.bytes.size() > 32 && file.bytes.startsWith(start)) {
        const QSize size(qFromBigEndian<qint32>(file.bytes.constData() + 16),
                         qFromBigEndian<qint32>(file.bytes.constData() + 20));
        const bool isIntact =
            crc32Of(file.bytes.sliced(12, 17)) == qFromBigEndian<quint32>(file.bytes.constData() + 29);
        if (isIntact && !size.isEmpty() &&
            std::int64_t{size.width()} * size.height() <= limits::picturePixels)
            return size;
    }

    if (Aseprite::isOne(file.bytes))
        return guarded(file.path, [&] { return Aseprite(file.bytes).size(); });
    return withReader<QSize>(file, [](QImageReader& reader) { return reader.size(); });
}

Result<QImage> decodePicture(const SourceFile& file)
{
    if (Aseprite::isOne(file.bytes))
        return guarded(file.path, [&] { return Aseprite(file.bytes).frame(0); });
    return withReader<QImage>(file, [&](QImageReader& reader) -> Result<QImage> {
        // Our own limit has been checked; Qt's is lower than real sheets.
        static std::once_flag isLifted;
        std::call_once(isLifted, QImageReader::setAllocationLimit, 0);
        QImage image = reader.read();
        if (image.isNull())
            return Problem{file.path, compose(Tr::tr("is damaged: %1"), reader.errorString())};
        image.setDevicePixelRatio(1);
        return image.convertToFormat(QImage::Format_ARGB32);
    });
}

Result<QImage> readPicture(const Locations& locations, const Picture& picture)
{
    Result<QImage> image = withPicture<QImage>(
        locations, picture, [](const QImage& own) { return own.convertToFormat(QImage::Format_ARGB32); },
        decodePicture);
    if (!image)
        return image;
    if (picture.transparent.isValid()) {
        auto* pixels = reinterpret_cast<QRgb*>(image->bits());
        std::replace(pixels, pixels + image->sizeInBytes() / 4, picture.transparent.rgb(), QRgb{0});
    }
    image->convertTo(QImage::Format_ARGB32_Premultiplied);
    return image;
}

QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!writePlainPng(buffer, image))
        image.save(&buffer, "png");
    return buffer.data();
}

Status writePictureInto(FileBatch& files, const QImage& image, const QString& path)
{
    const QByteArray format = extensionOf(path).toLatin1();
    if (!QImageWriter::supportedImageFormats().contains(format))
        return Problem{path, Tr::tr("the extension chooses the format, and must be an image's, such as png")};
    return files.add(path, [&](QIODevice& device) -> Status {
        if (format == "png" && writePlainPng(device, image))
            return Done{};
        // In memory, since the image libraries print their own words about a write that fails.
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        if (!writer.write(image))
            return Problem{path, compose(Tr::tr("cannot be written: %1"), writer.errorString())};
        device.write(buffer.data());
        return Done{};
    });
}

Status writePicture(const QImage& image, const QString& path)
{
    return writeFiles([&](FileBatch& files) { return writePictureInto(files, image, path); });
}

void embedSheet(Tileset& tileset, const QImage& sheet)
{
    tileset.picture.embedded = pngBytes(sheet);
    tileset.picture.embeddedFormat = "png";
    tileset.setSheetSize(sheet.size());
}

QStringList pictureExtensions()
{
    const QByteArrayList formats = QImageReader::supportedImageFormats();
    return QStringList(formats.begin(), formats.end()) + QStringList{"ase", "aseprite"};
}

} // namespace tw
