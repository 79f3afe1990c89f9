/// Drawing light and shadow, and where it is safe to hide. Painters work in cells.
#pragma once

#include "core/analysis/visibility/Visibility.h"

#include <QJsonObject>

class QPainter;

namespace tw {

enum class Falloff { Smooth, Retro };

/// The ambient level plus all lights. `toImage` leads from cells to its pixels.
QImage lightMapOf(const Visibility& visibility, const QTransform& toImage, QSize size, Falloff falloff);
/// The same, lying over the map's picture at its own size.
Result<QImage> wholeLightMapOf(const Visibility& visibility, Falloff falloff);
/// Multiplies what is already drawn by the light map.
void drawLight(QPainter& painter, const Visibility& visibility, CellRect area, Falloff falloff);

/// `lights`, each with its `polygon` and `area`; and those two of the first beside it.
QJsonObject lightsAsJson(const Visibility& visibility);

/// Teal where it is dark and no guard looks, yellow where it is lit, red where guards see, with their number.
void drawStealth(QPainter& painter, const Visibility& visibility, CellRect area);

} // namespace tw
