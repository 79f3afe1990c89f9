/// Shows what a picture becomes in a game's own format, before it goes into the archive.
#pragma once

#include "core/archives/Replacing.h"
#include "widgets/shell/Shell.h"

namespace tw {

bool acceptsConversion(Shell& shell, const QString& title, const Conversion& conversion);

} // namespace tw
