/// The `.scen` files of the Moving AI benchmarks: queries with their shortest lengths.
#pragma once

#include "core/analysis/reach/Level.h"
#include "core/vfs/Files.h"

namespace tw {

struct ScenarioRow {
    Cell from;
    Cell to;
    double length = 0;
};

/// Refuses one that is for a map of another size, or whose ends are not open.
Result<std::vector<ScenarioRow>> readScenario(const SourceFile& file, const Level& level);

} // namespace tw
