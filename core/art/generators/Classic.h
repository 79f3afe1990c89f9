/// The classic 5 x 5 invader. Its seed is the state of a 15-bit shift register, and is stored in its colour.
#pragma once

#include "core/art/generators/Pixels.h"

#include <optional>

namespace tw::sprite {

constexpr int classicSide = 5;
/// Seeds go from 1 to this, which is also the register's period.
constexpr int lastClassicSeed = 32767;

/// Runs the register on by fifteen steps. Pixel (x, y) of the shape is its bit 3y + min(x, 4 - x).
int takeShape(int& state);
Color colorOfSeed(int seed);
Pixels classicInvader(int seed);

/// The seed of the first invader in the picture, at any whole scale and on any plain ground.
std::optional<int> classicSeedOf(const Pixels& picture);

} // namespace tw::sprite
