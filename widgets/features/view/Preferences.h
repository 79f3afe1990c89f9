/// The dialog for what holds in every project.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

void installPreferences(Shell& shell);

} // namespace tw
