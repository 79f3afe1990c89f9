/// The objects that one run of automapping places and deletes.
#pragma once

#include "core/base/CellRegion.h"
#include "core/map/Map.h"

#include <QSet>

namespace tw {

/// An object that was there before the run stands in for one like it in the same place, so a second run adds
/// nothing, and references to the object hold.
class RuleObjects {
public:
    struct Placement {
        Layer* layer = nullptr;
        /// In the map's coordinates and gids, with the id that it has in the rule map.
        MapObject object;
    };

    explicit RuleObjects(Map& map) : m_map(map), m_firstNewId(map.nextObjectId) {}

    /// Of those from before the run, the ones that overlap the region. They go at the `finish`.
    void deleteIn(const Layer& layer, const CellRegion& region);
    /// The objects of one match. References among them follow.
    void place(const std::vector<Placement>& placements);
    void finish();

private:
    /// The index in its layer of an earlier object like this one, or -1.
    qsizetype takeStandIn(const Placement& placement);

    Map& m_map;
    ObjectId m_firstNewId;
    /// For each layer that has been written to: the indices of its earlier objects, by position.
    QHash<LayerId, QMultiHash<QString, qsizetype>> m_earlier;
    QSet<ObjectId> m_deleted;
    QSet<ObjectId> m_standIns;
};

} // namespace tw
