#include "core/path/Reach.h"

#include "core/path/Way.h"

#include <numeric>
#include <unordered_set>
#include <utility>

namespace tw::path {

Reach::Reach(MoveGraph& graph, Pose start, const std::optional<std::vector<CellRect>>& wanted,
             std::stop_token stop)
    : m_graph(graph), m_start(start), m_wanted(wanted), m_stop(std::move(stop)), m_touched(graph.area()),
      m_possiblyTouched(graph.area())
{
    const int first = graph.nodeAt(start, 0);
    mark(first, Proven);
    prove(first, Effort::Usual);
    if (graph.movementIn(0).isFullyTried() || !lacksAny())
        return;
    searchGenerously();
    searchThoroughly();
}

bool Reach::mark(int node, Mark mark)
{
    if (node >= std::ssize(m_marks))
        m_marks.resize(m_graph.nodeCount());
    if (m_marks[node] == 0)
        m_nodes.push_back(node);
    if (has(node, mark))
        return false;
    if (mark == Proven) {
        m_proven.push_back(node);
        m_usesLifts = m_usesLifts || m_graph.node(node).stretch.pose.lift != Pose::noLift;
    }
    m_marks[node] |= mark;
    return true;
}

/// With that effort, and then with the usual one from all that it newly comes to.
void Reach::prove(int node, Effort effort)
{
    for (std::size_t next = m_proven.size(); isComplete(); effort = Effort::Usual) {
        const MoveGraph::Outcome& outcome = m_graph.outcomeOf(node, effort);
        for (const Cell cell : outcome.touched)
            m_touched.set(cell);
        for (const MoveGraph::Link& link : outcome.links)
            mark(link.to, Proven);
        if (next == m_proven.size())
            return;
        node = m_proven[next++];
    }
}

bool Reach::lacksAny() const
{
    return !m_wanted ||
           std::ranges::any_of(*m_wanted, [this](CellRect cells) { return !m_touched.isAnySet(cells); });
}

void Reach::searchGenerously()
{
    for (std::size_t i = 0; i < m_nodes.size() && isComplete(); ++i) {
        mark(m_nodes[i], SearchedGenerously);
        const MoveGraph::Outcome& outcome = m_graph.outcomeOf(m_nodes[i], Effort::Generous);
        for (const Cell cell : outcome.touched)
            m_possiblyTouched.set(cell);
        for (const MoveGraph::Link& link : outcome.links)
            mark(link.to, Possible);
    }
}

/// Only from where the generous search got to something that is not proven, and only for so long.
void Reach::searchThoroughly()
{
    constexpr std::int64_t mostWork = 3'000'000;
    const auto isInDoubt = [this](CellRect cells) {
        return !m_touched.isAnySet(cells) && m_possiblyTouched.isAnySet(cells);
    };
    const auto isNews = [&](const MoveGraph::Outcome& outcome, const std::vector<bool>& leadsToNews) {
        const auto isNewCell = [&](Cell cell) {
            return !m_touched.at(cell) && (!m_wanted || std::ranges::any_of(*m_wanted, [&](CellRect cells) {
                return cells.contains(cell) && !m_touched.isAnySet(cells);
            }));
        };
        return std::ranges::any_of(outcome.touched, isNewCell) ||
               std::ranges::any_of(outcome.links, [&](const MoveGraph::Link& link) {
                   return !has(link.to, Proven) &&
                          (m_graph.node(link.to).stretch.pose.isResting() || leadsToNews[link.to]);
               });
    };
    if (!isComplete() || (m_wanted && std::ranges::none_of(*m_wanted, isInDoubt)))
        return;
    // Waypoints in the air matter only for where they lead.
    std::vector<bool> leadsToNews(m_graph.nodeCount());
    for (bool hasGrown = true; std::exchange(hasGrown, false);)
        for (auto node = m_nodes.rbegin(); node != m_nodes.rend(); ++node)
            if (!leadsToNews[*node] && !m_graph.node(*node).stretch.pose.isResting() &&
                isNews(m_graph.outcomeOf(*node, Effort::Generous), leadsToNews))
                hasGrown = leadsToNews[*node] = true;
    const std::int64_t deadline = m_graph.work() + mostWork;
    for (std::size_t i = 0; i < m_proven.size() && isComplete() && m_graph.work() < deadline; ++i) {
        const int node = m_proven[i];
        if (has(node, SearchedGenerously) && !isNews(m_graph.outcomeOf(node, Effort::Generous), leadsToNews))
            continue;
        mark(node, SearchedThoroughly);
        prove(node, Effort::Thorough);
        if (m_wanted && std::ranges::none_of(*m_wanted, isInDoubt))
            return;
    }
}

std::vector<Effort> Reach::effortsAt(int node) const
{
    return has(node, SearchedThoroughly) ? std::vector{Effort::Usual, Effort::Thorough}
                                         : std::vector{Effort::Usual};
}

Verdict Reach::verdictOn(CellRect cells) const
{
    if (m_touched.isAnySet(cells))
        return !m_usesLifts || holdsUpOnLifts(*this, cells) ? Verdict::Reachable : Verdict::Doubtful;
    return m_possiblyTouched.isAnySet(cells) || !isComplete() ? Verdict::Doubtful : Verdict::Unreachable;
}

std::vector<int> Reach::strandedFrom(const std::vector<CellRect>& goals, int home) const
{
    std::vector<bool> getsThere;
    std::vector<std::pair<int, int>> backwards;
    std::vector<int> waiting;
    const auto arrive = [&](int node) {
        if (!getsThere[node])
            waiting.push_back(node);
        getsThere[node] = true;
    };
    const auto note = [&](int node, Effort effort) -> const MoveGraph::Outcome& {
        const MoveGraph::Outcome& outcome = m_graph.outcomeOf(node, effort);
        getsThere.resize(m_graph.nodeCount());
        for (const MoveGraph::Link& link : outcome.links)
            backwards.emplace_back(link.to, node);
        const auto isGoal = [&](Cell cell) {
            return std::ranges::any_of(goals, [cell](CellRect goal) { return goal.contains(cell); });
        };
        if (node == home || std::ranges::any_of(outcome.touched, isGoal))
            arrive(node);
        return outcome;
    };
    const auto spread = [&] {
        // Sorted by counting, since this runs after every stroke.
        std::vector<int> ends(getsThere.size() + 1);
        for (const auto& [to, from] : backwards)
            ++ends[to];
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        std::vector<int> sources(backwards.size());
        for (const auto& [to, from] : backwards)
            sources[--ends[to]] = from;
        for (const auto& [to, from] : backwards)
            if (getsThere[to])
                arrive(from);
        while (!waiting.empty()) {
            const int node = waiting.back();
            waiting.pop_back();
            std::for_each(sources.begin() + ends[node], sources.begin() + ends[node + 1], arrive);
        }
        backwards.clear();
    };
    for (const int node : m_proven) {
        note(node, Effort::Usual);
        if (has(node, SearchedThoroughly))
            note(node, Effort::Thorough);
    }
    spread();
    const auto unsure = [&] {
        std::vector<int> nodes;
        std::ranges::copy_if(m_proven, std::back_inserter(nodes), [&](int node) {
            return !getsThere[node] && m_graph.node(node).stretch.pose.isResting();
        });
        return nodes;
    };
    if (m_graph.movementIn(0).isFullyTried())
        return unsure();
    std::vector<int> open = unsure();
    std::unordered_set seen(open.begin(), open.end());
    for (std::size_t i = 0; i < open.size() && isComplete(); ++i)
        for (const MoveGraph::Link& link : note(open[i], Effort::Generous).links)
            if (!getsThere[link.to] && seen.insert(link.to).second)
                open.push_back(link.to);
    spread();
    return isComplete() ? unsure() : std::vector<int>();
}

} // namespace tw::path
