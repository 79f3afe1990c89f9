/// Following tiles through a changed image.
#pragma once

#include "widgets/features/project/FileChanges.h"

namespace tw {

void installRemapping(FileChanges& changes);

} // namespace tw
