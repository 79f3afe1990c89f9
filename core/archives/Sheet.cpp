#include "core/archives/Sheet.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/Pictures.h"

#include <QPainter>

#include <cmath>

namespace tw {

Result<Tileset> tilesetOf(const QString& name, const QList<NamedAsset>& pictures)
{
    Tileset tileset;
    tileset.name = name;
    // Not copied, since many frames may name one large part.
    QList<std::pair<const QImage*, QRect>> parts;
    for (const auto& [pictureName, asset] : pictures) {
        if (asset.image.isNull())
            continue;
        Tile& first = tileset.tiles[static_cast<int>(parts.size())];
        first.properties = {{"name", "string", pictureName}};
        for (const Asset::Frame& frame : asset.frames) {
            first.animation.append({static_cast<int>(parts.size()), frame.milliseconds});
            parts.append({&asset.image, frame.area});
        }
        if (asset.frames.isEmpty())
            parts.append({&asset.image, asset.image.rect()});
    }
    if (parts.isEmpty())
        return Problem{{}, Tr::tr("None of the selected entries is a picture.")};
    tileset.tileSize = {1, 1};
    for (const auto& [image, area] : std::as_const(parts))
        tileset.tileSize = tileset.tileSize.expandedTo(area.size());

    const QSize tile = tileset.tileSize;
    const int columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(parts.size()))));
    const qint64 rows = (parts.size() + columns - 1) / columns;
    if (std::max(tile.width(), tile.height()) > limits::tileSide ||
        rows * columns * tile.width() * tile.height() > limits::picturePixels / 4)
        return Problem{
            {},
            Tr::tr("These pictures would make too large a sheet. Select fewer, or leave out the largest.")};
    QImage sheet(columns * tile.width(), static_cast<int>(rows * tile.height()), QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int i = 0; i < parts.size(); ++i)
        if (const auto& [image, area] = parts.at(i); !area.isEmpty())
            painter.drawImage(i % columns * tile.width(), (i / columns + 1) * tile.height() - area.height(),
                              image->copy(area));
    painter.end();
    embedSheet(tileset, sheet);
    return tileset;
}

} // namespace tw
