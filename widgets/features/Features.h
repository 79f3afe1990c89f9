/// A feature is a folder with one function that adds its docks and actions to the shell.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

class Shell;

/// Installs every feature, and makes the shell ready to be shown.
void installFeatures(Shell& shell);

void installSight(Shell& shell);
void installPaths(Shell& shell);
void installPixels(Shell& shell);
void installSprites(Shell& shell);
void installAudio(Shell& shell);
void installPlay(Shell& shell);
void installGame(Shell& shell);
void installAutomation(Shell& shell);
void installCompare(Shell& shell);
void installObjects(Shell& shell);
void installPipeline(Shell& shell);
void installPrefabs(Shell& shell);
void installProject(Shell& shell);
void installWorlds(Shell& shell);
void installScripts(Shell& shell);
void installTerrains(Shell& shell);
void installAssets(Shell& shell);
void installEditing(Shell& shell);
void installFiles(Shell& shell);
void installHistory(Shell& shell);
void installLayers(Shell& shell);
void installMap(Shell& shell);
void installMinimap(Shell& shell);
void installProblems(Shell& shell);
void installProperties(Shell& shell);
void installTiles(Shell& shell);
void installTools(Shell& shell);
void installView(Shell& shell);

} // namespace tw
