/// The custom properties that change how automapping rules work. Each function adds a warning for a property
/// that it does not know and for a value that it cannot use.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct RuleOptions {
    Cell modulus{1, 1};
    Cell offset;
    double probability = 1;
    bool isDisabled = false;
    bool avoidsOverlap = false;
    bool ignoresLock = false;
};

struct RuleMapOptions {
    enum class Border { None, Empty, Overflow, Wrap };

    /// What rules see outside the map. With `None`, they do not match there.
    Border border = Border::None;
    int radius = 0;
    bool matchesInOrder = false;
    bool deletesTiles = false;
    RuleOptions forRules;
};

struct InputOptions {
    /// Whether an empty cell of the layer asks for an empty cell.
    bool asksForEmpty = false;
    Gid ignoredFlips = 0;
};

struct OutputOptions {
    std::optional<double> probability;
    /// All other properties, which the target layer gets.
    Properties copied;
};

/// `isLegacy` is for rules from before Tiled 1.9.
RuleMapOptions readRuleMapOptions(const Map& map, bool isLegacy, Problems& warnings);
/// `usual`, with what the rectangle sets.
RuleOptions readRuleOptions(const MapObject& rectangle, const RuleOptions& usual, Problems& warnings);
InputOptions readInputOptions(const Layer& layer, Problems& warnings);
OutputOptions readOutputOptions(const Layer& layer, Problems& warnings);
/// For a layer that takes no options.
void warnOfOptions(const Layer& layer, Problems& warnings);

/// Says each thing once, up to a limit.
void addWarning(Problems& warnings, const QString& cause);

} // namespace tw
