/// Shows the maps that lie around the current one in its world, and places it there.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installNeighbours(Shell& shell);

} // namespace tw
