#include "core/path/Course.h"

#include <queue>
#include <unordered_set>

namespace tw::path {
namespace {

/// The level with some of its locks open.
struct Phase {
    std::vector<bool> isOpen;
    Jumper jumper;
    std::unordered_set<std::uint64_t> seen = {};
};

struct Visit {
    Pose pose;
    Phase* phase;
    int parent;
    Move move;
};

} // namespace

Lock& Locks::named(const std::string& name)
{
    const auto [found, isNew] = m_indexes.try_emplace(name, m_locks.size());
    return isNew ? m_locks.emplace_back() : m_locks[found->second];
}

// Breadth first, except that whatever holds more keys goes first, so that a level that can be finished is
// seldom searched in every order.
Course findCourse(const Jumper& jumper, std::span<const Lock> locks, Pose from,
                  const std::function<bool(Pose)>& isGoal, std::size_t mostStates,
                  const std::stop_token& stop)
{
    std::map<std::vector<bool>, Phase> phases;
    const auto phaseWith = [&](const std::vector<bool>& isOpen) {
        std::vector<CellRect> shut;
        for (std::size_t i = 0; i < locks.size(); ++i)
            if (!isOpen[i])
                shut.insert(shut.end(), locks[i].doors.begin(), locks[i].doors.end());
        return &phases.try_emplace(isOpen, Phase{isOpen, jumper.withWalls(shut)}).first->second;
    };
    std::vector<Visit> visits;
    std::priority_queue<std::pair<std::ptrdiff_t, int>> waiting;
    const auto reach = [&](Visit visit) {
        const auto isTouched = [body = jumper.bodyOf(visit.pose).intersected(jumper.area())](CellRect key) {
            return !key.intersected(body).isEmpty();
        };
        for (std::size_t i = 0; i < locks.size(); ++i) {
            if (!visit.phase->isOpen[i] && !locks[i].doors.empty() &&
                std::ranges::any_of(locks[i].keys, isTouched)) {
                std::vector<bool> isOpen = visit.phase->isOpen;
                isOpen[i] = true;
                visit.phase = phaseWith(isOpen);
            }
        }
        if (visit.phase->seen.insert(visit.pose.key()).second) {
            waiting.emplace(std::count(visit.phase->isOpen.begin(), visit.phase->isOpen.end(), true),
                            -static_cast<int>(visits.size()));
            visits.push_back(visit);
        }
    };
    Course course;
    for (reach({from, phaseWith(std::vector<bool>(locks.size())), -1, {}});
         !waiting.empty() && course.isComplete && !course.isFound;) {
        const int index = -waiting.top().second;
        waiting.pop();
        const Visit visit = visits[index];
        course.isFound = isGoal(visit.pose);
        if (course.isFound)
            for (const Visit* each = &visits[index]; each->parent >= 0; each = &visits[each->parent])
                course.legs.push_back({visits[each->parent].pose, each->move});
        else
            visit.phase->jumper.forEachStep(visit.pose, [&](Move move, Pose next) {
                reach({next, visit.phase, index, move});
            });
        course.isComplete = course.isFound || (visits.size() <= mostStates && !stop.stop_requested());
    }
    std::ranges::reverse(course.legs);
    return course;
}

} // namespace tw::path
