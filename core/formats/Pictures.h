/// Reading and writing image files, within the limits.
#pragma once

#include "core/base/Result.h"
#include "core/map/Picture.h"

#include <QImage>

namespace tw {

/// Reads only the image's header.
Result<QSize> measurePicture(const Picture& picture);
/// Premultiplied, with the picture's transparent colour taken out.
Result<QImage> readPicture(const Picture& picture);
/// The extension chooses the format.
Status writePicture(const QImage& image, const QString& path);
/// The extensions of the images that can be read.
QStringList pictureExtensions();

} // namespace tw
