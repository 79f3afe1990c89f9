/// The docks of the Play workspace.
#pragma once

#include "widgets/features/play/PlayState.h"

namespace tw {

/// `actions` become its buttons.
QWidget* makePlayPanel(PlayState& state, const QList<QAction*>& actions);
QWidget* makeBlackboardPanel(PlayState& state);

} // namespace tw
