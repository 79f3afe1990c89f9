/// All ways through a game: the regions of its maps, joined by their warps.
#pragma once

#include "core/analysis/warps/Warps.h"

namespace tw {

/// A node is a region, a thing with a role, or a script's warp. Immutable.
class GameGraph {
public:
    using Nodes = std::vector<int>;
    using Reached = std::vector<bool>;

    struct Node {
        int map = Warp::noMap;
        /// It can be entered only with that key.
        QString lock = {};
        /// The lock whose key lies here.
        QString key = {};
        /// An index into `warps`, or -1.
        int warp = -1;
        bool isWayOut = false;
        bool isWater = false;
        /// No keys are known for the jumps that it stands for.
        bool isDoubtful = false;
        Nodes next = {};
    };
    struct Walk {
        bool takesWarps = true;
        bool opensAll = false;
        bool swims = false;
        /// The locks that are open from the start.
        QSet<QString> keys = {};
        bool isSure = false;
        /// A key that it leaves lying.
        QString spurned = {};
    };

    GameGraph(SharedProfile profile, QList<SharedSummary> maps, const Cancel& cancel = {});

    const GameProfile& profile() const { return *m_profile; }
    const SharedProfile& sharedProfile() const { return m_profile; }
    const QList<SharedSummary>& maps() const { return m_maps; }
    /// -1 for a file that is none of its maps.
    int indexOf(const QString& path) const { return m_indexes.value(path, Warp::noMap); }
    const QList<Warp>& warps() const { return m_warps; }
    /// The one that a role of that map gives, which may come from a later version of it. Null for none.
    const Warp* warpOf(const QString& mapPath, const MapRole& role) const;
    /// Whether any key of the game opens it.
    bool hasKeyFor(const QString& lock) const { return m_locksWithKeys.contains(lock.toCaseFolded()); }
    const QSet<QString>& locksWithKeys() const { return m_locksWithKeys; }
    const std::optional<Warp>& start() const { return m_start; }
    const Problems& warnings() const { return m_warnings; }
    /// As the map's summary says, unless its jumps turned out to be too many.
    QString whyNotChecked(int map) const { return m_givenUp.value(map, m_maps[map]->whyNotChecked); }

    /// The maps and cells at which the player's body has no room, though the game puts it there.
    const std::set<std::pair<int, Cell>>& cramped() const { return m_cramped; }

    const std::vector<Node>& nodes() const { return m_nodes; }
    int nodeOfRole(int map, int role) const { return m_firstRoles[map] + role; }
    int nodeOfWarp(int warp) const { return m_warpNodes[warp]; }
    /// Where a player who is put there stands; without a cell, or in a side view, anywhere in the map.
    Nodes nodesAt(int map, std::optional<Cell> cell) const;
    /// Where a new game begins, and the warps that work anywhere. Without a start, all of `entries`.
    const Nodes& beginnings() const { return m_beginnings; }
    /// Every landing and entrance.
    const Nodes& entries() const { return m_entries; }
    /// Feet enter water only from water, or from a warp.
    bool mayStep(int from, int to) const
    {
        return !m_nodes[to].isWater || m_nodes[from].isWater || m_nodes[from].warp >= 0;
    }

    /// Takes every key on the way, and adds it to the walk's.
    Reached reach(const Nodes& from, Walk& walk) const;
    /// The nodes from which a warp or an exit of the same map can be reached.
    Reached leadingOut() const;

private:
    int add(Node node);
    void addMap(int map);
    void addWarp(int index, const Cancel& cancel);
    void addWaysOutOfUnreadMaps();
    void addEntrances(int map, const Cancel& cancel);
    Nodes arrive(int map, const QList<CellRect>& areas, const Cancel& cancel);
    int arriveByJumps(int map, CellRect cells, const Cancel& cancel);
    void leadTo(int node, int map, CellRect cells);

    SharedProfile m_profile;
    QList<SharedSummary> m_maps;
    QHash<QString, int> m_indexes;
    Problems m_warnings;
    QList<Warp> m_warps;
    std::optional<Warp> m_start;
    QHash<int, QString> m_givenUp;
    std::set<std::pair<int, Cell>> m_cramped;
    /// The key to a warp's lock that is none of these is taken to come from a script.
    QSet<QString> m_locksWithKeys;

    std::vector<Node> m_nodes;
    // For each map. Its first node leads to all of it, and all of it to its second; then come its regions.
    Nodes m_firstNodes;
    Nodes m_firstRoles;
    Nodes m_warpNodes;
    Nodes m_beginnings;
    Nodes m_entries;
};

} // namespace tw
