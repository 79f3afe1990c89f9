/// Which pixels a tile has, and how they are placed.
#pragma once

#include "core/map/Map.h"
#include "core/render/PictureCache.h"

#include <QTransform>

class QPainter;

namespace tw {

struct TileArt {
    /// Null for a tile that cannot be shown.
    QImage image;
    QRect part;
    QPoint offset;
    bool keepsAspect = false;
    bool drawsAtGridSize = false;

    /// With `ignoresStatedWidth`, columns follow the image on disk even where it was widened, as in Tiled.
    static TileArt of(TileRef tile, PictureCache& pictures, bool ignoresStatedWidth = false);

    /// The one that `of` takes its pixels from; null for a tile without a tileset.
    static Picture pictureOf(TileRef tile);

    bool isMissing() const { return image.isNull(); }
    /// The size that it has on a tile layer.
    QSize sizeIn(const MapGrid& grid) const
    {
        return isMissing() || drawsAtGridSize ? grid.tileSize : part.size();
    }
    /// From the tile's own pixels to the picture, when the unflipped tile is to fill `box`.
    QTransform placement(const QRectF& box, Gid flips, Orientation orientation) const;
    void draw(QPainter& painter, const QTransform& placement) const;
};

/// Stands in for a tile or image that cannot be shown.
void drawPlaceholder(QPainter& painter, const QRectF& box);

struct AnimationState {
    int tileId = 0;
    /// When the next frame is due.
    qint64 until = 0;
};

/// The frame that a tile shows at `time`, in milliseconds; nothing when it is not animated.
std::optional<AnimationState> animationAt(const QList<AnimationFrame>& frames, qint64 time);

} // namespace tw
