/// Moving among docks with keys, and showing where the keys go.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installFocus(Shell& shell);
/// Neither closed, nor behind another in its group of tabs.
bool isInFront(const QDockWidget& dock);
/// Opens it, brings it to the front, and gives it the keys.
void enterDock(QDockWidget& dock);

} // namespace tw
