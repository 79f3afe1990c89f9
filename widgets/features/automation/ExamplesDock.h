/// The dock in which rules by example are listed and edited.
#pragma once

#include "widgets/features/automation/Examples.h"

namespace tw {

void installExamplesDock(Examples& examples);

} // namespace tw
