#include "core/render/TileArt.h"

#include "core/map/Projection.h"

#include <QPainter>

namespace tw {

TileArt TileArt::of(TileRef tile, PictureCache& pictures, bool ignoresStatedWidth)
{
    if (!tile.owner || !tile.owner->tileset)
        return {};
    const Tileset& tileset = *tile.owner->tileset;
    TileArt art{{}, {}, tileset.tileOffset, tileset.keepsAspect, tileset.drawsAtGridSize};
    if (const Tile* own = tile.tile(); own && !own->picture.isNull()) {
        art.image = pictures.image(own->picture);
        art.part = own->part.isEmpty() ? art.image.rect() : own->part;
    } else if (const QImage sheet = pictures.image(tileset.picture); !sheet.isNull()) {
        const CellSize found = tileset.gridOf(sheet.size());
        const int columns =
            ignoresStatedWidth || tile.owner->grid().width == 0 ? found.width : tile.owner->grid().width;
        if (columns == 0 || tile.id % columns >= found.width || tile.id / columns >= found.height)
            return {};
        const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
        art.image = sheet;
        art.part = {QPoint(tileset.margin + tile.id % columns * step.width(),
                           tileset.margin + tile.id / columns * step.height()),
                    tileset.tileSize};
    }
    return art;
}

Picture TileArt::pictureOf(TileRef tile)
{
    if (const Tile* own = tile.tile(); own && !own->picture.isNull())
        return own->picture;
    return tile.owner && tile.owner->tileset ? tile.owner->tileset->picture : Picture();
}

QTransform TileArt::placement(const QRectF& box, Gid flips, Orientation orientation) const
{
    double scaleX = box.width() / part.width();
    double scaleY = box.height() / part.height();
    if (keepsAspect)
        scaleX = scaleY = std::min(scaleX, scaleY);
    QPointF centre = box.center() + QPointF(offset.x() * scaleX, offset.y() * scaleY);
    // With its sides swapped, the tile still stands on the box's bottom-left corner.
    if ((flips & flipDiagonal) != 0 && orientation != Orientation::Hexagonal)
        centre += QPointF(1, 1) * (box.height() - box.width()) / 2;
    return QTransform::fromTranslate(-part.width() / 2.0, -part.height() / 2.0) *
           QTransform::fromScale(scaleX, scaleY) * flipTransform(flips, orientation) *
           QTransform::fromTranslate(centre.x(), centre.y());
}

void TileArt::draw(QPainter& painter, const QTransform& placement) const
{
    if (placement.type() <= QTransform::TxTranslate) {
        painter.drawImage(QPointF(placement.dx(), placement.dy()), image, part);
        return;
    }
    const QTransform outer = painter.transform();
    painter.setTransform(placement * outer);
    painter.drawImage(QPointF(), image, part);
    painter.setTransform(outer);
}

void drawPlaceholder(QPainter& painter, const QRectF& box)
{
    const QRectF inner = box.adjusted(0.5, 0.5, -0.5, -0.5);
    painter.save();
    painter.fillRect(inner, QColor(0, 0, 0, 128));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::red, 1, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inner);
    painter.drawLine(inner.topLeft(), inner.bottomRight());
    painter.drawLine(inner.topRight(), inner.bottomLeft());
    painter.restore();
}

std::optional<AnimationState> animationAt(const QList<AnimationFrame>& frames, qint64 time)
{
    qint64 period = 0;
    for (const AnimationFrame frame : frames)
        period += frame.milliseconds;
    if (period == 0)
        return std::nullopt;
    qint64 until = time - time % period;
    for (const AnimationFrame frame : frames) {
        until += frame.milliseconds;
        if (until > time)
            return AnimationState{frame.tileId, until};
    }
    return std::nullopt;
}

} // namespace tw
