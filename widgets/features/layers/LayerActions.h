/// The Layer menu.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Those of its actions that the dock shows too.
struct LayerActions {
    QList<QAction*> adders;
    QList<QAction*> arrangers;
    QAction* remove = nullptr;
};

LayerActions addLayerActions(Shell& shell);

} // namespace tw
