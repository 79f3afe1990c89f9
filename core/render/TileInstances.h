/// Where the pixels of tiles lie in a map's picture, and which of them lies at a point.
#pragma once

#include "core/render/MapRenderer.h"

namespace tw {

/// A tile as it is drawn in one place, while animations stand still.
struct TileInstance {
    LayerId layer = 0;
    /// 0 for one in a cell.
    ObjectId object = 0;
    /// Valid until the renderer gets another map.
    TileRef tile;
    TileArt art;
    /// From the tile's own pixels to the picture.
    QTransform placement;

    /// In its sheet; nothing outside the tile.
    std::optional<QPoint> pixelAt(QPointF point) const;
};

/// Those of a visible layer that lie at the point, from the front to the back.
QList<TileInstance> instancesAt(MapRenderer& renderer, const Layer& layer, QPointF point);
/// The topmost that is not transparent there or is on the layer `preferred`; or else the topmost.
std::optional<TileInstance> instanceShowingAt(MapRenderer& renderer, QPointF point, LayerId preferred);

/// Finds what shows one part of a picture.
class PixelUsers {
public:
    PixelUsers(MapRenderer& renderer, QString path, const QRect& part)
        : m_renderer(renderer), m_path(std::move(path)), m_part(part)
    {
    }

    /// Around all that does in that area of the map's picture. It looks at no cell outside.
    QRectF boundsWithin(const QRectF& area);

private:
    bool shows(TileRef tile) const;
    bool shows(Gid gid);

    MapRenderer& m_renderer;
    QString m_path;
    QRect m_part;
    QHash<Gid, bool> m_known;
};

} // namespace tw
