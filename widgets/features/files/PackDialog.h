/// Export with All It Needs: shows what would go into the ZIP and what not, before it is written.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void exportWithDependencies(Shell& shell);

} // namespace tw
