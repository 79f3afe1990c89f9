/// What guards and enemies do in one tick.
#pragma once

#include "core/playtest/game/World.h"

namespace tw::sim {

/// It walks its patrol there and back. It sees the player in its cone where that is lit or very near, and
/// then fires, and goes to where it saw the player last.
void actAsGuard(World& world, Thing& guard);
/// It wanders until it has a hero in view, and then does what its weapon is good for.
void actAsEnemy(World& world, Thing& enemy);

} // namespace tw::sim
