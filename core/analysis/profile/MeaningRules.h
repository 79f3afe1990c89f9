/// The one set of rules that says what tiles, layers and objects mean. docs/sight.md states them.
#pragma once

#include "core/analysis/profile/Meaning.h"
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
        /// Of what the tile's collision shapes cover.
        Meaning ofShapes;
    };

    explicit MeaningRules(const Map& map);

    Verdict ofTile(LayerId layer, TileRef tile) const;
    Verdict ofObject(const Map& map, LayerId layer, const MapObject& object, Problems& problems) const;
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
    };

    static Statement read(const PropertyReader& reader);
    void readLayers(const Map& map, const std::vector<Layer>& layers, const Statement& around);
    std::optional<Blocking> choice(const QString& key) const;
    void readTileRules(const Map& map);
    std::optional<Blocking> choiceFor(TileRef tile) const;
    Statement statementOf(TileRef tile) const;
    Verdict judge(const Statement& statement) const;

    Problems m_problems;
    QMap<QString, Blocking> m_choices;
    /// By the tile's id.
    QHash<int, QList<TileRule>> m_tileRules;
    QHash<LayerId, Statement> m_layers;
    /// By gid.
    QHash<Gid, Statement> m_tiles;
};

} // namespace tw
