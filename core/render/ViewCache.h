/// The finished pixels of a view, in blocks. A frame copies them, and draws only what a change touched.
#pragma once

#include "core/map/ChangeSet.h"
#include "core/render/MapRenderer.h"

#include <QDeadlineTimer>

namespace tw {

/// Which part of the picture a view shows.
struct Viewport {
    /// Device pixels per pixel of the picture.
    double scale = 1;
    /// The view's top-left corner in the scaled picture. Whole numbers, so that blocks stay sharp.
    QPointF scroll;
    QSize size;

    QTransform toDevice() const { return {scale, 0, 0, scale, -scroll.x(), -scroll.y()}; }
    QPointF toPicture(QPointF device) const { return (device + scroll) / scale; }
    QRectF pictureRect() const { return {scroll / scale, QSizeF(size) / scale}; }
};

class ViewCache {
public:
    struct Look {
        QColor surround = Qt::darkGray;
        /// Behind a map that has no background colour of its own.
        QColor ground = Qt::gray;
        bool showsGrid = false;
        bool showsShapes = true;
        bool hasParallax = false;
        double pixelRatio = 1;
        std::shared_ptr<const ProgrammedEffects> programmed = {};

        /// Where there are any, all other layers give way to them.
        QList<LayerId> highlighted = {};

        friend bool operator==(const Look&, const Look&) = default;
    };

    explicit ViewCache(PictureCache& pictures) : m_renderer(pictures) {}

    MapRenderer& renderer() { return m_renderer; }
    void setLook(const Look& look);
    void setViewport(const Viewport& viewport);
    /// Returns the part of the view that must be painted again.
    QRect setMap(const Map& map, const ChangeSet& changes);
    /// Moves animations on, or with no time stops them. Returns the part of the view that changes.
    QRect setTime(std::optional<qint64> time);
    void forgetPictures();
    /// After that part of a picture has changed. Returns the part of the view that shows it.
    QRect forgetPixels(const QString& path, const QRect& changed);

    /// Paints `area` of the view; the painter works in device pixels. Once `patience` has run out, it shows
    /// blocks as they last were, and returns the part of the view that it must be asked for again.
    QRect paint(QPainter& painter, const QRect& area, QDeadlineTimer patience = QDeadlineTimer::Forever);

private:
    static constexpr int blockSide = 256;
    using BlockIndex = std::pair<qint64, qint64>;

    struct Block {
        QImage image;
        QRect stale;
        /// When it was last drawn, counted in blocks. Those that have waited longest go first.
        qint64 turn = 0;
        /// In the coordinates of the picture.
        Animated animated;
    };

    QRect invalidate(const QRectF& area);
    QRect invalidateAll();
    void paintFormerView(QPainter& painter, const QRect& area) const;
    QRectF reachOf(const QList<ObjectId>& objects);
    void redraw(BlockIndex index, Block& block);
    void dropBlocksOutOfView();
    bool hasParallaxLayers() const;
    void highlight();

    MapRenderer m_renderer;
    Look m_look;
    Viewport m_viewport;
    std::map<BlockIndex, Block> m_blocks;
    qint64 m_turn = 0;
    /// Those of the last scale, until the view has been drawn at this one.
    std::map<BlockIndex, Block> m_formerBlocks;
    double m_formerScale = 1;
};

} // namespace tw
