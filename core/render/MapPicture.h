/// A whole map as one image.
#pragma once

#include "core/base/Cancel.h"
#include "core/map/Map.h"
#include "core/render/PictureCache.h"

namespace tw {

struct PictureOptions {
    double scale = 1;
    /// Gives tmxrasterizer's picture: its frame, a transparent ground and its look for shapes.
    bool crop = false;
    bool showsShapes = true;
};

/// A map with text objects needs a `QGuiApplication`, for its fonts.
Result<QImage> renderPicture(const Map& map, PictureCache& pictures, const PictureOptions& options,
                             const Cancel& cancel = {});

/// The extension chooses the format. A PNG is drawn and written band by band, so it is never held whole.
Status writeMapPicture(const Map& map, PictureCache& pictures, const PictureOptions& options,
                       const QString& path, const Cancel& cancel = {});

struct MapThumbnail {
    QImage image = {};
    /// Of the map, and of all that the image shows, in the map's pixels.
    QSize size = {};
    QRectF bounds = {};
    QSize tileSize = {};
    /// Why there is no image.
    QString fault = {};
};

/// At most `side` pixels each way, without shapes.
MapThumbnail drawThumbnail(const Map& map, PictureCache& pictures, int side, const Cancel& cancel = {});

} // namespace tw
