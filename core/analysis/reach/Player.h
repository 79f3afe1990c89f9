/// The character of a side view, from a map's properties and its game's profile.
#pragma once

#include "core/analysis/profile/GameProfile.h"
#include "core/path/Mobility.h"

namespace tw {

/// A map that has a floor is seen from above unless it says otherwise itself.
bool isSideView(const Map& map, bool hasFloor = false);
void setSideView(Map& map, bool isSide);

/// The profile's `player`, under the map's own properties such as `player_gravity`.
QJsonObject playerFiguresOf(const Map& map, Problems& problems);
/// Whether the map states that figure itself.
bool hasOwnFigure(const Map& map, const QString& key);
/// As properties of the map. Those whose value is null are removed.
void storeFigures(Map& map, const QJsonObject& figures);
/// Figures in pixels that jump about as those in cells do.
QJsonObject figuresLike(const path::Character& character, QSize tileSize);
void storeCharacter(Map& map, const path::Character& character);

/// Without its ground. Where the figures in pixels have a fault, it has only those in cells.
path::Mobility mobilityOf(const Map& map, Problems& problems);

} // namespace tw
