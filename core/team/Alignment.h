/// Brings versions of a map into one numbering, so that equal ids mean the same thing.
#pragma once

#include "core/formats/MapLoader.h"

namespace tw {

/// A version that was read in another folder refers to the files that lie in the same places around `model`.
void rebaseOnto(LoadedMap& version, const LoadedMap& model);

/// Gives all the same list of tilesets, in the first one's order and as far as can be with its gids. Each
/// keeps its own version of a tileset. Returns, for each map, which of the list it had.
std::vector<std::vector<bool>> alignTilesets(const std::vector<Map*>& maps);

/// Layers that `model` has too get its ids. Others keep theirs where those are `nextId` or above, and else
/// get new ones.
void alignLayers(Map& map, const Map& model, LayerId nextId);

/// By how many cells the content of `resized` seems to have moved when it got its new size.
Cell shiftOfResize(const Map& before, const Map& resized);

} // namespace tw
