#include "core/path/Jumps.h"

namespace tw::path {

// A full jump peaks a quarter of a cell above the highest ledge, and lasts two ticks for each cell of the
// gap.
JumpGraph::JumpGraph(CellRect area, KindAt kindAt, Character character, Cell start,
                     const std::stop_token& stop)
    : m_area(area), m_kindAt(std::move(kindAt)), m_character(character),
      m_rise(std::max(1, character.jumpDistance)), m_unit(4 * m_rise * m_rise),
      m_gravity(4 * character.jumpHeight + 1), m_stood(area), m_touched(area)
{
    if (area.contains(start) && isFree(2 * start.x, start.y))
        settle(2 * start.x, start.y);
    for (; m_current < std::ssize(m_states); ++m_current) {
        if (m_states.size() > mostStates || stop.stop_requested()) {
            m_isComplete = false;
            break;
        }
        const State state = m_states[m_current];
        if (state.tick == resting)
            expandResting(state);
        else
            for (const int move : {0, -1, 1})
                fly(state, move);
    }
    std::ranges::sort(m_links);
}

int JumpGraph::kindsIn(int x, int top, int bottom) const
{
    int kinds = 0;
    for (int column = floorDiv(x, 2); column < floorDiv(x + 1, 2) + m_character.size.width; ++column)
        for (int row = top; row <= bottom; ++row)
            kinds |= column < m_area.x || column >= m_area.right() ? Solid
                     : m_area.contains({column, row})              ? m_kindAt({column, row})
                                                                   : 0;
    return kinds;
}

/// Under `row`. The top of a ladder bears like a platform.
bool JumpGraph::hasFloor(int x, int row) const
{
    const int below = kindsIn(x, row + 1, row + 1);
    return (below & (Solid | OneWay)) != 0 || ((below & Ladder) != 0 && (kindsIn(x, row, row) & Ladder) == 0);
}

bool JumpGraph::isHeld(int x, int row) const
{
    const bool isOnSpikes = hasFloor(x, row) && (kindsIn(x, row + 1, row + 1) & Hazard) != 0;
    return !isOnSpikes && (hasFloor(x, row) || (x % 2 == 0 && (kindsIn(x, row, row) & Ladder) != 0));
}

/// Levels count from the area's top.
int JumpGraph::feetOf(const State& state) const
{
    return state.tick == resting ? (state.y + 1 - m_area.y) * m_unit
                                 : state.y + m_gravity * state.tick * state.tick;
}

CellRect JumpGraph::bodyAt(int x, int feet) const
{
    return CellRect::fromEdges(floorDiv(x, 2), m_area.y + floorDiv(feet, m_unit) - m_character.size.height,
                               floorDiv(x + 1, 2) + m_character.size.width,
                               m_area.y + floorDiv(feet - 1, m_unit) + 1);
}

std::uint64_t JumpGraph::keyOf(const State& state)
{
    return std::uint64_t{static_cast<std::uint32_t>(state.y)} << 32 |
           static_cast<std::uint32_t>(state.x) << 16 | static_cast<std::uint16_t>(state.tick);
}

void JumpGraph::add(State state)
{
    const auto [found, isNew] = m_indexes.try_emplace(keyOf(state), static_cast<int>(m_states.size()));
    m_links.emplace_back(found->second, m_current);
    if (!isNew)
        return;
    state.parent = m_current;
    m_states.push_back(state);
    const CellRect body = bodyAt(state.x, feetOf(state)).intersected(m_area).translated(-m_area.origin());
    for (int y = body.y; y < body.bottom(); ++y)
        m_touched.fill(y, body.x, body.right());
    if (const Cell cell{state.x / 2, state.y};
        state.tick == resting && state.x % 2 == 0 && m_area.contains(cell))
        m_stood.set(cell);
}

/// Rests there if something holds it, and else begins to fall.
void JumpGraph::settle(int x, int row)
{
    if (isHeld(x, row))
        add({x, row});
    else
        add({x, (row + 1 - m_area.y) * m_unit, 0});
}

void JumpGraph::expandResting(const State& state)
{
    for (const int x : {state.x - 1, state.x + 1})
        if (isFree(x, state.y))
            settle(x, state.y);
    const auto isOnLadder = [&](int row) {
        return state.x % 2 == 0 && (kindsIn(state.x, row, row) & Ladder) != 0;
    };
    if (isOnLadder(state.y) && isFree(state.x, state.y - 1))
        settle(state.x, state.y - 1);
    if ((isOnLadder(state.y + 1) || !hasFloor(state.x, state.y)) && isFree(state.x, state.y + 1))
        settle(state.x, state.y + 1);
    // A full jump, and a hop.
    for (const int ticks : {m_rise, (m_rise + 1) / 2})
        add({state.x, feetOf(state) - m_gravity * ticks * ticks, -ticks});
}

void JumpGraph::fly(const State& state, int move)
{
    const int x = state.x + move;
    const int from = feetOf(state);
    const int to = feetOf({x, state.y, state.tick + 1});
    const CellRect body = bodyAt(x, from);
    // Without any jump distance it steers only from the peak on, or it would get over a gap of one cell.
    const bool isRooted = m_character.jumpDistance == 0 && (state.tick < 0 || from % m_unit == 0);
    if (move != 0 && (isRooted || (kindsIn(x, body.y, body.bottom() - 1) & (Solid | Hazard)) != 0))
        return;
    const int sign = to < from ? -1 : 1;
    // Each grid line that the feet come to, with `row` just above it.
    for (int line = sign > 0 ? floorDiv(from - 1, m_unit) + 1 : floorDiv(from, m_unit);
         line * m_unit * sign <= to * sign; line += sign) {
        const int row = m_area.y + line - 1;
        if (row >= m_area.bottom())
            return;
        if (isHeld(x, row) && (sign > 0 || !hasFloor(x, row)))
            add({x, row});
        // Pressing against a wall, it slips into an opening as it passes.
        for (const int beside : {x - 1, x + 1})
            if (move == 0 && m_character.jumpDistance > 0 && isFree(beside, row) && hasFloor(beside, row) &&
                isHeld(beside, row))
                add({beside, row});
        if (sign > 0 && hasFloor(x, row))
            return;
        if (line * m_unit == to)
            break;
        const int entered = sign > 0 ? row + 1 : row - m_character.size.height;
        const int kinds = kindsIn(x, entered, entered);
        if ((kinds & (Solid | Hazard)) == Solid)
            add({x, line * m_unit, 0});
        if ((kinds & (Solid | Hazard)) != 0)
            return;
    }
    add({x, state.y, state.tick + 1});
}

BitGrid JumpGraph::strandedFrom(const BitGrid& targets) const
{
    std::vector<bool> getsThere(m_states.size());
    std::vector<int> waiting;
    const auto mark = [&](int index) {
        if (!getsThere[index])
            waiting.push_back(index);
        getsThere[index] = true;
    };
    for (int i = 0; i < std::ssize(m_states); ++i)
        targets.forEachSet(bodyAt(m_states[i].x, feetOf(m_states[i])), [&](Cell) { mark(i); });
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        for (auto link = std::ranges::lower_bound(m_links, std::pair(index, 0));
             link != m_links.end() && link->first == index; ++link)
            mark(link->second);
    }
    BitGrid stranded(m_area);
    m_stood.forEachSet(m_area, [&](Cell cell) {
        stranded.set(cell, !getsThere[m_indexes.at(keyOf({2 * cell.x, cell.y}))]);
    });
    return stranded;
}

std::vector<sight::Point> JumpGraph::routeTo(Cell cell) const
{
    std::vector<sight::Point> points;
    for (int index = m_stood.at(cell) ? m_indexes.at(keyOf({2 * cell.x, cell.y})) : -1; index >= 0;
         index = index == 0 ? -1 : m_states[index].parent)
        points.push_back({(m_states[index].x + m_character.size.width) / 2.0,
                          m_area.y + static_cast<double>(feetOf(m_states[index])) / m_unit});
    std::ranges::reverse(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

} // namespace tw::path
