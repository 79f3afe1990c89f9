/// Everywhere that a character can get to in a side view.
#pragma once

#include "core/path/Jumper.h"
#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

#include <stop_token>
#include <unordered_map>

namespace tw::path {

class JumpGraph {
public:
    static constexpr std::size_t mostStates = 1 << 22;

    JumpGraph(Jumper jumper, Cell start, const std::stop_token& stop = {});

    /// False when the search was stopped, or came to `mostStates`.
    bool isComplete() const { return m_isComplete; }
    bool fitsAtStart() const { return !m_states.empty(); }
    bool canStandIn(Cell cell) const { return m_jumper.canStandIn(cell); }
    /// The cells that it can come to stand in, on ladders too, and all that its body can touch alive.
    const BitGrid& stood() const { return m_stood; }
    const BitGrid& touched() const { return m_touched; }
    /// The cells that it can stand in but then never touch one of `targets`.
    BitGrid strandedFrom(const BitGrid& targets) const;
    /// The middle of its feet at each step of a quickest way to stand in the cell; empty if there is none.
    std::vector<sight::Point> routeTo(Cell cell) const;

private:
    struct State {
        Pose pose;
        int parent = 0;
    };

    void add(Pose pose, int parent);
    int indexOf(Cell cell) const { return m_indexes.at(Pose{2 * cell.x, cell.y}.key()); }

    Jumper m_jumper;
    std::vector<State> m_states;
    std::unordered_map<std::uint64_t, int> m_indexes;
    /// As (to, from).
    std::vector<std::pair<int, int>> m_links;
    bool m_isComplete = true;
    BitGrid m_stood;
    BitGrid m_touched;
};

} // namespace tw::path
