/// A picture that becomes a map, and what the current map is exported as.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void newMapFromPicture(Shell& shell);
void exportPicture(Shell& shell);
void exportLayer(Shell& shell);

} // namespace tw
