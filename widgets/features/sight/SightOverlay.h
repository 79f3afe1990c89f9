/// Draws the Sight workspace's findings over a canvas, and lets its arrow keys walk viewers.
#pragma once

#include "widgets/features/sight/SightState.h"

namespace tw {

void addSightOverlay(SightState& state, MapCanvas& canvas);
/// What the probe found, for the panel.
QString describeProbe(const Visibility& visibility, const SightState::Probe& probe);

} // namespace tw
