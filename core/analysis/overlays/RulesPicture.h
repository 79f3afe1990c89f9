/// Tinting cells by what the rules found them to mean.
#pragma once

#include "core/analysis/meaning/Terrain.h"

class QPainter;

namespace tw {

QColor tintOf(const Meaning& meaning);
/// The painter works in cells.
void drawMeanings(QPainter& painter, const Terrain& terrain, CellRect area);

} // namespace tw
