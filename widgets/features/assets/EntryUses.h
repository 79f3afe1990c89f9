/// Taking entries out of the Assets workspace and into the map editor.
#pragma once

#include "widgets/features/assets/AssetsWorkspace.h"

namespace tw {

/// One picture is cut into tiles; several, or an animation, become one tile each. The sheet is copied
/// beside the map when that is saved.
void useAsTileset(AssetsWorkspace& assets);
void sendToMixer(AssetsWorkspace& assets);
/// The previewed map, or the previewed side of a Fez level.
void openAsMap(AssetsWorkspace& assets);

} // namespace tw
