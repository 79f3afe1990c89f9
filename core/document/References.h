/// The other files that a map needs in order to be drawn.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// Tilesets, templates and images, each once, sorted.
QStringList referencedFiles(const Map& map);

/// Makes everything in the map and its tilesets that referred to `from` refer to `to`.
void relocate(Map& map, const QString& from, const QString& to);

} // namespace tw
