/// Opening, placing and making templates.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installTemplates(Shell& shell);

} // namespace tw
