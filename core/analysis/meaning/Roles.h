/// The things of a map that its game's profile gives a role: warps, entrances, keys, lights and so on.
#pragma once

#include "core/analysis/meaning/CellSpace.h"
#include "core/analysis/profile/ProfileMatcher.h"
#include "core/render/PictureCache.h"

namespace tw {

struct MapRole {
    static constexpr int noRule = -1;

    RuleKind kind = RuleKind::Warp;
    int rule = 0;
    /// 0 for a tile.
    ObjectId object = 0;
    LayerId layer = 0;
    /// Such as `warp "To Timber Town" (object 12)`.
    QString title;
    sight::Point place;
    /// Every cell that it touches, and the one at its place.
    CellRect cells;
    Cell cell;
    Captures captures;
    /// In a side view: the cell in which one stands who is put on its lower edge.
    std::optional<Cell> feet = {};

    bool isSameAs(const MapRole& other) const
    {
        return kind == other.kind && object == other.object && captures == other.captures &&
               (object != 0 || cell == other.cell);
    }
    QString captured(Slot slot) const { return captures.value(slot).text.trimmed(); }
};

struct MapRoles {
    /// Past this many in a map, tiles get none.
    static constexpr int mostOfTiles = 100'000;

    QList<MapRole> roles;
    /// For each rule: how many objects and cells it fits. Only with `countsMatches`.
    QList<qint64> matchCounts;

    /// The objects that any rule fits. Their classes no longer count as ours.
    QSet<ObjectId> claimed;

    /// None without a profile.
    static MapRoles of(const Map& map, PictureCache& pictures, bool countsMatches = false);
    /// Its object's or its tile's own, over the figures of its rule.
    static Properties figuresOf(const Map& map, const MapRole& role);
};

} // namespace tw
