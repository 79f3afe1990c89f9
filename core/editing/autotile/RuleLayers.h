/// The layers of a rule map, sorted by what their names say.
#pragma once

#include "core/editing/autotile/RuleOptions.h"

namespace tw {

/// Valid for as long as the map that they lie in.
struct RuleLayers {
    /// `input[not][index]_target`
    struct Input {
        const Layer* layer = nullptr;
        QString index;
        QString target;
        bool isNegated = false;
        InputOptions options;
    };
    /// `output[index]_target`
    struct Output {
        const Layer* layer = nullptr;
        QString index;
        QString target;
        OutputOptions options;
    };

    std::vector<Input> inputs;
    std::vector<Output> outputs;
    /// Before Tiled 1.9, layers named `regions`, `regions_input` and `regions_output` outlined the rules.
    std::vector<const Layer*> inputRegions;
    std::vector<const Layer*> outputRegions;
    /// Those on `rule_options` layers.
    QList<MapObject> optionRectangles;

    bool isLegacy() const { return !inputRegions.empty(); }

    /// Fails where Tiled refuses the rule map, and warns where it passes over a layer or an object.
    static Result<RuleLayers> of(const Map& map, Problems& warnings);
};

} // namespace tw
