/// The pixels of an outline, as upright rectangles.
#pragma once

#include "core/base/Cell.h"

#include <QPainterPath>

#include <vector>

namespace tw {

/// An area has the pixels whose centres it holds, and a line is one pixel thick and lets nothing slip
/// through.
std::vector<CellRect> pixelsOf(const QPainterPath& path, bool hasArea, CellRect within);

} // namespace tw
