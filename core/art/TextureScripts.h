/// What is kept in the text of a texture script, and the scripts that come with the program.
#pragma once

#include "core/art/Texture.h"

namespace tw {

/// Its source with its values in the `PARAM` lines. With `keepsSize`, a comment at the end has its size,
/// frames and length.
QString sourceWithSliders(const TextureJob& job, bool keepsSize);
/// Takes the size, frames and length from that comment, and returns whether there is one.
bool readSliders(TextureJob& job);

struct TextureExample {
    QString title;
    QString path;
    bool isAnimated = false;
};
QList<TextureExample> textureExamples();

/// One tile of a script, or a picture as it is.
Result<QImage> tileOfTexture(const SourceFile& file, int side);
/// A terrain beside its ground, which may be null for none.
Result<QImage> terrainBesideGround(const QImage& terrain, const QImage& ground);

} // namespace tw
