#include "core/analysis/reach/ReachCheck.h"

#include "core/base/Text.h"

namespace tw {
namespace {

bool touchesAny(const BitGrid& cells, const Marker& marker)
{
    bool isTouched = false;
    cells.forEachSet(marker.cells, [&](Cell) { isTouched = true; });
    return isTouched;
}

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
            if (touchesAny(reached, key))
                keys.insert(key.lock);
    }
    return reached;
}

QList<Finding> unreachedMarkers(const Level& level, const Marker& start, const BitGrid& reached)
{
    QList<Finding> findings;
    for (const auto& [kind, unreachable] : {std::pair{Marker::Kind::Exit, Finding::Kind::UnreachableExit},
                                            {Marker::Kind::Pickup, Finding::Kind::UnreachablePickup},
                                            {Marker::Kind::Key, Finding::Kind::UnreachableKey}})
        for (const Marker& marker : level.markers(kind))
            if (!touchesAny(reached, marker))
                findings.append({unreachable,
                                 compose(Tr::tr("the %1 at %2,%3 cannot be reached from the %4"),
                                         marker.title, marker.cell.x, marker.cell.y, start.title),
                                 marker.cell});
    return findings;
}

/// One for each stretch of floor, at its left end. Where no exit can be reached at all, there are none.
QList<Finding> trapsIn(const Level& level, const path::JumpGraph& graph)
{
    BitGrid exits(level.meaningGrid().area());
    for (const Marker& exit : level.markers(Marker::Kind::Exit))
        if (touchesAny(graph.touched(), exit))
            exits.fill(exit.cells);
    if (exits.isAllClear())
        return {};
    QList<Finding> findings;
    const BitGrid stranded = graph.strandedFrom(exits);
    stranded.forEachSet(stranded.area(), [&](Cell cell) {
        if (!stranded.at(cell - Cell{1, 0}) && !stranded.at(cell - Cell{0, 1}) &&
            findings.size() < Finding::mostListed)
            findings.append({Finding::Kind::Trap,
                             compose(Tr::tr("from %1,%2 the exit can no longer be reached"), cell.x, cell.y),
                             cell});
    });
    return findings;
}

QList<Finding> checkReachFrom(const Level& level, const Marker& start, const Cancel& cancel)
{
    const Result<Cell> first = level.startingCell(start);
    if (!first)
        return {{Finding::Kind::StartInWall, first.problem().cause, start.cell}};
    if (!level.isSideView())
        return unreachedMarkers(level, start, reachedFromAbove(level, *first));

    const path::JumpGraph graph(level.jumperFor(level.character()), *first, level.locksFor(start.cell).all(),
                                cancel);
    if (!graph.isComplete())
        return {{Finding::Kind::TooLarge, compose(Tr::tr("the level's jumps are past the limit of %1 states"),
                                                  path::JumpGraph::mostStates)}};
    return unreachedMarkers(level, start, graph.touched()) + trapsIn(level, graph);
}

} // namespace

QList<Finding> checkReach(const Level& level, const Cancel& cancel)
{
    QList<Finding> findings;
    for (const Problem& problem : level.problems())
        findings.append({Finding::Kind::BadProperty, problem.cause});
    for (const Marker& start : level.markers(Marker::Kind::Start))
        findings += checkReachFrom(level, start, cancel);
    return findings;
}

} // namespace tw
