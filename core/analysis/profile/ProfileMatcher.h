/// Which rules of a profile fit the things of one map.
#pragma once

#include "core/analysis/profile/GameProfile.h"

namespace tw {

/// A tile, an object or a collision shape, as rules see it.
struct Thing {
    ThingKind kind = ThingKind::Tile;
    TileRef tile = {};
    QString className = {};
    QString name = {};
    /// Empty for a tile on a layer.
    QString shape = {};
    /// Resolved. A member of a class is named "outer.inner".
    Properties properties = {};

    static Thing of(const Map& map, TileRef tile);
    static Thing of(const Map& map, const MapObject& object);
    static Thing ofShape(const Map& map, TileRef tile, const MapObject& shape);
};

struct RuleMatch {
    /// An index into the profile's rules.
    int rule = 0;
    Captures captures = {};

    friend bool operator==(const RuleMatch&, const RuleMatch&) = default;
};

class ProfileMatcher {
public:
    /// The map must have a profile.
    explicit ProfileMatcher(const Map& map);

    const GameProfile& profile() const { return *m_profile; }
    const GameRule& ruleOf(const RuleMatch& match) const { return m_profile->rules[match.rule]; }
    /// In the order of the rules. A rule for warps comes once for each property that fits it.
    QList<RuleMatch> matchesOf(LayerId layer, const Thing& thing) const;
    /// The last of them that gives a meaning of ground.
    std::optional<RuleMatch> groundOf(LayerId layer, const Thing& thing) const;
    /// False only where it is certain that no such rule fits a tile of that layer, or a shape of one.
    bool mayFitTiles(LayerId layer, const std::function<bool(const GameRule&)>& isWanted) const;
    bool hasRulesFor(LayerId layer) const { return !m_candidates.value(layer).isEmpty(); }

    friend bool operator==(const ProfileMatcher&, const ProfileMatcher&) = default;

private:
    SharedProfile m_profile;
    /// The rules that fit the map and each layer, with what they took from those.
    QHash<LayerId, QList<RuleMatch>> m_candidates;
    /// For each rule.
    QList<bool> m_mayFitTiles;
};

/// Without those that have members, which come in their place.
Properties flattened(const Properties& properties);

} // namespace tw
