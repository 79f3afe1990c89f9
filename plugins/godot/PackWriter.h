/// Writes a pack in the version of the one that it was made from.
#pragma once

#include "core/formats/ArchiveFormat.h"

namespace tw {

void writeGodotPack(const Archive& content, QIODevice& device, Progress& progress);

} // namespace tw
