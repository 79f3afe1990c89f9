#include "core/analysis/reach/ReachCheck.h"

#include "core/base/Text.h"

namespace tw {
namespace {

BitGrid cellsReachedFrom(const path::Board& board, Cell start)
{
    if (board.isPlain() || board.blocked().isSolid(start))
        return board.regions().cellsOf(board.regions().at(start));
    BitGrid reached(board.area());
    reached.set(start);
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (int side = 0; side < board.wayCount(false); ++side) {
            if (const Cell next = board.beside(cell, side); !reached.at(next) && board.canStep(cell, side)) {
                reached.set(next);
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

/// Each round takes all keys in reach, and opens their doors for the next.
BitGrid reachedFromAbove(const Level& level, Cell start)
{
    BitGrid reached;
    QSet<QString> keys;
    for (qsizetype held = -1; held < keys.size();) {
        held = keys.size();
        const std::shared_ptr<const path::Board> board = level.boardWith(level.doorsShutFor(start, keys));
        reached = cellsReachedFrom(*board, start);
        for (const Marker& key : level.markers(Marker::Kind::Key))
            if (reached.isAnySet(key.cells))
                keys.insert(key.lock);
    }
    return reached;
}

constexpr std::array goalKinds{std::pair{Marker::Kind::Exit, Finding::Kind::UnreachableExit},
                               std::pair{Marker::Kind::Pickup, Finding::Kind::UnreachablePickup},
                               std::pair{Marker::Kind::Key, Finding::Kind::UnreachableKey}};

QList<Finding> unreachedMarkers(const Level& level, const Marker& start,
                                const std::function<path::Verdict(const Marker&)>& verdictOn)
{
    QList<Finding> findings;
    for (const auto& [kind, unreachable] : goalKinds) {
        for (const Marker& marker : level.markers(kind)) {
            const path::Verdict verdict = verdictOn(marker);
            const bool isSure = verdict == path::Verdict::Unreachable;
            if (verdict != path::Verdict::Reachable)
                findings.append(
                    {isSure ? unreachable : Finding::Kind::NotChecked,
                     compose(isSure ? Tr::tr("the %1 at %2,%3 cannot be reached from the %4")
                                    : Tr::tr("the %1 at %2,%3 is doubtful: no keys were found that get there "
                                             "from the %4, but it is too close to rule out"),
                             marker.title, marker.cell.x, marker.cell.y, start.title),
                     marker.cell});
        }
    }
    return findings;
}

/// One for each stretch of floor, at its left end. Where no exit can be reached at all, there are none.
QList<Finding> trapsIn(const Level& level, const path::Reach& reach)
{
    std::vector<CellRect> exits;
    for (const Marker& exit : level.markers(Marker::Kind::Exit))
        if (reach.verdictOn(exit.cells) == path::Verdict::Reachable)
            exits.push_back(exit.cells);
    if (exits.empty())
        return {};
    QList<Finding> findings;
    const BitGrid stranded = cellsStoodIn(reach.graph(), reach.strandedFrom(exits));
    stranded.forEachSet(stranded.area(), [&](Cell cell) {
        const bool isOnSlope =
            level.isInPixels() && (stranded.at(cell - Cell{1, 1}) || stranded.at(cell + Cell{1, -1}));
        if (!stranded.at(cell - Cell{1, 0}) && !stranded.at(cell - Cell{0, 1}) && !isOnSlope &&
            findings.size() < Finding::mostListed)
            findings.append({Finding::Kind::Trap,
                             compose(Tr::tr("from %1,%2 the exit can no longer be reached"), cell.x, cell.y),
                             cell});
    });
    return findings;
}

QList<Finding> checkReachFrom(const Level& level, const Marker& start, JumpMemory& jumps,
                              const Cancel& cancel)
{
    const Result<Cell> first = level.startingCell(start);
    if (!first)
        return {{Finding::Kind::StartInWall, first.problem().cause, start.cell}};
    if (!level.isSideView())
        return unreachedMarkers(
            level, start, [reached = reachedFromAbove(level, *first)](const Marker& marker) {
                return reached.isAnySet(marker.cells) ? path::Verdict::Reachable : path::Verdict::Unreachable;
            });
    std::vector<CellRect> goals;
    for (const auto& [kind, unreachable] : goalKinds)
        std::ranges::transform(level.markers(kind), std::back_inserter(goals), &Marker::cells);
    path::MoveGraph& graph = jumps.graphFor(level, start.cell, goals);
    const path::Reach reach(graph, graph.movementIn(0).poseIn(*first).value_or(path::Pose()), goals, cancel);
    if (!reach.isComplete())
        return {{Finding::Kind::TooLarge, tooManyJumpsNote()}};
    return unreachedMarkers(level, start,
                            [&](const Marker& marker) { return reach.verdictOn(marker.cells); }) +
           trapsIn(level, reach);
}

} // namespace

QList<Finding> checkReach(const Level& level, JumpMemory& jumps, const Cancel& cancel)
{
    QList<Finding> findings;
    for (const Problem& problem : level.problems())
        findings.append({Finding::Kind::BadProperty, problem.cause});
    for (const Marker& start : level.markers(Marker::Kind::Start))
        findings += checkReachFrom(level, start, jumps, cancel);
    return findings;
}

} // namespace tw
