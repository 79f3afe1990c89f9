/// Side views drawn as text.
#pragma once

#include "core/path/Mobility.h"

#include <QStringList>

namespace tw::test {

/// "#" is solid, "-" a platform, "H" a ladder and "^" a hazard.
path::Mobility mobilityIn(const QStringList& rows, path::Character character);
/// Also "S" for a spring, "~" for a liquid, "/" for a slope and "p" for one that bears only from above.
path::Mobility mobilityIn(const QStringList& rows, const path::Physics& physics, int side,
                          std::vector<path::Lift> lifts = {});

} // namespace tw::test
