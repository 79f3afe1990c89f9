/// Merges versions that have been brought together, with a conflict for whatever could not follow.
#pragma once

#include "core/project/merge/Versions.h"

namespace tw {

/// Whether it has tiles that are gone from their sheet, and so cannot be saved.
bool hasLostTiles(const Map& map);
/// Ours alone, with a conflict for each tile and file that it needs and the merge removes.
Merged oursAlone(const Versions& versions);
Merged mergeVersions(const Versions& versions, const Choices& choices = {});

} // namespace tw
