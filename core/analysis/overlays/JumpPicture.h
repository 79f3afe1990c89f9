/// Drawing where a character can get to in a side view, and its way.
#pragma once

#include "core/analysis/reach/JumpReport.h"

#include <QPainter>

namespace tw {

/// The painter works in cells.
void drawJumpReport(QPainter& painter, const Level& level, const JumpReport& report, CellRect area);

} // namespace tw
