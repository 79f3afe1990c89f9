/// A map's neighbours in its world.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installWorlds(Shell& shell);

} // namespace tw
