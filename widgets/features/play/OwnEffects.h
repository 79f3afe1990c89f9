/// Running a map's own effect scripts.
#pragma once

#include "widgets/features/play/PlayState.h"

namespace tw {

/// The switch that lets the current map's own effects run.
Action programmedEffectsAction(Shell& shell);

} // namespace tw
