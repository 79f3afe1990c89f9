/// Drawing a team's fog of war, and turning it into tiles.
#pragma once

#include "core/analysis/visibility/Visibility.h"

class QPainter;

namespace tw {

/// One row of dithered tiles: one for each corner code from 0 to 15, then solid fog.
QImage classicFogSheet(int tileSide = 16);
/// The image that the map's `fog_sheet` property names, or the classic one.
Result<QImage> fogSheetOf(const Map& map, PictureCache& pictures);

struct FogLook {
    /// Null for the smooth look.
    QImage sheet;
    /// Of unseen cells. Explored ones are lighter.
    double opacity = 1;
};

/// The painter works in cells.
void drawFog(QPainter& painter, const Visibility& visibility, const QString& team, CellRect area,
             const FogLook& look);

/// Adds a layer that covers what the team has not explored, and a tileset whose image is written into
/// `folder`.
Status bakeFog(Map& map, const Visibility& visibility, const QString& team, const QImage& sheet,
               const QString& folder);

} // namespace tw
