/// Draws the tile layers of one map, remembering how each gid looks.
#pragma once

#include "core/map/Projection.h"
#include "core/render/RenderOptions.h"
#include "core/render/Sprite.h"
#include "core/render/TileArt.h"

#include <QMarginsF>

#include <unordered_map>

namespace tw {

/// One of several tile layers that lie right on each other.
struct StackedTiles {
    const TileGrid* tiles = nullptr;
    QRgb tint = 0xFFFFFFFF;
    double opacity = 1;
};

class TilePainter {
public:
    TilePainter(const MapGrid& grid, QList<TilesetRef> tilesets, PictureCache& pictures,
                RenderOptions::Style style);

    /// All that will be drawn, so that it need not measure the images of a collection that are not placed.
    void setLayers(std::vector<TileGrid> layers);
    /// Draws what touches `exposed`, from the bottom up, leaving out what an opaque tile hides. Where a cell
    /// is only a few pixels, the cost follows the pixels.
    Animated draw(QPainter& painter, std::span<const StackedTiles> stack, const QRectF& exposed,
                  std::optional<qint64> time);
    /// After pixels have changed, but no picture's size.
    void forgetPixels() { m_looksByTint.clear(); }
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
        std::optional<Sprite> sprite;
        double spriteScale = 0;
        bool hidesItsCell = false;
        std::optional<QRgb> average;
        bool isMeasured = false;
    };
    /// Of one tint. The low gids are also found without hashing.
    struct Looks {
        QRgb tint = 0;
        std::unordered_map<Gid, Look> all;
        std::vector<Look*> low;
        std::vector<std::optional<QRgb>> lowAverages;
    };
    struct Drawing;

    Looks& looksOf(QRgb tint);
    Look& lookOf(Gid gid, Looks& looks)
    {
        return gid < looks.low.size() && looks.low[gid] ? *looks.low[gid] : makeLook(gid, looks);
    }
    Look& makeLook(Gid gid, Looks& looks);
    void makeSprite(Look& look, double scale) const;
    Look& shownLook(Gid gid, Looks& looks, Cell cell, Drawing& drawing);
    void drawTile(Look& look, QPointF anchor, double opacity, Drawing& drawing) const;
    void drawLayer(const StackedTiles& layer, const QRectF& anchors, Drawing& drawing);
    void drawCellByCell(std::span<const StackedTiles> stack, CellRect cells, Drawing& drawing);
    void drawFromAfar(QPainter& painter, std::span<const StackedTiles> stack, const QRectF& exposed);
    void addUnder(std::span<QRgb> colors, std::span<const Cell> cells, std::vector<int>& open,
                  const StackedTiles& layer);
    QRgb averageOf(Gid gid, Looks& looks);
    void measureSheets();
    void measurePlacedImages();
    void reachAlso(const QRectF& box);
    const QMarginsF& overhang();

    Projection m_projection;
    QList<TilesetRef> m_tilesets;
    PictureCache& m_pictures;
    RenderOptions::Style m_style;
    std::unordered_map<QRgb, Looks> m_looksByTint;
    /// As they are, and as they were when their images were last measured.
    std::vector<TileGrid> m_layers;
    std::vector<TileGrid> m_measuredLayers;
    bool m_hasNewLayers = false;
    /// What tiles can cover, from a cell's anchor.
    QRectF m_reach;
    std::optional<QMarginsF> m_overhang;
};

} // namespace tw
