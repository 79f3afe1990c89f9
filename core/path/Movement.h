/// How a character moves in a side view, in whole cells or in its game's own pixels. The check, the overlay,
/// the playtest and the companion all take their steps here, so they cannot disagree.
#pragma once

#include "core/path/LaneSet.h"
#include "core/path/Pose.h"
#include "core/sight/Geometry.h"

#include <functional>
#include <optional>

namespace tw::path {

/// Poses that differ only in their `x`, which is 0 in `pose`.
struct Poses {
    Pose pose;
    LaneSet lanes;
};

/// Poses side by side that all lead to each other, such as a stretch of floor. It begins at `pose.x`.
struct Stretch {
    Pose pose;
    int width = 1;

    int last() const { return pose.x + width - 1; }
    friend bool operator==(const Stretch&, const Stretch&) = default;
};

/// What a search tries.
enum class Effort {
    /// What players mostly do.
    Usual,
    /// Also timings that take practice.
    Thorough,
    /// More than any keys can do, so that what it does not find cannot be done.
    Generous,
};

/// For one thread. The area's sides are walls, its top is open, and a fall out of its bottom is fatal.
class Movement {
public:
    /// With the keys, other than left and right, that lead there.
    using Visit = std::function<void(Move, Poses&&)>;

    virtual ~Movement() = default;

    /// Nothing when the move is fatal.
    virtual std::optional<Pose> step(Pose pose, Move move) const = 0;
    /// With its feet in that cell, or as near as it fits. It rests there, or begins to fall.
    virtual std::optional<Pose> poseIn(Cell cell) const = 0;
    virtual CellRect bodyOf(Pose pose) const = 0;
    /// The middle of its feet, in cells.
    virtual sight::Point pointOf(Pose pose) const = 0;

    // For searches.

    /// Around their bodies.
    virtual CellRect cellsUnder(const Poses& poses) const = 0;
    /// The least and the greatest `x` at which its body is in those columns.
    virtual std::pair<int, int> placesTouching(CellRect cells) const = 0;
    /// No step takes it further sideways.
    virtual int longestStep() const = 0;
    /// Whether `Effort::Usual` is all that it can do.
    virtual bool isFullyTried() const = 0;
    /// Whether a flight ends there, so that what follows is searched once for all that come by.
    virtual bool isWaypoint(Pose pose, Effort /*effort*/) const { return pose.isResting(); }
    /// Around a waypoint, and no further than the bounds.
    virtual Stretch stretchAt(Pose pose, int lowest, int highest, Effort effort) const = 0;
    /// With a lift's stretch wherever that is at `clock`.
    virtual std::vector<Poses> posesOf(const Stretch& stretch, Effort /*effort*/, int /*clock*/) const
    {
        return {{stretch.pose.at(0), {stretch.pose.x, stretch.last()}}};
    }
    /// Ticks after which all lifts have been everywhere; 0 without any.
    virtual int longestWait() const { return 0; }
    /// Visits all that one step leads to. From rest, `from` is a whole stretch, and steps within it are left
    /// out.
    virtual void branch(const Poses& from, Effort effort, const Visit& visit) const = 0;

protected:
    /// For `branch`, where one pose is enough.
    void offerStep(Pose from, Move move, const Visit& visit) const
    {
        if (const std::optional<Pose> next = step(from, move);
            next && (next->x != from.x || next->y != from.y))
            visit(move, {next->at(0), {next->x, next->x}});
    }
};

} // namespace tw::path
