/// Shortest paths on ground that is no plain grid of squares: hexagons, staggered cells, one-way sides and
/// fences.
#pragma once

#include "core/path/Search.h"

namespace tw::path {

/// Always by A*. `Searcher` turns to this by itself.
Route findBySteps(const Board& board, const Query& query);

} // namespace tw::path
