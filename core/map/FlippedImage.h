#pragma once

#include <QImage>

namespace tw {

/// A mirror image. Qt's own function for this has one name before 6.9 and another since.
[[nodiscard]] inline QImage flipped(const QImage& image, bool across, bool down)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return image.flipped((across ? Qt::Horizontal : Qt::Orientations()) |
                         (down ? Qt::Vertical : Qt::Orientations()));
#else
    return image.mirrored(across, down);
#endif
}

} // namespace tw
