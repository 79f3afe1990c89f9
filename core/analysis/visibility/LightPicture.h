/// Drawing light and shadow, and where it is safe to hide. Painters work in cells.
#pragma once

#include "core/analysis/visibility/Survey.h"

#include <QJsonObject>

class QPainter;

namespace tw {

enum class Falloff { Smooth, Retro };

/// The ambient level plus all lights. `toImage` leads from cells to its pixels.
QImage lightMapOf(const Survey& survey, const QTransform& toImage, QSize size, Falloff falloff);
/// The same, lying over the map's picture at its own size.
Result<QImage> wholeLightMapOf(const Survey& survey, Falloff falloff);
/// Multiplies what is already drawn by the light map.
void drawLight(QPainter& painter, const Survey& survey, CellRect area, Falloff falloff);

/// `lights`, each with its `polygon` and `area`; and those two of the first beside it.
QJsonObject lightsAsJson(const Survey& survey);

/// Teal where it is dark and no guard looks, yellow where it is lit, red where guards see, with their number.
void drawStealth(QPainter& painter, const Survey& survey, CellRect area);

} // namespace tw
