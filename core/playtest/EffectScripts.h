/// Effects that the user has written as texture scripts.
#pragma once

#include "core/base/Cancel.h"
#include "core/formats/Locations.h"
#include "core/map/Map.h"
#include "core/render/PictureCache.h"
#include "core/render/VisualEffect.h"

namespace tw {

QStringList effectScriptsOf(const Map& map);
/// Runs each one, confined, over the picture of its layer or object, for a loop of two seconds.
Result<ProgrammedEffects> runProgrammedEffects(const Map& map, PictureCache pictures,
                                               const Locations& locations, const Cancel& cancel = {});

} // namespace tw
