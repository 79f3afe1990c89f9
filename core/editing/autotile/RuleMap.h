/// The rules of one of Tiled's automapping maps.
#pragma once

#include "core/base/CellRegion.h"
#include "core/editing/autotile/RuleOptions.h"

namespace tw {

/// A tile or an empty cell, as a rule asks for it.
struct TilePattern {
    Gid gid = noTile;
    /// The bits that count: all but the flips that the rule ignores.
    Gid mask = highestTileId;

    bool matches(Gid cell) const { return ((cell ^ gid) & mask) == 0; }
    friend auto operator<=>(TilePattern, TilePattern) = default;
};

/// Cells count in the rule map, and gids from its tilesets.
struct MappingRule {
    /// One cell of one layer must hold any of `tiles`, or none of them.
    struct Test {
        Cell cell;
        /// In `RuleMap::inputLayers`.
        int layer = 0;
        std::vector<TilePattern> tiles = {};
        bool wantsNone = false;
    };
    /// What one output layer holds for this rule.
    struct Part {
        /// In `RuleMap::outputLayers`.
        int layer = 0;
        Properties properties = {};
        /// `noTile` erases.
        std::vector<std::pair<Cell, Gid>> tiles = {};
        QList<MapObject> objects = {};
        /// What `NoOverlappingOutput` keeps apart.
        CellRegion covered = {};
    };
    struct Choice {
        double probability = 1;
        std::vector<Part> parts = {};
    };

    CellRect inputBounds;
    CellRegion outputRegion;
    RuleOptions options;
    /// The rule matches where all tests of any one of these pass.
    std::vector<std::vector<Test>> inputs = {};
    /// Each match gets all of `always`, and then one of `choices`.
    std::vector<Part> always = {};
    std::vector<Choice> choices = {};
    /// With it, its chance falls the same way on a cell whatever other rules there are.
    std::optional<std::uint32_t> ownSeed = {};
};

struct RuleMap {
    struct OutputLayer {
        QString name;
        LayerKind kind = LayerKind::Tiles;

        friend bool operator==(const OutputLayer&, const OutputLayer&) = default;
    };

    /// Marks the pictures of rules by example.
    static constexpr auto examplesLayer = "// examples";

    QString path;
    QList<TilesetRef> tilesets;
    QMap<QString, ObjectTemplate> templates;
    RuleMapOptions options;
    QStringList inputLayers;
    /// Of rules by example. In a map that lacks one, every tile would look like a stray, so none is erased.
    QStringList plainLayers;
    QList<OutputLayer> outputLayers;
    std::vector<MappingRule> rules;
    /// What was not understood, or was left out.
    Problems warnings;

    static Result<RuleMap> of(const Map& map, const QString& path);
};

/// Whether the path is that of the special tiles that are built into Tiled.
bool isTiledsRuleTileset(const QString& path);

} // namespace tw
