#include "core/path/Jumps.h"

namespace tw::path {

JumpGraph::JumpGraph(Jumper jumper, Cell start, const std::stop_token& stop)
    : m_jumper(std::move(jumper)), m_stood(m_jumper.area()), m_touched(m_jumper.area())
{
    if (const std::optional<Pose> first = m_jumper.poseIn(start))
        add(*first, 0);
    for (int current = 0; current < std::ssize(m_states) && m_isComplete; ++current) {
        m_jumper.forEachStep(m_states[current].pose, [&](Move, Pose next) { add(next, current); });
        m_isComplete = m_states.size() <= mostStates && !stop.stop_requested();
    }
    std::ranges::sort(m_links);
}

void JumpGraph::add(Pose pose, int parent)
{
    const auto [found, isNew] = m_indexes.try_emplace(pose.key(), static_cast<int>(m_states.size()));
    m_links.emplace_back(found->second, parent);
    if (!isNew)
        return;
    m_states.push_back({pose, parent});
    m_touched.fill(m_jumper.bodyOf(pose));
    if (const Cell cell{pose.x / 2, pose.y};
        pose.isResting() && pose.x % 2 == 0 && m_jumper.area().contains(cell))
        m_stood.set(cell);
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
        targets.forEachSet(m_jumper.bodyOf(m_states[i].pose), [&](Cell) { mark(i); });
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        for (auto link = std::ranges::lower_bound(m_links, std::pair(index, 0));
             link != m_links.end() && link->first == index; ++link)
            mark(link->second);
    }
    BitGrid stranded(m_stood.area());
    m_stood.forEachSet(m_stood.area(), [&](Cell cell) { stranded.set(cell, !getsThere[indexOf(cell)]); });
    return stranded;
}

std::vector<sight::Point> JumpGraph::routeTo(Cell cell) const
{
    std::vector<sight::Point> points;
    for (int index = m_stood.at(cell) ? indexOf(cell) : -1; index >= 0;
         index = index == 0 ? -1 : m_states[index].parent)
        points.push_back(m_jumper.pointOf(m_states[index].pose));
    std::ranges::reverse(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

} // namespace tw::path
