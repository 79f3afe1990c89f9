/// A map as something to get through: its ground, its character, and the objects that matter on the way.
#pragma once

#include "core/analysis/reach/Markers.h"
#include "core/path/Fields.h"
#include "core/path/Jumps.h"

namespace tw {

/// A value, like `MeaningGrid`.
class Level {
public:
    /// `unitSize` is for top-down paths.
    Status update(const Map& map, PictureCache& pictures, int unitSize = 1, const Cancel& cancel = {});

    const MeaningGrid& meaningGrid() const { return m_meaningGrid; }
    const path::Board& board() const { return *m_board; }
    bool isSideView() const { return m_isSideView; }
    const path::Character& character() const { return m_character; }
    /// A profile can give a player whose jumps are not known in whole cells.
    bool knowsJumps() const;
    bool hasDiagonals() const;
    /// What the game's profile says of its things.
    const QList<MapRole>& roles() const { return m_roles; }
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
    QList<MapRole> m_roles;
    Problems m_problems;
};

/// For a map that names no start: a place to stand, near the middle of its largest region.
std::optional<Cell> likelyStartOf(const Level& level);

/// From the map's properties and its game's profile. A map that has a floor is seen from above unless it says
/// otherwise itself.
bool isSideView(const Map& map, bool hasFloor = false);
path::Character characterOf(const Map& map, Problems& problems);
/// Why a side view is not checked where `knowsJumps` is false, as a clause.
QString unknownJumpsNote();
void storeCharacter(Map& map, const path::Character& character);

} // namespace tw
