/// Closing, reopening, reloading and switching tabs, and the tabs' own menu.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void addTabActions(Shell& shell);

} // namespace tw
