#include "core/analysis/reach/JumpMemory.h"

namespace tw {

path::MoveGraph& JumpMemory::graphFor(const Level& level, Cell start, const std::vector<CellRect>& targets,
                                      const QSet<QString>& held)
{
    const path::Locks locks = level.locksFor(start, held);
    const std::set<std::string> names = lockNamesOf(held);
    path::Setting setting = level.mobility().settingFor(locks, names, targets);
    // Stretches that strokes have done away with stay in a graph.
    const bool isOfUse = m_graph && locks == m_locks && names == m_held &&
                         2 * m_graph->nodeCount() < path::MoveGraph::mostNodes;
    if (const auto changed = isOfUse ? level.groundChangedSince(m_level) : std::nullopt)
        m_graph->update(std::move(setting), *changed);
    else
        m_graph = std::make_unique<path::MoveGraph>(std::move(setting));
    m_level = level;
    m_locks = locks;
    m_held = names;
    return *m_graph;
}

std::set<std::string> lockNamesOf(const QSet<QString>& locks)
{
    std::set<std::string> names;
    for (const QString& lock : locks)
        names.insert(lock.toStdString());
    return names;
}

BitGrid cellsStoodIn(path::MoveGraph& graph, const std::vector<int>& nodes)
{
    const path::Movement& movement = graph.movementIn(0);
    BitGrid cells(graph.area());
    for (const int node : nodes) {
        const path::Stretch& own = graph.node(node).stretch;
        if (!own.pose.isResting() || own.pose.lift != path::Pose::noLift)
            continue;
        // A character in whole cells is known by the left column of its body.
        const auto columnAt = [&](int x, int rounding) {
            return movement.isFullyTried() ? floorDiv(x + rounding, 2)
                                           : movement.pointOf(own.pose.at(x)).cell().x;
        };
        const int row = movement.bodyOf(own.pose).bottom() - 1;
        cells.fill(CellRect::fromEdges(columnAt(own.pose.x, 1), row, columnAt(own.last(), 0) + 1, row + 1));
    }
    return cells;
}

} // namespace tw
