/// The little that the check of a whole game needs to know of one map.
#pragma once

#include "core/analysis/warps/SideWays.h"

#include <mutex>

namespace tw {

/// Immutable. It holds no tiles, except for a side view whose jumps are followed.
class MapSummary {
public:
    /// Cells among which every step can be walked back.
    struct Region {
        /// Of the gate that it is.
        QString lock;
        bool isWater = false;
        std::vector<int> next = {};
    };

    /// The level's map must have a profile.
    MapSummary(const Level& level, PictureCache& pictures, const Cancel& cancel = {});
    /// For a map that cannot be read or analysed.
    MapSummary(const GameProfile& profile, const QString& mapPath, Problem cause);

    QString path;
    /// What warps call it.
    QString name;
    std::optional<Problem> failure;
    /// As a clause; empty where the ways through the map are known.
    QString whyNotChecked;
    bool isSideView = false;
    MapGrid grid;
    CellRect area;
    /// Warps, entrances, exits, keys and pickups. Those of our own classes have no rule.
    QList<MapRole> roles;
    QList<qint64> matchCounts;
    /// Empty in a side view, and where the ways are not known.
    std::vector<Region> regions;

    bool isChecked() const { return whyNotChecked.isEmpty(); }
    bool followsJumps() const { return m_sideView != nullptr; }
    /// Water is none.
    bool isWall(Cell cell) const { return m_walls.isSolid(cell); }
    bool isAllWall(CellRect cells) const;
    /// Those that hold any of the cells, or for a thing in a wall those from which it can be touched.
    std::vector<int> regionsAt(CellRect cells) const;
    /// For a side view that it follows. The targets are its roles.
    SideWays waysFrom(Cell feet, const Cancel& cancel) const;
    QString bodyText() const { return m_sideView->bodyText(); }

private:
    void findRegions(const Level& level);
    /// Where feet must be to touch them. In a room, that is any floor below.
    CellRect footingFor(CellRect cells) const;
    Cell nearestInArea(Cell cell) const;
    void findWaysFrom(const std::set<Cell>& cells, const Cancel& cancel) const;

    /// Seen from the side, but walked in depth.
    bool m_isRoom = false;
    BitGrid m_walls;
    Tiling m_tiling;
    path::Regions m_numbers;
    std::shared_ptr<const Level> m_sideView;
    mutable std::mutex m_mutex;
    mutable std::map<Cell, SideWays> m_knownWays;
};

using SharedSummary = std::shared_ptr<const MapSummary>;

} // namespace tw
