#include "core/formats/MapImage.h"

#include "core/base/Limits.h"
#include "core/map/MapFrame.h"

#include <QScopeGuard>

namespace tw {
namespace {

/// The calls that are under way. They nest through `MapLoader`, which measures the images of each map.
struct MapImageNesting {
    QStringList openPaths;
    int mapCount = 0;
    std::optional<Problem> refusal;
};

} // namespace

Result<LoadedMap> openMapImage(const Formats& formats, const QString& path, const Cancel& cancel)
{
    constexpr int mostMaps = 64;
    thread_local MapImageNesting nesting;
    if (nesting.openPaths.isEmpty())
        nesting = {};
    if (!nesting.refusal && nesting.openPaths.contains(path))
        nesting.refusal = {path, Tr::tr("is a map that needs itself as an image")};
    if (!nesting.refusal && ++nesting.mapCount > mostMaps)
        nesting.refusal = {path, compose(Tr::tr("is past the limit of %1 maps in one image"), mostMaps)};
    if (nesting.refusal)
        return *nesting.refusal;

    nesting.openPaths.append(path);
    const auto leave = qScopeGuard([] { nesting.openPaths.removeLast(); });
    Result<LoadedMap> loaded = MapLoader(formats, cancel).open(path);
    if (nesting.refusal)
        return *nesting.refusal;
    return loaded;
}

Result<QSize> sizeAsImage(const LoadedMap& loaded)
{
    const QSizeF size = frameOf(loaded.map).size().expandedTo({1, 1});
    if (size.width() * size.height() > limits::picturePixels)
        return Problem{loaded.path, compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(),
                                            size.height(), limits::picturePixels)};
    return size.toSize();
}

} // namespace tw
