#include "core/editing/pixels/ImageDocument.h"

#include "core/formats/Formats.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

Problem cannotBeWrittenBack(const QString& path)
{
    return {path, Tr::tr("is no still PNG of up to 8 bits, and would lose something if it were written back. "
                         "Open it in another editor, or save a copy as PNG")};
}

} // namespace

ImageDocument::ImageDocument(std::shared_ptr<DocumentStore> store, const QString& path,
                             const FileStamp& stamp, const StoredImage& image)
    : ValueDocument(std::move(store), path, stamp, image)
{
    m_drawing.reset(image.pixels);
    connect(&m_drawing, &Drawing::committed, this, [this](const QString& stepName) {
        StoredImage next = value();
        next.pixels = m_drawing.image();
        push({stepName, static_cast<std::size_t>(next.pixels.sizeInBytes())}, next);
    });
}

std::optional<Problem> ImageDocument::whyReadOnly() const
{
    return !path().isEmpty() && path() == value().protectedPath ? std::optional(cannotBeWrittenBack(path()))
                                                                : std::nullopt;
}

Status ImageDocument::recover(const UnsavedWork& work)
{
    Result<StoredImage> image = StoredImage::ofPng(work.file);
    if (!image)
        return image.problem();
    image->protectedPath = value().protectedPath;
    startOver(work.file.path, work.file.stamp, *image, false);
    return Done{};
}

void ImageDocument::close()
{
    Document::close();
    emit closed();
}

void ImageDocument::finishEdit()
{
    m_drawing.commit(Tr::tr("Pencil"));
}

QList<SaveFilter> ImageDocument::saveFilters() const
{
    return {{Tr::tr("PNG images"), {"png"}}};
}

Document::PendingSave ImageDocument::prepareSave(const QString& path, int filter)
{
    finishEdit();
    return ValueDocument::prepareSave(path, filter);
}

std::optional<UnsavedWork> ImageDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    if (m_recoverable.first != value().pixels.cacheKey())
        m_recoverable = {value().pixels.cacheKey(), value().png()};
    return UnsavedWork{kind, {path(), m_recoverable.second, stamp()}};
}

ImageDocument::Writer ImageDocument::writerOf(const StoredImage& image, const QString& path,
                                              int /*filter*/) const
{
    return [image, path](FileBatch& files, Progress& progress) -> Result<Problems> {
        if (!image.protectedPath.isEmpty() && isSameFile(path, image.protectedPath))
            return cannotBeWrittenBack(path);
        return writerOfBytes(path, image.png())(files, progress);
    };
}

std::function<Result<StoredImage>(const QString&)> ImageDocument::reader() const
{
    return
        [&formats = formats()](const QString& path) { return StoredImage::read(formats.locations(), path); };
}

} // namespace tw
