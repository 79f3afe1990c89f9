/// A short way for a `Jumper`, found pose by pose. Recordings hold only the player's keys, so guards and the
/// companion must go on choosing exactly these.
#pragma once

#include "core/path/Jumper.h"

namespace tw::path {

/// It tries no more than `mostPoses`.
std::optional<std::vector<Leg>> findCourse(const Jumper& jumper, Pose from,
                                           const std::function<bool(Pose)>& isGoal, std::size_t mostPoses);

} // namespace tw::path
