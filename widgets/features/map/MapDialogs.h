/// The dialogs that resize a map and offset its layers. Each makes its change when it is accepted.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void askToResize(Shell& shell, MapEditor& editor);
void askToOffset(Shell& shell, MapEditor& editor);

} // namespace tw
