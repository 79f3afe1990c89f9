/// Invaders as artworks, and the palette and mask files that shape them.
#pragma once

#include "core/art/Artwork.h"
#include "core/art/generators/Actor.h"

namespace tw {

Artwork classicArtwork(int seed);
/// The register runs on from each to the next.
QList<Artwork> classicArtworks(int seed, int count);
Artwork invaderArtwork(const sprite::Recipe& recipe, const sprite::Genome& genome, const QString& name);

/// With all its poses in each facing.
Artwork actorArtwork(sprite::Cast cast, const sprite::Recipe& recipe, const sprite::Genome& genome,
                     const QList<sprite::Facing>& facings, const QString& name);
/// Only the frames that a gallery shows.
Artwork actorPreview(sprite::Cast cast, const sprite::Recipe& recipe, const sprite::Genome& genome,
                     sprite::Facing facing);

enum class Facings { Side, Four };
constexpr auto namesOf(Facings)
{
    return std::array{"side", "four"};
}
/// One that is seen from the side faces right, and is flipped to face left.
QList<sprite::Facing> facingsOf(Facings facings);

Result<int> readClassicSeed(const SourceFile& picture);
/// A GIMP palette, or a list of hexadecimal colours with one on each line.
Result<sprite::Palette> readPalette(const SourceFile& file);
/// Rows of `partLetters`.
Result<sprite::Mask> readMask(const SourceFile& file);
QByteArray maskText(const sprite::Mask& mask);

} // namespace tw
