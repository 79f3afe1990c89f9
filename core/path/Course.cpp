#include "core/path/Course.h"

#include <queue>
#include <unordered_set>

namespace tw::path {
namespace {

struct Visit {
    Pose pose;
    int phase;
    int parent;
    Move move;
};

} // namespace

// Breadth first, except that whatever holds more keys goes first, so that a level that can be finished is
// seldom searched in every order.
Course findCourse(const Jumper& jumper, std::span<const Lock> locks, Pose from,
                  const std::function<bool(Pose)>& isGoal, std::size_t mostStates,
                  const std::stop_token& stop)
{
    LockPhases phases(jumper, locks);
    std::map<int, std::unordered_set<std::uint64_t>> seen;
    std::vector<Visit> visits;
    std::priority_queue<std::pair<std::ptrdiff_t, int>> waiting;
    const auto reach = [&](Visit visit) {
        visit.phase = phases.after(visit.phase, visit.pose);
        if (seen[visit.phase].insert(visit.pose.key()).second) {
            waiting.emplace(phases.openLocksIn(visit.phase), -static_cast<int>(visits.size()));
            visits.push_back(visit);
        }
    };
    Course course;
    for (reach({from, 0, -1, {}}); !waiting.empty() && course.isComplete && !course.isFound;) {
        const int index = -waiting.top().second;
        waiting.pop();
        const Visit visit = visits[index];
        course.isFound = isGoal(visit.pose);
        if (course.isFound)
            for (const Visit* each = &visits[index]; each->parent >= 0; each = &visits[each->parent])
                course.legs.push_back({visits[each->parent].pose, each->move});
        else
            phases.jumperIn(visit.phase).forEachStep(visit.pose, [&](Move move, Pose next) {
                reach({next, visit.phase, index, move});
            });
        course.isComplete = course.isFound || (visits.size() <= mostStates && !stop.stop_requested());
    }
    std::ranges::reverse(course.legs);
    return course;
}

} // namespace tw::path
