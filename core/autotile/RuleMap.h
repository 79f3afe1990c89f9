/// The rules of one of Tiled's automapping maps.
#pragma once

#include "core/formats/MapLoader.h"

namespace tw {

/// Cells count in the rule map, and gids from its tilesets.
struct MappingRule {
    /// What one cell of one layer must hold. `noTile` stands for an empty cell.
    struct Test {
        Cell cell;
        int layer = 0;
        /// Empty for any.
        std::vector<Gid> anyOf = {};
        std::vector<Gid> noneOf = {};
    };
    struct Output {
        double probability = 1;
        /// Each holds only what belongs to this rule, and has its target's name.
        std::vector<Layer> layers = {};
        /// For each of them, the cells that are emptied.
        std::vector<std::vector<Cell>> erased = {};
    };
    struct Options {
        Cell modulus{1, 1};
        Cell offset;
        double probability = 1;
        bool isDisabled = false;
        bool avoidsOverlap = false;
        bool ignoresLock = false;
    };

    CellRect inputBounds;
    /// The rule matches where all tests of any one of these pass.
    std::vector<std::vector<Test>> inputs;
    /// One is drawn for each match.
    std::vector<Output> outputs;
    Options options;
};

struct RuleMap {
    enum class Border { None, Empty, Overflow, Wrap };

    QString path;
    QList<TilesetRef> tilesets;
    QStringList inputLayers;
    QStringList outputLayers;
    std::vector<MappingRule> rules;
    /// What rules see outside the map. With `None`, they do not match there.
    Border border = Border::None;
    int radius = 0;
    bool matchesInOrder = false;
    bool deletesTiles = false;

    static Result<RuleMap> of(const Map& map, const QString& path);
};

struct RuleBook {
    std::vector<RuleMap> maps;
    /// Of every file that it was read from.
    FileStamps stamps;

    /// `path` is a rules.txt or a single rule map. `mapName` chooses among the sections of the former.
    static Result<RuleBook> read(const Formats& formats, const QString& path, const QString& mapName);
};

/// The rules.txt beside the map, or else `projectRules`.
QString rulesFileFor(const QString& mapPath, const QString& projectRules);

} // namespace tw
