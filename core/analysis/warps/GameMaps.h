/// Reads and summarises all maps of a game, and the next time only those that have changed.
#pragma once

#include "core/analysis/warps/MapSummary.h"
#include "core/base/Progress.h"
#include "core/formats/MapLoader.h"

namespace tw {

/// A value, so that a worker can update a copy.
class GameMaps {
public:
    /// A map that is open counts as it is there.
    struct OpenMap {
        Map map;
        /// Of some version of it, to be updated. Null for none.
        std::shared_ptr<const Level> level;
    };

    /// Fails only when it is cancelled. A map that cannot be read has a summary that says so.
    Status update(const SharedProfile& profile, MapLoader loader, const Locations& locations,
                  const QHash<QString, OpenMap>& open, Progress& progress);

    const SharedProfile& profile() const { return m_profile; }
    /// In the order of their paths.
    const QList<SharedSummary>& summaries() const { return m_summaries; }
    /// The maps, and all that they use.
    QStringList filesRead() const;

private:
    struct Known {
        SharedSummary summary;
        FileStamps stamps = {};
        /// For one that was open.
        std::optional<Map> map = {};
    };

    SharedProfile m_profile;
    QHash<QString, Known> m_known;
    QList<SharedSummary> m_summaries;
};

} // namespace tw
