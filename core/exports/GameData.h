/// What only we know of a game, as one file for the game itself: each map's walls and occluders, and all
/// warps.
#pragma once

#include "core/analysis/warps/GameGraph.h"
#include "core/base/Progress.h"
#include "core/formats/MapLoader.h"

namespace tw {

/// As JSON, or as Lua where the name says so. Returns the maps that could not be read, which have no shapes.
Result<Problems> writeGameData(const GameGraph& game, const Formats& formats, const MapLoader& loader,
                               const QHash<QString, Map>& open, const QString& path, Progress& progress);

} // namespace tw
