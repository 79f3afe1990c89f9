/// Where the user left off: the tabs with their views and selections, and the switches. Each project has its
/// own.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void saveSession(Shell& shell);
/// Opens what was open in that project, or without one when the window last closed. Files that are gone
/// are named. Returns whether there was anything.
bool restoreSession(Shell& shell, const QString& projectPath = {});

} // namespace tw
