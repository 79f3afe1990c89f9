/// What tiles, layers and objects mean: by the game's profile, or without one by the guesses that
/// docs/sight.md states.
#pragma once

#include "core/analysis/profile/Meaning.h"
#include "core/analysis/profile/ProfileMatcher.h"
#include "core/map/PropertyReader.h"
#include "core/map/WallRules.h"

namespace tw {

/// What something blocks. The values are `Meaning`'s flags.
enum class Blocking { Nothing, Move, Sight, Both };

struct MeaningRule {
    /// The name of the map's property that holds the user's choice; empty where there is none to make.
    QString key;
    QString label;
    /// Nothing where each tile or object says for itself.
    std::optional<Blocking> blocking;
    bool isChosen = false;
};

/// Stores the choice in the map's properties; with none, the rule goes back to what the map implies.
void chooseBlocking(Map& map, const QString& key, std::optional<Blocking> blocking);

/// For one version of a map's tilesets, layer settings and properties.
class MeaningRules {
public:
    struct Verdict {
        /// Of the cell, or of the object's whole outline.
        Meaning meaning;
        /// Of what each of the tile's collision shapes covers; none where they mean nothing.
        std::vector<Meaning> ofShapes = {};
    };

    explicit MeaningRules(const Map& map);

    // These two number the locks that they come upon.
    Verdict ofTile(const Map& map, LayerId layer, TileRef tile);
    Verdict ofObject(const Map& map, LayerId layer, const MapObject& object, Problems& problems);
    /// False only where no tile of that layer can mean anything.
    bool mayMatter(LayerId layer) const;
    /// Whether only the top thing of a cell decides.
    bool isTopDeciding() const { return m_matcher && m_matcher->profile().isTopDeciding; }
    /// Empty for a gate that scripts open.
    QString lockOf(const Meaning& gate) const { return m_locks.value(gate.lock); }
    /// For two versions of a map that differ only in the settings of their layers.
    bool judgesLike(const MeaningRules& other) const
    {
        return m_layers == other.m_layers && m_matcher == other.m_matcher;
    }
    /// Those that match something in the map, then the tile and object layers that none matches.
    std::vector<MeaningRule> listed(const Map& map) const;
    /// With the properties of the map, its layers and its tiles.
    const Problems& problems() const { return m_problems; }

private:
    /// What one set of properties says.
    struct Statement {
        int stated = 0;
        Meaning meaning = {};
        std::optional<bool> collides = {};
        std::optional<Blocking> choice = {};
        bool isNamedAsWalls = false;

        /// With the gaps filled from `around`.
        Statement within(const Statement& around) const;
        bool operator==(const Statement&) const = default;
    };

    Statement read(const PropertyReader& reader) const;
    void readLayers(const Map& map, const std::vector<Layer>& layers, const Statement& around);
    std::optional<Blocking> choice(const QString& key) const;
    void readTileRules(const Map& map);
    std::optional<Blocking> choiceFor(TileRef tile) const;
    Statement statementOf(TileRef tile) const;
    /// By the guesses: of the thing, and of any collision shape of its tile.
    std::pair<Meaning, Meaning> guess(const Statement& statement) const;
    Meaning meaningOf(const RuleMatch& match);
    Meaning byProfile(const Statement& statement, const std::optional<RuleMatch>& match);
    Verdict judge(const Map& map, LayerId layer, const Statement& statement, TileRef tile,
                  const std::function<Thing()>& thing);

    std::optional<ProfileMatcher> m_matcher;
    QStringList m_locks{QString()};

    bool m_hasShapes = false;
    Problems m_problems;
    QMap<QString, Blocking> m_choices;
    /// By the tile's id.
    QHash<int, QList<TileRule>> m_tileRules;
    QHash<LayerId, Statement> m_layers;
    /// By gid.
    QHash<Gid, Statement> m_tiles;
};

/// Those of `Meaning` that such a rule gives.
int flagsOf(RuleKind kind);

} // namespace tw
