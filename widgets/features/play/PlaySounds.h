/// What a playtest sounds like.
#pragma once

#include "widgets/features/play/PlayState.h"

namespace tw {

/// The map's sounds as the player hears them, those that scenes play, and those of jumps, shots and the like.
void addPlaySounds(PlayState& state);

} // namespace tw
