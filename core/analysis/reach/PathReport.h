/// All that the Paths workspace shows of a level, worked out in one go on a worker.
#pragma once

#include "core/analysis/reach/JumpReport.h"
#include "core/analysis/reach/KeyedRoute.h"

namespace tw {

struct PathRequest {
    enum class Overlay { None, Searched, Squares, Regions, Costs, Potential };

    /// By default the level's start and its exits.
    std::optional<Cell> from;
    QList<Cell> goals;
    /// The goal, where there is no other.
    std::optional<Cell> pointer;
    path::Algorithm algorithm = path::Algorithm::JumpPoints;
    bool hasDiagonals = true;
    int unitSize = 1;
    Overlay overlay = Overlay::None;
    /// Attractors and repellers whose fields show alone; with none of them among these, the sum of all.
    QList<ObjectId> selected;
    /// For a side view: the abilities that the character sets out with.
    QSet<QString> held;
};

struct PathReport {
    struct Trial {
        path::Algorithm algorithm;
        path::Route route;
        double milliseconds = 0;
    };

    /// `known` is a level to update.
    static PathReport of(const Map& map, PictureCache& pictures, const PathRequest& request,
                         const Level* known, const Cancel& cancel, JumpMemory* memory = nullptr);

    /// For a map that cannot be analysed.
    static PathReport failed(const QString& cause);

    PathRequest request;
    /// Absent when the map cannot be analysed.
    std::optional<Level> level;
    /// Why something is missing from the study.
    QString note;
    std::optional<Cell> from;
    QList<Cell> goals;
    bool followsPointer = false;

    /// About the chosen algorithm's route: keys, locked doors and hazards.
    QStringList routeNotes;
    /// One for each algorithm, in their order, to the first goal.
    std::vector<Trial> trials;
    /// Where the regions of the start and the goal come closest, if they differ.
    std::optional<std::pair<Cell, Cell>> gap;
    /// For the overlay: the cells that were searched, the chokepoints or the dead ends.
    BitGrid marked;
    std::vector<CellRect> squares;
    path::ScalarField field;
    std::vector<std::vector<Cell>> climbs;

    /// For a side view.
    std::optional<JumpReport> jumps;

    const path::Route* route() const
    {
        return trials.empty() ? nullptr : &trials[static_cast<int>(request.algorithm)].route;
    }
};

} // namespace tw
