/// The other files that a map needs in order to be drawn.
#pragma once

#include "core/editing/edits/PropertyOwner.h"
#include "core/map/Map.h"

namespace tw {

/// Those of its image layers and of its own and its templates' tilesets.
void forEachPicture(const Map& map, const std::function<void(const Picture&)>& visit);
/// Those of them that drawing it needs: of a collection, only the tiles that it has placed.
QList<Picture> picturesDrawnBy(const Map& map);
/// Tilesets, templates and images, each once, sorted.
QStringList referencedFiles(const Map& map);

/// What a file says that a path leads to. `Content` is a tileset or a template.
enum class PathUse { Content, Image, Property };
/// Every path that a file holds itself, those of properties included; some may be empty.
using PathVisit = std::function<void(QString&, PathUse)>;
void forEachPath(Map& map, const PathVisit& visit);
void forEachPath(Tileset& tileset, const PathVisit& visit);
void forEachPath(ObjectTemplate& file, const PathVisit& visit);

/// The properties of the type file that name one, as the game sees them: inherited ones and members too.
void forEachNamedFile(const Map& map, const std::function<void(const Property&, PropertyOwner owner)>& visit);

/// Makes everything in the map and its tilesets that referred to `from` refer to `to`.
void relocate(Map& map, const QString& from, const QString& to);

} // namespace tw
