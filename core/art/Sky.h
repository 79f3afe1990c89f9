/// A galaxy in files and maps.
#pragma once

#include "core/art/generators/Starlight.h"
#include "core/base/Progress.h"
#include "core/map/Map.h"

#include <QImage>

namespace tw {

/// A GIF gets `frames` frames. Any other picture gets one, or with more is numbered as in sky-001.png.
Status writeGalaxy(const sprite::Galaxy& galaxy, const sprite::GalaxyView& view, const QString& path,
                   int frames, double framesPerSecond, Progress& progress);

/// Writes the picture into `folder`, and puts it behind all layers, where it scrolls more slowly than they
/// do.
Status addSkyLayer(Map& map, const QImage& picture, const QString& folder);

} // namespace tw
