/// Draws the tile layers of one map, remembering how each gid looks.
#pragma once

#include "core/map/Projection.h"
#include "core/render/RenderOptions.h"
#include "core/render/TileArt.h"

#include <QMarginsF>

#include <unordered_map>

namespace tw {

class TilePainter {
public:
    TilePainter(const MapGrid& grid, QList<TilesetRef> tilesets, PictureCache& pictures,
                RenderOptions::Style style);

    /// Draws what touches `exposed`. Where a cell is only a few pixels, the cost follows the pixels.
    Animated draw(QPainter& painter, const TileGrid& tiles, const QColor& tint, const QRectF& exposed,
                  std::optional<qint64> time);
    /// Around everything that any tile in those cells could cover.
    QRectF reachOf(CellRect cells);
    /// Exactly around the tiles.
    QRectF boundsOf(const TileGrid& tiles);

private:
    struct Look {
        TileArt art;
        /// Both relative to the cell's anchor.
        QTransform placement;
        QRectF bounds;
        QList<AnimationFrame> frames;
        Gid firstGid = 0;
        /// The tile as it looks at `spriteScale`, and as one colour. Made when first needed.
        QImage sprite;
        double spriteScale = 0;
        std::optional<QRgb> average;
    };
    using Looks = std::unordered_map<Gid, Look>;

    Look& lookOf(Gid gid, QRgb tint);
    void drawSprite(QPainter& painter, Look& look, QPointF anchor, const QTransform& toDevice) const;
    void drawFromAfar(QPainter& painter, const TileGrid& tiles, QRgb tint, const QRectF& exposed);
    QRgb averageOf(Gid gid, QRgb tint);
    const QMarginsF& overhang();

    Projection m_projection;
    QList<TilesetRef> m_tilesets;
    PictureCache& m_pictures;
    RenderOptions::Style m_style;
    std::unordered_map<QRgb, Looks> m_looksByTint;
    /// The average colours of the low gids, by tint, for the inner loop of a far view.
    std::unordered_map<QRgb, std::vector<std::optional<QRgb>>> m_averagesByTint;
    std::optional<QMarginsF> m_overhang;
};

} // namespace tw
