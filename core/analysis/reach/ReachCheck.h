/// Whether a level can be finished.
#pragma once

#include "core/analysis/reach/Finding.h"
#include "core/analysis/reach/JumpMemory.h"

namespace tw {

/// From each start: what cannot be reached, and where the player can get stuck. Keys open doors.
QList<Finding> checkReach(const Level& level, JumpMemory& jumps, const Cancel& cancel = {});

} // namespace tw
