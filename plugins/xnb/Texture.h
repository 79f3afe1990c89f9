/// XNA's textures. Values are taken as they are stored, since nothing says whether alpha is premultiplied.
#pragma once

#include "core/vfs/Binary.h"

#include <QImage>

namespace tw::xnb {

struct Texture {
    /// Its first level. The six faces of a cube lie side by side.
    QImage image;
    QString format;
    int levels = 0;
};

/// Throws `Malformed`.
Texture readTexture(ByteReader& reader, int xnbVersion, bool isCube);
/// From bytes in the order R G B A.
QImage imageOfRgba(QByteArrayView bytes, int width, int height);

} // namespace tw::xnb
