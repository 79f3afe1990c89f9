/// A finished sprite: its frames, and what it can do in a game.
#pragma once

#include "core/art/generators/Recipe.h"

namespace tw::sprite {

enum class Weapon { None, Claws, Shot, Spread };
enum class Movement { Walk, Hop, Fly, Still };

constexpr auto namesOf(Weapon)
{
    return std::array{"none", "claws", "shot", "spread"};
}
constexpr auto namesOf(Movement)
{
    return std::array{"walk", "hop", "fly", "still"};
}

struct Abilities {
    /// Cells a second, from 1 to 6; 0 for what stands still.
    int speed = 2;
    /// From 1 to 9.
    int health = 3;
    Weapon weapon = Weapon::Claws;
    Movement movement = Movement::Walk;

    friend bool operator==(const Abilities&, const Abilities&) = default;
};

std::vector<Pixels> drawInvader(const Recipe& recipe, const Genome& genome);

/// The heavy are tough and slow. What stands on two feet walks, on one hops, and what is wide above flies.
Abilities abilitiesOf(const Pixels& sprite, Body body, std::uint32_t seed);

} // namespace tw::sprite
