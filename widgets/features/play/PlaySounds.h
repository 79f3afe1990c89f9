/// What a playtest sounds like.
#pragma once

#include "widgets/features/play/PlayState.h"

namespace tw {

/// The map's sounds as the player hears them, and those that scenes play.
void addPlaySounds(PlayState& state);

} // namespace tw
