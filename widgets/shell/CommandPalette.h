/// Finds any action by typing part of its name.
#pragma once

#include "widgets/shell/ActionTable.h"

namespace tw {

void showCommandPalette(QWidget& window, const ActionTable& actions);

} // namespace tw
