/// Rules by example as one of Tiled's rule maps, which Tiled 1.10 and later run.
#pragma once

#include "core/editing/autotile/ExampleRules.h"
#include "core/editing/autotile/RuleBook.h"

namespace tw {

/// Where those of the maps in a folder are kept. A rules.txt that begins with another folder's shares that
/// one's.
QString exampleRulesPathFor(const QString& mapPath);

/// Each rule lies under the last, with its mirror images beside it. The layer "// examples" marks their
/// pictures.
Map ruleMapOf(const ExampleRules& rules, const QString& path);
/// Refuses a map that holds anything else, since saving would drop that.
Result<ExampleRules> exampleRulesIn(const Map& ruleMap, const QString& path);
/// With no rule map where there is no rule.
RuleBook ruleBookOf(const ExampleRules& rules, const QString& path);

/// Changes the map only where the new rules put something else than the old ones, so that retouches stay.
/// Returns their warnings.
Problems followRules(Map& map, const ExampleRules& before, const ExampleRules& after,
                     const Cancel& cancel = {});
/// How many tiles of the map they would replace with others.
qint64 tilesReplacedBy(const Map& map, const ExampleRules& rules);
/// Whether tidying after `added` would leave all of the map's tiles.
bool canTidyWithoutLoss(const Map& map, const ExampleRules& others, ExampleRules added);

} // namespace tw
