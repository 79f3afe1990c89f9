/// Gives a map's file another name, and with it the warps that lead there.
#pragma once

#include "core/analysis/warps/GameGraph.h"
#include "core/project/FileMove.h"
#include "core/project/Rewrite.h"

namespace tw {

struct MapRename {
    /// Reads the maps from the disk. `game` is null for a map that belongs to none.
    static Result<MapRename> plan(const Formats& formats, const GameGraph* game, const QString& from,
                                  const QString& to, Progress& progress);

    QString from;
    QString to;
    /// With the worlds that have it.
    FileMove move = {};
    /// The maps that name it.
    QStringList files = {};
    Rewrite warps = {};
    int warpCount = 0;
    /// Those of scripts, which keep the old name.
    int scriptCount = 0;
    /// For a profile whose start is that map.
    std::optional<QString> start = {};

    /// Why the warps cannot be updated, if they cannot.
    std::optional<Problem> obstacle = {};

    /// Whole or not at all.
    Status apply(bool withWarps) const;
};

} // namespace tw
