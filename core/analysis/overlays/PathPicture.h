/// Drawing a study over the map, and writing its field as a file.
#pragma once

#include "core/analysis/reach/PathReport.h"

class QPainter;

namespace tw {

/// The painter works in cells.
void drawPathReport(QPainter& painter, const PathReport& report, CellRect area);

/// As CSV with an empty value where there is no way, or as a heat map with a pixel for each cell.
Status writeField(const path::ScalarField& field, const QString& path);

} // namespace tw
