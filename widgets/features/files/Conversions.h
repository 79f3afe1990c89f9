/// A picture that becomes a map, and a map that becomes a ZIP.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void newMapFromPicture(Shell& shell);
void exportWithDependencies(Shell& shell);

} // namespace tw
