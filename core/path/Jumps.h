/// Where a character can get to in a side view. In each tick it may move half a cell sideways, on the ground
/// or in the air, and then rises or falls along a parabola until a ceiling or a floor stops it.
#pragma once

#include "core/sight/BitGrid.h"
#include "core/sight/Geometry.h"

#include <functional>
#include <stop_token>
#include <unordered_map>

namespace tw::path {

/// In cells.
struct Character {
    static constexpr int most = 64;

    CellSize size{1, 1};
    /// The highest ledge, and the widest level gap, that it clears.
    int jumpHeight = 3;
    int jumpDistance = 4;
};

class JumpGraph {
public:
    enum Kind { Solid = 1, OneWay = 2, Ladder = 4, Hazard = 8 };
    using KindAt = std::function<int(Cell)>;
    static constexpr std::size_t mostStates = 1 << 22;

    /// A character is known by the bottom-left cell of its body. The area's sides are walls, its top is open,
    /// and a fall out of its bottom is fatal.
    JumpGraph(CellRect area, KindAt kindAt, Character character, Cell start,
              const std::stop_token& stop = {});

    /// False when the search was stopped, or came to `mostStates`.
    bool isComplete() const { return m_isComplete; }
    bool fitsAtStart() const { return !m_states.empty(); }
    bool canStandIn(Cell cell) const { return isFree(2 * cell.x, cell.y) && isHeld(2 * cell.x, cell.y); }
    /// The cells that it can come to stand in, on ladders too, and all that its body can touch alive.
    const BitGrid& stood() const { return m_stood; }
    const BitGrid& touched() const { return m_touched; }
    /// The cells that it can stand in but then never touch one of `targets`.
    BitGrid strandedFrom(const BitGrid& targets) const;
    /// The middle of its feet at each tick of a quickest way to stand in the cell; empty if there is none.
    std::vector<sight::Point> routeTo(Cell cell) const;

private:
    struct State {
        /// In half cells.
        int x = 0;
        /// In the air: the level of the feet at the top of the parabola, in `m_unit`s, and the ticks since
        /// then. Otherwise the row, and `resting`.
        int y = 0;
        int tick = resting;
        int parent = 0;
    };
    static constexpr int resting = -100;

    int kindsIn(int x, int top, int bottom) const;
    bool isFree(int x, int row) const
    {
        return (kindsIn(x, row + 1 - m_character.size.height, row) & (Solid | Hazard)) == 0;
    }
    bool hasFloor(int x, int row) const;
    bool isHeld(int x, int row) const;
    int feetOf(const State& state) const;
    CellRect bodyAt(int x, int feet) const;
    static std::uint64_t keyOf(const State& state);
    void add(State state);
    void settle(int x, int row);
    void expandResting(const State& state);
    void fly(const State& state, int move);

    CellRect m_area;
    KindAt m_kindAt;
    Character m_character;
    /// The ticks that a full jump rises for, the height of a cell, and how far the first tick of a fall
    /// drops.
    int m_rise;
    int m_unit;
    int m_gravity;
    std::vector<State> m_states;
    std::unordered_map<std::uint64_t, int> m_indexes;
    /// As (to, from).
    std::vector<std::pair<int, int>> m_links;
    int m_current = 0;
    bool m_isComplete = true;
    BitGrid m_stood;
    BitGrid m_touched;
};

} // namespace tw::path
