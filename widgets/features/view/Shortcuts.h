/// Keys that the user has chosen in place of the usual ones.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Call once all actions are there.
void installShortcuts(Shell& shell);

} // namespace tw
