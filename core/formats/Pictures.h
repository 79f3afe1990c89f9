/// Reading and writing image files, within the limits.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/Tileset.h"

#include <QImage>

namespace tw {

/// Decodes only the image's header.
Result<QSize> measurePicture(const Locations& locations, const Picture& picture);
Result<QSize> measurePicture(const SourceFile& file);
/// Premultiplied, with the picture's transparent colour taken out.
Result<QImage> readPicture(const Locations& locations, const Picture& picture);
/// With its values as they are stored.
Result<QImage> decodePicture(const SourceFile& file);

/// The extension chooses the format.
Status writePicture(const QImage& image, const QString& path);
Status writePictureInto(FileBatch& files, const QImage& image, const QString& path);
QByteArray pngBytes(const QImage& image);
/// The tileset must have its size of tiles and its spacing.
void embedSheet(Tileset& tileset, const QImage& sheet);
/// The extensions of the images that can be read.
QStringList pictureExtensions();

} // namespace tw
