/// The platforms that move along the lines of a map.
#pragma once

#include "core/analysis/meaning/Measurer.h"
#include "core/path/Physics.h"

namespace tw {

/// One for each object that the game's profile calls a lift.
std::vector<path::Lift> liftsOf(const Map& map, PictureCache& pictures, Problems& problems);

} // namespace tw
