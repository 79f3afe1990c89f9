/// Everywhere that a character can get to from one place in a side view, and how sure that is.
#pragma once

#include "core/path/MoveGraph.h"

#include <stop_token>

namespace tw::path {

enum class Verdict {
    /// Not even a generous search gets there.
    Unreachable,
    Doubtful,
    /// There are keys that get there.
    Reachable,
};

/// It holds on to the graph, and is of use until that is updated.
class Reach {
public:
    /// It tries harder only while one of `wanted`, which are among the graph's targets, has not been touched.
    /// Without them, while there is any place that it has not come to.
    Reach(MoveGraph& graph, Pose start, const std::optional<std::vector<CellRect>>& wanted,
          std::stop_token stop = {});

    MoveGraph& graph() const { return m_graph; }
    Pose start() const { return m_start; }
    /// False when it was stopped, or the graph grew past its limits.
    bool isComplete() const { return !m_stop.stop_requested() && !m_graph.isOverfull(); }
    /// For one of `wanted`. A way that needs a lift is played through first.
    Verdict verdictOn(CellRect cells) const;
    Verdict verdictOn(int node) const
    {
        return has(node, Proven)     ? Verdict::Reachable
               : has(node, Possible) ? Verdict::Doubtful
                                     : Verdict::Unreachable;
    }
    /// Those that are not unreachable, the start's first.
    const std::vector<int>& nodes() const { return m_nodes; }
    /// The efforts that a reachable node was searched with.
    std::vector<Effort> effortsAt(int node) const;
    /// Reachable nodes from which not even a generous search touches those cells, or comes to that node.
    std::vector<int> strandedFrom(const std::vector<CellRect>& goals, int home = -1) const;

private:
    enum Mark : std::uint8_t { Proven = 1, Possible = 2, SearchedThoroughly = 4, SearchedGenerously = 8 };

    bool has(int node, Mark mark) const { return node < std::ssize(m_marks) && (m_marks[node] & mark) != 0; }
    /// Returns whether it is new.
    bool mark(int node, Mark mark);
    void prove(int node, Effort effort);
    void searchGenerously();
    void searchThoroughly();
    bool lacksAny() const;

    MoveGraph& m_graph;
    Pose m_start;
    std::optional<std::vector<CellRect>> m_wanted;
    std::stop_token m_stop;
    std::vector<std::uint8_t> m_marks;
    std::vector<int> m_nodes;
    std::vector<int> m_proven;
    bool m_usesLifts = false;
    BitGrid m_touched;
    BitGrid m_possiblyTouched;
};

} // namespace tw::path
