/// The check of a whole game, which the Problems dock, the atlas and `game check` all show.
#pragma once

#include "core/analysis/warps/GameGraph.h"

namespace tw {

struct GameFinding : Finding {
    /// A map, the table of links or the profile; absolute.
    QString file = {};
    int line = 0;
    /// An index into the game's warps, or -1.
    int warp = -1;
    /// Why the team keeps it.
    std::optional<QString> acceptedFor = {};
};

/// What cannot be reached without an ability.
struct AbilityGains {
    QString name;
    bool canBeHad = false;
    /// Indexes into the game's maps, and the keys, pickups, exits and warps of the other maps as a map and a
    /// role.
    QList<int> maps = {};
    QList<std::pair<int, int>> things = {};
};

struct GameCheck {
    GameCheck(const SharedProfile& profile, const QList<SharedSummary>& maps, const Cancel& cancel = {});

    GameGraph graph;
    /// By file.
    QList<GameFinding> findings;
    /// About the profile: what was passed over, and rules that fit nothing.
    Problems warnings;
    /// For each rule: how many cells and objects it fits, and in how many maps.
    QList<qint64> matchCounts;
    QList<int> mapCounts;
    /// Those whose keys can be had, in lower case.
    QSet<QString> keys;
    QList<AbilityGains> abilities;

    /// Those that are not accepted.
    QList<GameFinding> newFindings() const;
    /// Such as "141 maps, 859 warps, 12 problems".
    QString summary() const;
    /// A sentence.
    QString describe(const AbilityGains& gains) const;
    /// What is left out where the profile names no start, as a clause.
    static QString noStartNote();
};

/// The entry of a profile's `accepted` that stands for it.
QJsonObject acceptanceOf(const GameProfile& profile, const GameFinding& finding, const QString& reason);

} // namespace tw
