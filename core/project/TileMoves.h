/// Finds the tiles of a sheet again in another version of its image.
#pragma once

#include "core/map/Tileset.h"

#include <QImage>

namespace tw {

/// An image cut into tiles.
struct TileSheet {
    QSize tileSize;
    CellSize grid;
    /// The premultiplied pixels of each tile; none where the image is not known.
    QList<QByteArray> tiles;

    /// All the tiles that the image has room for.
    static TileSheet whole(const Tileset& tileset, const QImage& image);
    /// The tiles as the tileset numbers them, by the width that it states. The image may be null.
    static TileSheet numbered(const Tileset& tileset, const QImage& image);

    /// The same for sheets whose ids stand for the same pixels.
    QString fingerprint() const;
    /// How many different tiles both have, apart from the empty one.
    int sharedWith(const TileSheet& other) const;
};

struct TileMoves {
    static constexpr int gone = -1;

    /// For each old id.
    std::vector<int> newIds;
    /// How many were found with small changes, and how many only by their place.
    int retouched = 0;
    int repainted = 0;

    enum class Repainting { Expected, RuledOut };

    /// A tile goes where its pixels are, or else to the nearest tile that is nearly the same. One that is
    /// nowhere has been repainted: it moves with its neighbours or keeps its column and row, unless that
    /// place is empty or another has moved there.
    static TileMoves between(const TileSheet& before, const TileSheet& after,
                             Repainting repainting = Repainting::Expected);

    int newIdOf(int id) const { return id >= 0 && id < std::ssize(newIds) ? newIds[id] : gone; }
    /// Those that are gone included.
    int movedCount() const;
};

} // namespace tw
