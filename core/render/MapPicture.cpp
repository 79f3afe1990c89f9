#include "core/render/MapPicture.h"

#include "core/base/Limits.h"
#include "core/render/MapRenderer.h"

#include <QPainter>

#include <cmath>

namespace tw {

Result<QImage> renderPicture(const Map& map, PictureCache& pictures, const PictureOptions& options,
                             const Cancel& cancel)
{
    using Style = RenderOptions::Style;
    MapRenderer renderer(pictures,
                         {options.crop ? Style::Rasterizer : Style::Editor, options.showsShapes, 0});
    renderer.setMap(map);
    const QRectF frame = options.crop ? renderer.frame() : renderer.wholeBounds();
    const double width = std::max(1.0, std::floor(frame.width() * options.scale));
    const double height = std::max(1.0, std::floor(frame.height() * options.scale));
    QImage image;
    if (width * height <= limits::picturePixels)
        image = QImage(static_cast<int>(width), static_cast<int>(height),
                       options.crop ? QImage::Format_ARGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return Problem{
            {},
            compose(Tr::tr("a picture of %1 x %2 pixels is past the limit of %3; choose a smaller scale"),
                    width, height, limits::picturePixels)};
    image.fill(options.crop || !map.background.isValid() ? QColor(Qt::transparent) : map.background);

    // In pieces, since QPainter cannot reach beyond 32,767 pixels.
    constexpr int piece = 4096;
    for (int y = 0; y < image.height(); y += piece) {
        for (int x = 0; x < image.width(); x += piece) {
            if (cancel.stop_requested())
                return cancelled({});
            QImage part(image.scanLine(y) + qsizetype{x} * 4, std::min(piece, image.width() - x),
                        std::min(piece, image.height() - y), image.bytesPerLine(), image.format());
            QPainter painter(&part);
            painter.translate(-x, -y);
            painter.scale(options.scale, options.scale);
            painter.translate(-frame.topLeft());
            renderer.draw(painter, painter.transform().inverted().mapRect(QRectF(part.rect())));
        }
    }
    return image;
}

MapThumbnail drawThumbnail(const Map& map, PictureCache& pictures, int side, const Cancel& cancel)
{
    MapRenderer renderer(pictures, {.showsShapes = false});
    renderer.setMap(map);
    const QRectF bounds = renderer.wholeBounds();
    const double scale = std::min(1.0, side / std::max({1.0, bounds.width(), bounds.height()}));
    const Result<QImage> image = renderPicture(map, pictures, {.scale = scale, .showsShapes = false}, cancel);
    return {image ? *image : QImage(), renderer.frame().size().toSize(), bounds, map.tileSize,
            image ? QString() : image.problem().cause};
}

} // namespace tw
