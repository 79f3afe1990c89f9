/// Where a character can get to in a side view, and how it gets to one place.
#pragma once

#include "core/analysis/reach/JumpMemory.h"
#include "core/path/Way.h"

namespace tw {

struct JumpReport {
    struct Request {
        Cell from;
        /// What is to be touched. The way leads to the first.
        std::vector<CellRect> goals = {};
        /// The way leads to the floor under this instead, if one is near.
        std::optional<Cell> pointer = {};
        QSet<QString> held = {};
        /// With neither, to the furthest place that it can stand in.
        bool wantsWay = false;
    };
    /// In the order in which they are drawn.
    enum class Shade { Doubtful, Reachable, Stranded };
    struct Floor {
        path::Stretch stretch;
        Shade shade = Shade::Reachable;
    };

    static Result<JumpReport> of(const Level& level, const Request& request, JumpMemory& memory,
                                 const Cancel& cancel = {});

    /// For whoever draws the report; no search uses it.
    std::shared_ptr<const path::Movement> movement;
    std::vector<Floor> floors = {};
    /// The same by cells. From those that are stranded no goal, or without one not the start, can be reached.
    BitGrid stood = {};
    BitGrid doubtful = {};
    BitGrid stranded = {};

    /// Where the way is to lead. For a place that is not reachable, it is the one that comes nearest.
    std::optional<Cell> aim = {};
    path::Verdict verdict = path::Verdict::Unreachable;
    std::optional<path::Way> way = {};

    /// The verdict on the aim, by how much it is missed, and the hardest jump.
    QString summary() const;
    /// The cell that a jump of the way begins in.
    Cell cellOf(const path::Way::Jump& jump) const;
};

/// With a plus where it has plenty.
QString framesText(const path::Way::Jump& jump);
/// In pixels.
int lengthOfShortfall(Cell shortfall);

} // namespace tw
