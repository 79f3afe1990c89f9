#include "core/path/Flight.h"

#include <map>
#include <tuple>

namespace tw::path {
namespace {

/// Steps lead from the earlier to the later, so all that come to a pose have met before it goes on.
struct ComesEarlier {
    bool operator()(const Pose& a, const Pose& b) const
    {
        const auto stage = [](const Pose& pose) {
            return std::tuple(pose.airJumps + int{pose.hasDashed}, -pose.burst, pose.speed, pose.tick,
                              pose.y);
        };
        const auto order = stage(a) <=> stage(b);
        return std::is_neq(order) ? std::is_lt(order) : a < b;
    }
};

/// How low it bends on a ladder differs from place to place.
bool isAlike(Pose a, Pose b)
{
    a.isLow = a.isResting() ? b.isLow : a.isLow;
    return a == b;
}

} // namespace

int Flight::run(std::vector<Poses> starts, const Watch& watch)
{
    std::map<Pose, Entry, ComesEarlier> waiting;
    int current = 0;
    int count = 0;
    const auto show = [&](Entry& entry, bool isWaypoint) {
        const auto number = static_cast<int>(m_record.size());
        if (m_keepsRecord)
            m_record.push_back({entry});
        watch(entry.poses, isWaypoint, number);
        ++count;
        return number;
    };
    const Movement::Visit arrive = [&](Move move, Poses&& poses) {
        std::vector<Cause> causes = m_keepsRecord ? std::vector{Cause{current, move}} : std::vector<Cause>();
        if (m_movement.isWaypoint(poses.pose, m_effort)) {
            Entry entry{std::move(poses), std::move(causes)};
            show(entry, true);
        } else if (const auto known = waiting.lower_bound(poses.pose);
                   known != waiting.end() && known->first == poses.pose) {
            known->second.poses.lanes |= poses.lanes;
            known->second.causes.insert(known->second.causes.end(), causes.begin(), causes.end());
        } else {
            const Pose pose = poses.pose;
            waiting.emplace_hint(known, pose, Entry{std::move(poses), std::move(causes)});
        }
    };
    const auto goOn = [&](Entry& entry) {
        current = show(entry, false);
        if (m_keepsRecord)
            m_record[current].goesOn = entry.poses.lanes;
        if (!entry.poses.lanes.isEmpty())
            m_movement.branch(entry.poses, m_effort, arrive);
    };
    for (Poses& start : starts) {
        Entry entry{std::move(start)};
        goOn(entry);
    }
    while (!waiting.empty())
        goOn(waiting.extract(waiting.begin()).mapped());
    return count;
}

std::optional<std::pair<int, Leg>> Flight::legBefore(const Entry& entry, int x, int aim) const
{
    const int reach = m_movement.longestStep();
    // From the place that is nearest to the aim outwards.
    const int best = std::clamp(aim, x - reach, x + reach);
    for (int turn = 0; turn <= 4 * reach; ++turn) {
        const int place = best + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
        const int towards = x > place ? 1 : x < place ? -1 : 0;
        for (const auto& [from, move] : entry.causes) {
            if (std::abs(place - x) > reach || !m_record[from].goesOn.has(place))
                continue;
            for (const int way : {towards, towards == 0 ? 1 : 0, towards == 0 ? -1 : -towards}) {
                const Leg leg{m_record[from].entry.poses.pose.at(place), {{way, move.way.y}, move.leap}};
                if (const std::optional<Pose> next = m_movement.step(leg.from, leg.move);
                    next && isAlike(*next, entry.poses.pose.at(x)))
                    return std::pair(from, leg);
            }
        }
    }
    return std::nullopt;
}

std::pair<std::vector<Leg>, Pose> Flight::legsTo(int number, int x) const
{
    const Pose end = m_record[number].entry.poses.pose.at(x);
    const int aim =
        std::clamp(x, m_record.front().entry.poses.lanes.first(), m_record.front().entry.poses.lanes.last());
    std::vector<Leg> legs;
    while (const std::optional<std::pair<int, Leg>> before = legBefore(m_record[number].entry, x, aim)) {
        number = before->first;
        x = legs.emplace_back(before->second).from.x;
    }
    std::ranges::reverse(legs);
    return {legs, end};
}

} // namespace tw::path
