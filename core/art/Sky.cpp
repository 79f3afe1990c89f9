#include "core/art/Sky.h"

#include "core/art/Artwork.h"
#include "core/art/Gif.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/formats/Pictures.h"
#include "core/map/Projection.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {

Status writeGalaxy(const sprite::Galaxy& galaxy, const sprite::GalaxyView& view, const QString& path,
                   int frames, double framesPerSecond, Progress& progress)
{
    progress.total = frames;
    const auto frameAt = [&](int frame) -> Result<QImage> {
        if (progress.cancel.stop_requested())
            return cancelled(path);
        progress.done = frame;
        sprite::GalaxyView later = view;
        later.seconds += frame / framesPerSecond;
        return toImage(drawGalaxy(galaxy, later));
    };
    return writeFiles([&](FileBatch& files) -> Status {
        if (extensionOf(path) == "gif")
            return writeGifInto(files, path, frames, qRound(1000 / framesPerSecond), frameAt);
        const QFileInfo file(path);
        for (int frame = 0; frame < frames; ++frame) {
            const QString numbered = compose("%1/%2-%3.%4", file.path(), file.completeBaseName(),
                                             toText(frame + 1).rightJustified(3, u'0'), file.suffix());
            const Result<QImage> image = frameAt(frame);
            if (!image)
                return image.problem();
            if (Status written = writePictureInto(files, *image, frames == 1 ? path : numbered); !written)
                return written;
        }
        return Done{};
    });
}

Status addSkyLayer(Map& map, const QImage& picture, const QString& folder)
{
    const Result<QString> path = placeInto(folder, "galaxy.png", pngBytes(picture));
    if (!path)
        return path.problem();
    constexpr double depth = 0.3;
    const QPointF middle = Projection(map).bounds(map.usedArea()).center();
    Layer& layer = *map.layer(addLayer(map, LayerKind::Image, {}, Tr::tr("Galaxy")));
    layer.picture = {*path, picture.size()};
    layer.parallax = {depth, depth};
    // So that it lies in the middle of a view that looks at the middle of the map.
    layer.offset = (middle - (middle - map.parallaxOrigin) * (1 - depth) -
                    QPointF(picture.width(), picture.height()) / 2)
                       .toPoint();
    return Done{};
}

} // namespace tw
