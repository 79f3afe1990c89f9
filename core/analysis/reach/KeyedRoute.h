/// The way from one cell to another, seen from above, for someone who must fetch keys to pass locked doors.
#pragma once

#include "core/analysis/reach/Level.h"
#include "core/path/Search.h"

namespace tw {

struct KeyedRoute {
    path::Route route;
    /// The locks whose keys it goes to fetch, in order.
    QStringList keys = {};
    /// Where there is no way only because of them: the locks of the doors on the way that there would be.
    QStringList locksInTheWay = {};
    /// The cells of hazards that it enters.
    std::vector<Cell> hazards = {};

    /// Whole sentences about those three.
    QStringList notes() const;
};

/// `held` names the locks whose keys the walker has from the start. It is a cheapest way through up to six
/// locks. Among more it finds a way if there is one, but tries only the most promising orders of keys.
KeyedRoute findKeyedRoute(const Level& level, path::Query query, const QSet<QString>& held = {},
                          const Cancel& cancel = {});

} // namespace tw
