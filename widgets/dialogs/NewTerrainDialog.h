/// Asks for what a whole terrain is to be made from, and offers the result to the map.
#pragma once

#include "core/vfs/Files.h"
#include "widgets/shell/Shell.h"

namespace tw {

void askForTerrainFromPicture(Shell& shell);
/// From the program's texture scripts, and from `own`, which the user has run.
void askForTerrainFromTextures(Shell& shell, const std::optional<SourceFile>& own = {});

} // namespace tw
