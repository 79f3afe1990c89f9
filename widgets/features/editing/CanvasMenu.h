/// The menu of the map, and the actions that are about the place of the pointer.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installCanvasMenu(Shell& shell);

} // namespace tw
