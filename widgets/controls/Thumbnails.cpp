#include "widgets/controls/Thumbnails.h"

#include "core/render/TileArt.h"

#include <QPainter>
#include <QPixmap>

namespace tw {

QIcon tileIcon(TileRef tile, PictureCache& pictures)
{
    const TileArt art = TileArt::of(tile, pictures);
    return art.isMissing() ? QPixmap()
                           : QPixmap::fromImage(art.image.copy(art.part).scaled(96, 96, Qt::KeepAspectRatio));
}

QBrush checkerboard(const QPalette& palette)
{
    const QColor base = palette.color(QPalette::Base);
    QPixmap squares(16, 16);
    squares.fill(base);
    QPainter painter(&squares);
    for (const int at : {0, 8})
        painter.fillRect(at, at, 8, 8, base.lightness() < 128 ? base.lighter(135) : base.darker(108));
    return squares;
}

} // namespace tw
