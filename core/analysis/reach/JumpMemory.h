/// What a search of a side view has found, kept for the next version of the level.
#pragma once

#include "core/analysis/reach/Level.h"
#include "core/path/Reach.h"

namespace tw {

/// For one thread at a time.
class JumpMemory {
public:
    /// For one who sets out there, with the keys to the locks `held`. It is valid until the next call.
    path::MoveGraph& graphFor(const Level& level, Cell start, const std::vector<CellRect>& targets,
                              const QSet<QString>& held = {});

private:
    Level m_level;
    path::Locks m_locks;
    std::set<std::string> m_held;
    std::unique_ptr<path::MoveGraph> m_graph;
};

std::set<std::string> lockNamesOf(const QSet<QString>& locks);
/// The cells in which the feet can rest on those nodes.
BitGrid cellsStoodIn(path::MoveGraph& graph, const std::vector<int>& nodes);

} // namespace tw
