/// Whether a level is sound and can be finished.
#pragma once

#include "core/level/Level.h"

namespace tw {

struct Finding {
    /// For scripts, such as "unreachable-exit".
    QString kind;
    QString message;
    std::optional<Cell> cell = {};
};

/// Tile ids outside every tileset, repeated object ids and dangling references.
QList<Finding> checkStructure(const Map& map, const Cancel& cancel = {});
/// From each start: what cannot be reached, and where the player can get stuck. Keys open doors.
QList<Finding> checkReach(const Level& level, const Cancel& cancel = {});

} // namespace tw
