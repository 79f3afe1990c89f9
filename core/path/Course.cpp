#include "core/path/Course.h"

#include <unordered_set>

namespace tw::path {

std::optional<std::vector<Leg>> findCourse(const Jumper& jumper, Pose from,
                                           const std::function<bool(Pose)>& isGoal, std::size_t mostPoses)
{
    struct Visit {
        Pose pose;
        int parent;
        Move move;
    };
    std::unordered_set seen{from.key()};
    std::vector<Visit> visits{{from, -1, {}}};
    for (int index = 0; index < std::ssize(visits) && visits.size() <= mostPoses; ++index) {
        if (isGoal(visits[index].pose)) {
            std::vector<Leg> legs;
            for (const Visit* each = &visits[index]; each->parent >= 0; each = &visits[each->parent])
                legs.push_back({visits[each->parent].pose, each->move});
            std::ranges::reverse(legs);
            return legs;
        }
        jumper.forEachStep(visits[index].pose, [&](Move move, Pose next) {
            if (seen.insert(next.key()).second)
                visits.push_back({next, index, move});
        });
    }
    return std::nullopt;
}

} // namespace tw::path
