/// The one check of a map, which the Problems dock and `map check` both show.
#pragma once

#include "core/analysis/reach/Finding.h"
#include "core/analysis/reach/JumpMemory.h"

namespace tw {

struct MapCheck {
    QList<Finding> findings;
    /// Whether the way from every start was followed to its end. Without it, no findings is no pass.
    bool isReachChecked = false;
    /// Why not, as a clause.
    QString whyNotChecked = {};
    /// Reach was checked on a map in which nothing blocks.
    bool isOpenGround = false;
};

/// Keeps what it has learnt from one map for the next, which may share its tilesets or be its next version.
struct CheckMemory {
    Level level;
    /// Tilesets whose images are all sound.
    QList<std::shared_ptr<const Tileset>> soundTilesets;
    std::shared_ptr<JumpMemory> jumps = std::make_shared<JumpMemory>();
};

/// `linkProblems` are those that loading the map gave.
MapCheck checkMap(const Map& map, const Problems& linkProblems, PictureCache& pictures, CheckMemory& memory,
                  const Cancel& cancel = {});

} // namespace tw
