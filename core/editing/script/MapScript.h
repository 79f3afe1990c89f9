/// Scripts in JavaScript that change a map. They get the map and no other file.
#pragma once

#include "core/base/Cancel.h"
#include "core/map/Map.h"

namespace tw {

struct ScriptContext {
    LayerId currentLayer = 0;
    CellRect selection;
    /// The first tile of the brush, with a gid of the map.
    Gid brush = noTile;
    std::uint32_t seed = 1;
};

struct ScriptOutcome {
    /// What it logged, also before it failed, and then the value of its last statement.
    QStringList log;
    QString value;
    std::optional<Problem> problem;
};

/// After a problem the map is as it was.
ScriptOutcome runMapScript(Map& map, const QString& source, const QString& path, const ScriptContext& context,
                           const Cancel& cancel);

} // namespace tw
