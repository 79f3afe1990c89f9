/// The actions that work on the selected objects.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void addObjectActions(Shell& shell);

} // namespace tw
