/// What guards and enemies do in one tick.
#pragma once

#include "core/playtest/game/GameState.h"

namespace tw::game {

/// It walks its patrol there and back. It sees the player in its cone where that is lit or very near, and
/// then fires, and goes to where it saw the player last.
void actAsGuard(GameState& gameState, Entity& guard);
/// It wanders until it has a hero in view, and then does what its weapon is good for.
void actAsEnemy(GameState& gameState, Entity& enemy);

} // namespace tw::game
