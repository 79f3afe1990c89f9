#include "core/formats/Pictures.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/Files.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>

namespace tw {
namespace {

/// Calls `use` with a reader whose image is known to be within the limit.
template <class T, class Use>
Result<T> withReader(const Picture& picture, Use use)
{
    Result<SourceFile> file =
        picture.path.isEmpty() ? SourceFile{{}, picture.embedded} : readFile(picture.path);
    if (!file)
        return file.problem();
    QBuffer buffer(&file->bytes);
    // The extension is only a hint, which formats without a signature need.
    QImageReader reader(&buffer, extensionOf(picture.path).toLatin1());
    const QSize size = reader.size();
    if (size.isEmpty())
        return Problem{picture.path, Tr::tr("is not an image in a known format")};
    if (std::int64_t{size.width()} * size.height() > limits::picturePixels)
        return Problem{picture.path, compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(),
                                             size.height(), limits::picturePixels)};
    return use(reader);
}

} // namespace

Result<QSize> measurePicture(const Picture& picture)
{
    return withReader<QSize>(picture, [](QImageReader& reader) { return reader.size(); });
}

Result<QImage> readPicture(const Picture& picture)
{
    return withReader<QImage>(picture, [&](QImageReader& reader) -> Result<QImage> {
        // Our own limit has been checked; Qt's is lower than real sheets.
        QImageReader::setAllocationLimit(0);
        QImage image = reader.read();
        if (image.isNull())
            return Problem{picture.path, compose(Tr::tr("is damaged: %1"), reader.errorString())};
        image.setDevicePixelRatio(1);
        if (picture.transparent.isValid()) {
            image.convertTo(QImage::Format_ARGB32);
            auto* pixels = reinterpret_cast<QRgb*>(image.bits());
            std::replace(pixels, pixels + image.sizeInBytes() / 4, picture.transparent.rgb(), QRgb{0});
        }
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        return image;
    });
}

Status writePicture(const QImage& image, const QString& path)
{
    const QByteArray format = extensionOf(path).toLatin1();
    if (!QImageWriter::supportedImageFormats().contains(format))
        return Problem{path, Tr::tr("the extension chooses the format, and must be an image's, such as png")};
    Result<PendingFile> file = PendingFile::create(path);
    if (!file)
        return file.problem();
    QImageWriter writer(&file->device(), format);
    const bool written = writer.write(image);
    if (Status flushed = file->flush(); !flushed)
        return flushed;
    if (!written)
        return Problem{path, compose(Tr::tr("cannot be written: %1"), writer.errorString())};
    return file->commit();
}

QStringList pictureExtensions()
{
    const QByteArrayList formats = QImageReader::supportedImageFormats();
    return {formats.begin(), formats.end()};
}

} // namespace tw
