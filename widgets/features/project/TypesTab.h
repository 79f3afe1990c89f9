/// The tab that edits a project's classes and enums.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Brings the tab to the front where it is open.
void openTypesTab(Shell& shell, const QString& projectPath);
/// Lets its work come back after a crash, and has the open maps follow a save.
void installTypesTab(Shell& shell);

} // namespace tw
