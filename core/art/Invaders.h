/// Invaders as artworks, and the palette and mask files that shape them.
#pragma once

#include "core/art/Artwork.h"
#include "core/art/generators/Recipe.h"

namespace tw {

Artwork classicArtwork(int seed);
/// The register runs on from each to the next.
QList<Artwork> classicArtworks(int seed, int count);
Artwork invaderArtwork(const sprite::Recipe& recipe, const sprite::Genome& genome, const QString& name);

Result<int> readClassicSeed(const SourceFile& picture);
/// A GIMP palette, or a list of hexadecimal colours with one on each line.
Result<sprite::Palette> readPalette(const SourceFile& file);
/// Rows of `partLetters`.
Result<sprite::Mask> readMask(const SourceFile& file);
QByteArray maskText(const sprite::Mask& mask);

} // namespace tw
