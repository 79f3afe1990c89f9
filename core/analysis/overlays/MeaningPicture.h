/// Tinting cells by what the rules found them to mean.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"

class QPainter;

namespace tw {

QColor tintOf(const Meaning& meaning);
/// Of what such a rule fits.
QColor tintOf(RuleKind kind);
/// The painter works in cells.
void drawMeanings(QPainter& painter, const MeaningGrid& meaningGrid, CellRect area);

} // namespace tw
