/// Moving among docks with keys, and showing where the keys go.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installFocus(Shell& shell);

} // namespace tw
