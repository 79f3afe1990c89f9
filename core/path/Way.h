/// The keys that take a character somewhere, and how much each jump on the way has to spare.
#pragma once

#include "core/path/Reach.h"

namespace tw::path {

struct Way {
    struct Jump {
        /// Into `legs`.
        int first = 0;
        int end = 0;
        /// The frames in which the key may be pressed, up to `plenty`, and how much wider or higher it could
        /// be.
        int frames = 0;
        int pixels = 0;
    };
    static constexpr int plenty = 30;

    /// One for each step, from the start.
    std::vector<Leg> legs;
    /// The middle of its feet before each step, and after the last.
    std::vector<sight::Point> points;
    /// Only for movement in pixels.
    std::vector<Jump> jumps;
    /// For one that does not get there: the pixels from its end to the goal, and where its last arc begins.
    std::optional<Cell> shortfall;
    int lastArc = 0;

    /// That with the fewest frames. Null for a way without jumps.
    const Jump* hardest() const;
};

enum class Slack { Measured, Ignored };

/// One that prefers easy jumps, until it touches those targets. Every step of it has been taken.
std::optional<Way> wayTo(const Reach& reach, CellRect cells, Slack slack = Slack::Measured);
/// The same until it rests with the middle of its feet in those cells, which need be no targets.
std::optional<Way> wayToStandIn(const Reach& reach, CellRect cells, Slack slack = Slack::Measured);
/// Where on that stretch it would do so.
std::optional<int> placeIn(const Movement& movement, const Stretch& stretch, CellRect cells);
/// For a floor that cannot be reached: to the end of the arc that comes nearest. Only for movement in pixels.
std::optional<Way> nearestMiss(const Reach& reach, const Stretch& floor);
/// Whether there is a way without lifts, or they really come when they are needed.
bool holdsUpOnLifts(const Reach& reach, CellRect cells);

} // namespace tw::path
