/// The context menu of the selected objects, on the map and in their dock.
#pragma once

#include "widgets/shell/Shell.h"

#include <QMenu>

namespace tw {

/// Such as "12  Door (warp)".
QString titleOfObject(const Map& map, const MapObject& object);
void fillObjectMenu(Shell& shell, QMenu& menu);

} // namespace tw
