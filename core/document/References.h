/// The other files that a map needs in order to be drawn.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// Tilesets, templates and images, each once, sorted.
QStringList referencedFiles(const Map& map);

/// Every path that a file holds itself, those of properties included; some may be empty.
using PathVisit = std::function<void(QString&)>;
void forEachPath(Map& map, const PathVisit& visit);
void forEachPath(Tileset& tileset, const PathVisit& visit);
void forEachPath(ObjectTemplate& file, const PathVisit& visit);

/// Makes everything in the map and its tilesets that referred to `from` refer to `to`.
void relocate(Map& map, const QString& from, const QString& to);

} // namespace tw
