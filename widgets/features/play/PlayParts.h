/// The pieces of the Play workspace.
#pragma once

#include "widgets/features/play/PlayState.h"

namespace tw {

/// `actions` become its buttons.
QWidget* makePlayPanel(PlayState& state, const QList<QAction*>& actions);
QWidget* makeBlackboardPanel(PlayState& state);
/// The map's sounds as the player hears them, and those that scenes play.
void addPlaySounds(PlayState& state);
/// The switch that lets the current map's own effects run.
Action programmedEffectsAction(Shell& shell);

} // namespace tw
