/// Rays, light and fields of view on a map. Among whole square cells these are the exact ones of
/// `core/sight`; elsewhere they follow the outlines of shapes, fences and hexagons.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"
#include "core/sight/Ray.h"
#include "core/sight/Shadow.h"

namespace tw {

sight::Hit castRayIn(const MeaningGrid& grid, sight::Point origin, sight::Point direction);
bool isInSight(const MeaningGrid& grid, sight::Point from, sight::Point to);
sight::LitRegion litRegionIn(const MeaningGrid& grid, sight::Point light, double radius, sight::Cone cone);
std::vector<std::pair<sight::Point, sight::Point>> litFacesIn(const MeaningGrid& grid, sight::Point light,
                                                              double radius);
/// Fog is of whole cells, whatever their shape.
void findFieldOfViewIn(const MeaningGrid& grid, Cell viewer, double radius, sight::Cone cone, BitGrid& seen);

} // namespace tw
