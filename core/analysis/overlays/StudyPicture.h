/// Drawing a study over the map, and writing its field as a file.
#pragma once

#include "core/analysis/reach/Study.h"

class QPainter;

namespace tw {

/// The painter works in cells. In a side view, the route leads to the cell under the pointer.
void drawStudy(QPainter& painter, const Study& study, CellRect area, std::optional<Cell> pointer);

/// As CSV with an empty value where there is no way, or as a heat map with a pixel for each cell.
Status writeField(const path::Field& field, const QString& path);

} // namespace tw
