/// The contents of the Sight workspace's own docks.
#pragma once

#include "widgets/features/sight/SightState.h"

namespace tw {

QWidget* makeSightPanel(SightState& state);
QWidget* makeRulesPanel(SightState& state);
QWidget* makeTeamViews(SightState& state);
QWidget* makeFirstPersonPanel(SightState& state);

} // namespace tw
