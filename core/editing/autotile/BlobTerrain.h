/// A whole terrain of 47 tiles, put together from the quarters of a few.
#pragma once

#include "core/base/Result.h"
#include "core/map/Tileset.h"

#include <QImage>

namespace tw {

struct BlobRecipe {
    /// RPG Maker's blocks of 2 x 3 tiles, of which there may be several; or the terrain and the ground around
    /// it, side by side.
    enum class Layout { RpgMaker, Pair };
    /// For a pair.
    enum class Edge { Round, Square, Ragged };

    Layout layout = Layout::RpgMaker;
    int side = 16;
    Edge edge = Edge::Round;
    bool hasRim = true;
    /// Its tiles are walls, and in a side view the ground to stand on.
    bool isSolid = false;

    /// For a picture of just one block or pair.
    static BlobRecipe guessedFrom(QSize size);
};

constexpr auto namesOf(BlobRecipe::Layout)
{
    return std::array{"rpgmaker", "pair"};
}

constexpr auto namesOf(BlobRecipe::Edge)
{
    return std::array{"round", "square", "ragged"};
}

/// Its sheet is embedded, with six rows of eight tiles for each terrain. The last of a pair's is its plain
/// ground.
Result<Tileset> blobTerrainOf(const QString& name, const QImage& picture, const BlobRecipe& recipe);

} // namespace tw
