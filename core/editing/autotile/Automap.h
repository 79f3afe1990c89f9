/// Applying automapping rules to a map.
#pragma once

#include "core/editing/autotile/RuleBook.h"

namespace tw {

/// To the whole map, or to the part that `where` names. The same seed draws the same outputs in the same
/// places. Returns a warning for each layer that a lock kept a rule from.
Problems automap(Map& map, const RuleBook& book, std::uint32_t seed, const CellRegion& where = {},
                 const Cancel& cancel = {});

/// Again and again, until a pass changes nothing. Rules that never settle fail, and leave the map as it was.
Result<Problems> automapUntilSettled(Map& map, const RuleBook& book, std::uint32_t seed,
                                     const CellRegion& where = {}, const Cancel& cancel = {});

/// Around the cells of input layers that differ from `before`, at a cost that follows those alone.
void automapChanges(const Map& before, Map& map, const RuleBook& book, std::uint32_t seed);

} // namespace tw
