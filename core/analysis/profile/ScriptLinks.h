/// The table of warps that live in a game's scripts, which the game's build writes.
#pragma once

#include "core/analysis/profile/GameProfile.h"

namespace tw {

/// Tab-separated: from, x, y, width, height, to, to_x, to_y. A first line of those names may give another
/// order.
Result<QList<ScriptLink>> readScriptLinks(const SourceFile& file);

} // namespace tw
