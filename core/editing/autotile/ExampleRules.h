/// Automapping rules as small pictures: where one layer looks like this, put those tiles on others.
#pragma once

#include "core/base/CellRegion.h"
#include "core/base/Problem.h"
#include "core/map/Map.h"

#include <map>

namespace tw {

/// A tile that carries its tileset, so that it means the same in any map.
struct RuleTile {
    /// Without one, no tile.
    std::optional<TilesetRef> tileset;
    /// Its id, with its flips.
    Gid id = 0;

    static RuleTile of(const Map& map, Gid gid);
    /// Adds its tileset where the map lacks it.
    Gid gidIn(Map& map) const;
    bool operator==(const RuleTile& other) const;
};

struct ExampleRule {
    static constexpr int largestSide = 15;

    /// What a cell of the plain layer must hold. A cell without one may hold anything.
    struct Want {
        RuleTile tile;
        bool isAnythingBut = false;
        friend bool operator==(const Want&, const Want&) = default;
    };
    using Tiles = std::map<Cell, RuleTile>;

    QString name;
    QString plainLayer;
    CellSize size{3, 3};
    std::map<Cell, Want> wants = {};
    /// By the name of the layer.
    std::map<QString, Tiles> puts = {};
    double chance = 1;
    /// It also fits mirrored, and then puts flipped tiles.
    bool flipsX = false;
    bool flipsY = false;
    bool isOn = true;
    /// Its tiles are erased from its layers wherever no rule puts them.
    bool tidies = false;

    [[nodiscard]] ExampleRule mirrored(bool inX, bool inY) const;
    /// About its middle. What falls outside is dropped.
    [[nodiscard]] ExampleRule resized(CellSize to) const;
    friend bool operator==(const ExampleRule&, const ExampleRule&) = default;
};

/// A later rule covers the tiles of an earlier one.
using ExampleRules = QList<ExampleRule>;

/// Wherever they look at that layer, or put tiles on it.
void renameLayer(ExampleRules& rules, const QString& from, const QString& to);

/// A part of a map that is painted right.
struct PaintedExample {
    const Map& map;
    CellRegion cells;
    LayerId plainLayer = 0;
    QList<LayerId> dressedLayers;

    /// One rule that puts all of it wherever the plain layer looks the same.
    Result<ExampleRule> wholeRule() const;
    /// One for each way in which a cell's neighbours are like it or not, as for the edges and corners of
    /// walls. Where the example has several tiles for one way, each keeps its share.
    Result<ExampleRules> ruleForEachCase() const;
};

} // namespace tw
