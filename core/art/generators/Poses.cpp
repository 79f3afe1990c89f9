#include "core/art/generators/Poses.h"

namespace tw::sprite {
namespace {

constexpr std::array idle{Motion{}, Motion{.bob = -1}};
constexpr std::array walk{Motion{1, 0, -1, 0.5F},  Motion{0.45F, -0.8F, 0, 0.5F}, Motion{-0.35F, -1, 1, 0.5F},
                          Motion{-1, 0, -1, 0.5F}, Motion{-0.45F, 0.8F, 0, 0.5F}, Motion{0.35F, 1, 1, 0.5F}};
constexpr std::array attack{Motion{.stride = 0.3F, .bob = -1, .lean = -2, .swing = Motion::WindUp},
                            Motion{.stride = -0.8F, .lean = 2, .swing = Motion::Strike},
                            Motion{.stride = -1, .bob = -1, .lean = 2.5F, .swing = Motion::FollowThrough},
                            Motion{.stride = -0.4F, .lean = 1}};
constexpr std::array hurt{Motion{.stride = 0.6F, .step = 0.6F, .lean = -3, .isInPain = true, .flashes = true},
                          Motion{.stride = 0.3F, .bob = -1, .lean = -1.5F, .isInPain = true}};
constexpr std::array death{Motion{.bob = -1, .lean = -2, .isInPain = true, .flashes = true},
                           Motion{.stride = 0.7F, .isInPain = true, .fall = 1},
                           Motion{.stride = 0.7F, .isInPain = true, .fall = 3},
                           Motion{.isInPain = true, .fall = 4}};
constexpr std::array jump{Motion{.stride = 0.9F, .step = 1, .bob = 1, .lean = 1, .isInTheAir = true}};

static_assert(idle.size() + walk.size() + attack.size() + hurt.size() + death.size() + jump.size() ==
              framesOfAllPoses);

} // namespace

std::span<const Motion> motionsOf(Pose pose)
{
    return std::array<std::span<const Motion>, 6>{idle, walk, attack, hurt, death, jump}.at(
        static_cast<int>(pose));
}

int millisecondsOf(Pose pose)
{
    return std::array{400, 100, 80, 120, 130, 200}.at(static_cast<int>(pose));
}

} // namespace tw::sprite
