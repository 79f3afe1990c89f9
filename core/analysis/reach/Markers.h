/// The things of a map that matter on the way through it: starts, exits, keys, doors and so on.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"
#include "core/analysis/meaning/Roles.h"
#include "core/map/Names.h"
#include "core/path/Fields.h"

namespace tw {

struct Marker {
    enum class Kind { Start, Exit, Pickup, Key, Door, Attractor, Repeller, Unit };

    Kind kind = Kind::Start;
    /// Below zero for one that is no object.
    ObjectId id = 0;
    /// Such as `exit "North gate" (object 12)`.
    QString title;
    Cell cell;
    /// All that it covers.
    CellRect cells;
    QString lock = {};
    path::Charge charge = {};

    /// For a door: one that the start lies in has been passed already.
    bool isShutFor(Cell start) const { return !lock.isEmpty() && !cells.contains(start); }
};

/// The classes that objects usually have.
constexpr auto namesOf(Marker::Kind)
{
    return std::array{"start", "exit", "pickup", "key", "door", "attractor", "repeller", "unit"};
}

/// The objects of our classes, and what the game's profile makes entrances, exits, pickups, keys and gates.
QList<Marker> markersOf(const MeaningGrid& meaningGrid, const MapRoles& roles, PictureCache& pictures,
                        Problems& problems);
/// Where any object lies, as if it were a marker.
Marker markerFor(const MeaningGrid& meaningGrid, const Layer& layer, const MapObject& object,
                 PictureCache& pictures);
/// A point on the edge of a wall, such as on the floor of a side view, belongs to the open cell beside it.
Cell openCellAt(const BitGrid& walls, sight::Point point);

/// The classes that stand for a usual one, such as "start", in this map.
QStringList classesFor(const Map& map, const QString& usual);
bool hasMarker(const Map& map, Marker::Kind kind);

} // namespace tw
