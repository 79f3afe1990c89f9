#include "core/editing/pixels/FrameLayout.h"

#include <cstring>

namespace tw {
namespace {

QRect rectAt(const FrameLayout& layout, int column, int row)
{
    return {QPoint(layout.margin + column * (layout.size.width() + layout.spacing),
                   layout.margin + row * (layout.size.height() + layout.spacing)),
            layout.size};
}

} // namespace

FrameLayout FrameLayout::of(const TilesetRef& tileset)
{
    const int columns = tileset.grid().width;
    if (!tileset.tileset || tileset.tileset->isCollection() || columns == 0)
        return {};
    const Tileset& own = *tileset.tileset;
    FrameLayout layout{own.tileSize, own.margin, own.spacing, {}, false};
    for (const auto& [id, tile] : own.tiles) {
        QList<QRect> frames;
        for (const AnimationFrame frame : tile.frames())
            if (const QRect area = rectAt(layout, frame.tileId % columns, frame.tileId / columns);
                !frames.contains(area))
                frames.append(area);
        if (!frames.isEmpty())
            layout.animations.append(frames);
    }
    return layout;
}

QRect FrameLayout::frameAt(QPoint pixel, QSize image) const
{
    if (size.isEmpty())
        return {QPoint(), image};
    const auto indexOf = [this](int place, int length, int whole) {
        return std::max(0, std::min(place, whole - 1) - margin) / (length + spacing);
    };
    return rectAt(*this, indexOf(pixel.x(), size.width(), image.width()),
                  indexOf(pixel.y(), size.height(), image.height())) &
           QRect(QPoint(), image);
}

QList<QRect> FrameLayout::animationOf(const QRect& frame, QSize image) const
{
    for (const QList<QRect>& animation : animations)
        if (animation.contains(frame))
            return animation;
    return playsRows ? runOf(frame, image) : QList{frame};
}

QList<QRect> FrameLayout::runOf(const QRect& frame, QSize image) const
{
    if (!playsRows)
        return animationOf(frame, image);
    if (size.isEmpty())
        return {frame};
    QList<QRect> row;
    for (int x = margin; x < image.width(); x += size.width() + spacing)
        row.append(frameAt({x, frame.y()}, image));
    return row;
}

QImage withFrameRepeated(const QImage& strip, const QRect& frame)
{
    QImage wider = strip.copy(0, 0, strip.width() + frame.width(), strip.height());
    const qsizetype bytes = strip.depth() / 8;
    for (int y = 0; y < strip.height(); ++y)
        std::memcpy(wider.scanLine(y) + (frame.right() + 1) * bytes,
                    strip.constScanLine(y) + frame.x() * bytes, (strip.width() - frame.x()) * bytes);
    return wider;
}

} // namespace tw
