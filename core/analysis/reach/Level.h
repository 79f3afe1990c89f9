/// A map as something to get through: its ground, its character, and the objects that matter on the way.
#pragma once

#include "core/analysis/meaning/MeaningGrid.h"
#include "core/map/Names.h"
#include "core/path/Fields.h"
#include "core/path/Jumps.h"

namespace tw {

struct Marker {
    enum class Kind { Start, Exit, Pickup, Key, Door, Attractor, Repeller, Unit };

    Kind kind = Kind::Start;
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

/// A value, like `MeaningGrid`.
class Level {
public:
    /// `unitSize` is for top-down paths.
    Status update(const Map& map, PictureCache& pictures, int unitSize = 1, const Cancel& cancel = {});

    const MeaningGrid& meaningGrid() const { return m_meaningGrid; }
    const path::Board& board() const { return *m_board; }
    bool isSideView() const { return m_isSideView; }
    const path::Character& character() const { return m_character; }
    QList<Marker> markers(Marker::Kind kind) const;
    /// Those that have a lock other than these.
    QList<Marker> lockedDoors(const QSet<QString>& keys = {}) const;
    /// The doors that are shut to whoever set out there, and holds the keys to those locks.
    QList<Marker> doorsShutFor(Cell start, const QSet<QString>& keys = {}) const;
    /// Those doors, with the keys that lie about.
    path::Locks locksFor(Cell start, const QSet<QString>& keys = {}) const;
    /// With those doors as walls.
    std::shared_ptr<const path::Board> boardWith(const QList<Marker>& shutDoors) const;
    /// Properties that could not be used.
    Problems problems() const { return m_meaningGrid.problems() + m_problems; }

    path::Jumper::KindAt jumperKinds() const;
    path::Jumper jumperFor(const path::Character& character) const
    {
        return {m_meaningGrid.area(), jumperKinds(), character};
    }
    /// Where the character's feet are at a start, or why it cannot be there.
    Result<Cell> startingCell(const Marker& start) const;
    /// Why the unit cannot be there. `what` names the place, as in "the goal".
    Status checkOpen(Cell cell, const QString& what) const;

private:
    MeaningGrid m_meaningGrid;
    std::shared_ptr<const path::Board> m_board;
    bool m_isSideView = false;
    path::Character m_character;
    QList<Marker> m_markers;
    Problems m_problems;
};

/// Where any object lies, as if it were a marker.
Marker markerFor(const MeaningGrid& meaningGrid, const Layer& layer, const MapObject& object,
                 PictureCache& pictures);
/// A point on the edge of a wall, such as on the floor of a side view, belongs to the open cell beside it.
Cell openCellAt(const BitGrid& walls, sight::Point point);

/// From the map's properties, like `Level`, but at once.
bool isSideView(const Map& map);
path::Character characterOf(const Map& map, Problems& problems);
void storeCharacter(Map& map, const path::Character& character);
/// The classes that stand for a usual one, such as "start", in this map.
QStringList classesFor(const Map& map, const QString& usual);
bool hasMarker(const Map& map, Marker::Kind kind);

} // namespace tw
