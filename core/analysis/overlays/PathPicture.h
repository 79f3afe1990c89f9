/// Drawing a study over the map, and writing its field as a file.
#pragma once

#include "core/analysis/reach/PathReport.h"

class QPainter;

namespace tw {

/// The painter works in cells. In a side view, the route leads to the cell under the pointer.
void drawPathReport(QPainter& painter, const PathReport& report, CellRect area, std::optional<Cell> pointer);

/// As CSV with an empty value where there is no way, or as a heat map with a pixel for each cell.
Status writeField(const path::ScalarField& field, const QString& path);

} // namespace tw
