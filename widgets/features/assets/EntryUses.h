/// Taking entries out of the Assets workspace and into the map editor.
#pragma once

#include "widgets/features/assets/AssetsWorkspace.h"

namespace tw {

/// One picture is cut into tiles; several, or an animation, become one tile each. The sheet is copied
/// beside the map when that is saved.
void useAsTileset(AssetsWorkspace& assets);
void sendToMixer(AssetsWorkspace& assets);
/// A map, a tileset or a text, as a document that is saved back into the archive. A Fez level gives a new
/// map.
void openCurrentEntry(AssetsWorkspace& assets);
/// Gives a text in an archive a tab, also after a crash.
void installEntryTexts(Shell& shell);

} // namespace tw
