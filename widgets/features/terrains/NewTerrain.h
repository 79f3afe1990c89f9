/// Making a terrain of 47 tiles from a small picture.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Offers its tileset to the current map.
void askForNewTerrain(Shell& shell);

} // namespace tw
