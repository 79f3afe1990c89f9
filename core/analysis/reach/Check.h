/// The one check of a map, which the Problems dock and `map check` both show.
#pragma once

#include "core/analysis/reach/Finding.h"
#include "core/analysis/reach/Level.h"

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

/// `linkProblems` are those that loading the map gave. `level` may be that of an earlier version, and is
/// brought up to date if reach is checked.
MapCheck checkMap(const Map& map, const Problems& linkProblems, PictureCache& pictures, Level& level,
                  const Cancel& cancel = {});

} // namespace tw
