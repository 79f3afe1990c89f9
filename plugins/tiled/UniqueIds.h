/// Files may leave out ids, or repeat them. The model needs each once.
#pragma once

#include "core/map/Map.h"

namespace tw::tiled {

/// Gives a fresh id to each layer and object that has none or repeats one. See `MapObject::statedId`.
void makeIdsUnique(Map& map);

} // namespace tw::tiled
