/// Weapons and shields, in a hand or lying about.
#pragma once

#include "core/art/generators/Wardrobe.h"

namespace tw::sprite {

enum class Gear { Sword, Axe, Spear, Staff, Hammer, Mace, Dagger, Bow, Club };
constexpr int gearCount = 9;

/// `along` leads from the hand to the tip and `across` towards the edge. Both are about 1 long.
struct Grip {
    Spot hand;
    Spot along;
    Spot across;
    float scale = 1;

    Spot at(float far, float out = 0) const { return hand + along * (far * scale) + across * (out * scale); }
};

void addGear(Figure& figure, const Wardrobe& wardrobe, Gear gear, const Grip& grip);

} // namespace tw::sprite
