/// Finding and replacing a tile or a property in all files.
#pragma once

#include "widgets/features/project/FileChanges.h"

namespace tw {

void showFindDialog(FileChanges& changes);

} // namespace tw
