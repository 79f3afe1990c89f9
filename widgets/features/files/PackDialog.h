/// Export with All It Needs: shows what would go into the ZIP and what not, before it is written.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// The ZIP gets the files on disk, so it offers to `save` a map that has changed.
void exportWithDependencies(Shell& shell, const std::function<bool()>& save);

} // namespace tw
