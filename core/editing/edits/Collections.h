/// Changes to a tileset whose tiles each have an image of their own.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/Tileset.h"

namespace tw {

/// Each with its size, or why one of them is no image.
Result<QList<Picture>> measuredPictures(const Locations& locations, const QStringList& paths);
/// Returns their ids, which are above those of all tiles and at least `firstFree`. An image that already is a
/// tile stays that tile.
QList<int> addImages(Tileset& tileset, const QList<Picture>& images, int firstFree = 0);
void replaceImage(Tileset& tileset, int id, const Picture& image);
/// The others keep their ids. Animations and terrains let go of them.
void removeTiles(Tileset& tileset, const QList<int>& ids);

} // namespace tw
