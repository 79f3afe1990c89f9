/// XNA's textures.
#pragma once

#include "core/vfs/Binary.h"

#include <QImage>

namespace tw::xnb {

struct Texture {
    /// Its first level, as it is stored. The six faces of a cube lie side by side.
    QImage image;
    QString format;
    int levels = 0;
    /// XNA 4 and MonoGame premultiply colours unless they are told not to, and the file does not say which.
    bool mayBePremultiplied = false;
    bool isCompressed = false;

    /// With straight alpha, as image files have it. A colour brighter than its alpha shows that the texture
    /// has that already.
    QImage picture() const;
    /// False also where its pixels do not tell.
    bool hasStraightAlpha() const;
};

/// Throws `Malformed`.
Texture readTexture(ByteReader& reader, int xnbVersion, bool isCube);
/// From bytes in the order R G B A.
Texture textureOfRgba(QByteArrayView bytes, int width, int height);

} // namespace tw::xnb
