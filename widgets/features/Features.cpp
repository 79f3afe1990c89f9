#include "widgets/features/Features.h"

#include "widgets/shell/Shell.h"

namespace tw {

void installFeatures(Shell& shell)
{
    // In the order of the menus and the docks.
    for (const auto install :
         {installFiles,    installEditing,    installTools,    installMap,     installMinimap,
          installHistory,  installProperties, installProject,  installWorlds,  installLayers,
          installObjects,  installTiles,      installTerrains, installPrefabs, installAutomation,
          installScripts,  installCompare,    installSight,    installPaths,   installAssets,
          installSprites,  installAudio,      installPlay,     installGame,    installPixels,
          installProblems, installPipeline,   installView})
        install(shell);
    shell.finishSetUp();
}

} // namespace tw
