/// A tileset in a tab of its own.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Brings the tab to the front where it is open.
void openTilesetTab(Shell& shell, const QString& path);
/// Adds the action that makes a collection, and lets a tab's work come back after a crash.
void installTilesetTabs(Shell& shell);

} // namespace tw
