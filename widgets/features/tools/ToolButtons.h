/// The middle of the tool bar, which shows the tools for the current layer's kind.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void addToolButtons(Shell& shell);

} // namespace tw
