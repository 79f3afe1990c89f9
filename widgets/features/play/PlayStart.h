/// Where a playtest begins: at the start, under the pointer, or at an entrance.
#pragma once

#include "core/path/Way.h"
#include "widgets/features/play/PlayState.h"

namespace tw {

/// From a selected entrance; or else the map's own start; or else the pointer; or else any entrance or open
/// place.
void playLevel(PlayState& state);
void playFromPointer(PlayState& state);
/// Lists the entrances of the map, and the places where warps land in it.
void chooseEntrance(PlayState& state);

/// The player can take over at any time.
void replayWay(PlayState& state, const Arrival& arrival, const path::Way& way, int leg);

} // namespace tw
