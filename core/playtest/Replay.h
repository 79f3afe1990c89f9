/// The keys that play a way through a side view.
#pragma once

#include "core/path/Way.h"
#include "core/playtest/Recording.h"

namespace tw {

struct Replay {
    /// Without foes and scenes, which a search knows nothing of, and without exits that would end it early.
    Staged staged;
    Recording recording;

    /// The way must begin where the player of `staged` does.
    static Replay of(Staged staged, const path::Way& way);
};

/// Such as "right x12, right+jump x20": what is held down, and for how many steps.
QString keysOf(const path::Way& way);

} // namespace tw
