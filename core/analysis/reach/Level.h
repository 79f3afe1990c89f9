/// A map as something to get through: its ground, its character, and the objects that matter on the way.
#pragma once

#include "core/analysis/reach/Markers.h"
#include "core/analysis/reach/Player.h"
#include "core/analysis/reach/Surfaces.h"
#include "core/path/Fields.h"

namespace tw {

/// A value, like `MeaningGrid`.
class Level {
public:
    /// `unitSize` is for top-down paths.
    Status update(const Map& map, PictureCache& pictures, int unitSize = 1, const Cancel& cancel = {});

    const MeaningGrid& meaningGrid() const { return m_meaningGrid; }
    const path::Board& board() const { return *m_board; }
    bool isSideView() const { return m_isSideView; }
    /// For a side view.
    const path::Mobility& mobility() const { return m_mobility; }
    const path::Character& character() const { return m_mobility.character; }
    bool isInPixels() const { return m_mobility.scenery != nullptr; }
    /// In place of the map's own figures, until the next change.
    void moveInCells(const path::Character& character)
    {
        m_mobility = {m_mobility.area, m_mobility.kindAt, character};
    }
    /// Such as "a body of 14 x 41 pixels".
    QString bodyText() const;
    /// A profile can lack the player's figures.
    bool knowsJumps() const;
    /// Around the cells that were painted. Nothing where anything else differs.
    std::optional<std::vector<CellRect>> groundChangedSince(const Level& before) const;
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

    /// Where the character's feet are at a start, or why it cannot be there.
    Result<Cell> startingCell(const Marker& start) const;
    /// Why the unit cannot be there. `what` names the place, as in "the goal".
    Status checkOpen(Cell cell, const QString& what) const;

private:
    MeaningGrid m_meaningGrid;
    std::shared_ptr<const path::Board> m_board;
    bool m_isSideView = false;
    path::Mobility m_mobility;
    Surfaces m_surfaces;
    QList<Marker> m_markers;
    QList<MapRole> m_roles;
    Problems m_problems;
};

/// For a map that names no start: a place to stand, near the middle of its largest region.
std::optional<Cell> likelyStartOf(const Level& level);

/// Why a side view is not checked where `knowsJumps` is false, as a clause.
QString unknownJumpsNote();
QString tooManyJumpsNote();

} // namespace tw
