#include "core/art/generators/Gear.h"

#include <span>

namespace tw::sprite {

void addGear(Figure& figure, const Wardrobe& wardrobe, Gear gear, const Grip& grip)
{
    const auto rod = [&](float from, float to, float fromRadius, float toRadius, const Ink& ink) {
        figure.limb(grip.at(from), grip.at(to), fromRadius * grip.scale, toRadius * grip.scale, ink);
    };
    const auto bar = [&](float far, float reach, float radius, const Ink& ink) {
        figure.limb(grip.at(far, -reach), grip.at(far, reach), radius * grip.scale, radius * grip.scale, ink);
    };
    const Ink& metal = wardrobe.pick(Genome::Markings, 50, 5) == 0 ? wardrobe.gold : wardrobe.steel;
    const Ink blade =
        wardrobe.pick(Genome::Markings, 51, 4) == 0 ? wardrobe.glow.as(Ink::Shiny) : wardrobe.steel;
    figure.nextPart();
    switch (gear) {
    case Gear::Sword:
    case Gear::Dagger: {
        const float length = gear == Gear::Sword ? 11 : 7.5F;
        rod(-1.8F, 2, 0.7F, 0.7F, wardrobe.wood);
        rod(2.8F, length - 1.5F, 1.15F, 1.15F, blade);
        rod(length - 1.5F, length, 1.15F, 0.3F, blade);
        bar(2, gear == Gear::Sword ? 2.2F : 1.5F, 0.8F, wardrobe.gold);
        return figure.ball(grip.at(-2), grip.scale, wardrobe.gold);
    }
    case Gear::Axe:
        rod(-2, 10, 0.7F, 0.7F, wardrobe.wood);
        for (const float side : std::span(bothSides).first(1 + wardrobe.pick(Genome::Markings, 52, 2))) {
            figure.plate(grip.at(7.5F, -side), grip.at(10.5F, 3.4F * side), grip.at(4.5F, 3.4F * side),
                         metal);
            figure.limb(grip.at(9.8F, 3.2F * side), grip.at(5.2F, 3.2F * side), 0.8F * grip.scale,
                        0.8F * grip.scale, metal.as(Ink::Glowing));
        }
        return;
    case Gear::Spear:
        rod(-4, 8, 0.6F, 0.6F, wardrobe.wood);
        rod(9, 12.5F, 1.5F, 0.2F, blade);
        return bar(7, 0.7F, 0.8F, wardrobe.trim);
    case Gear::Staff:
        rod(-4, 8, 0.65F, 0.75F, wardrobe.wood);
        bar(7.3F, 1.2F, 0.7F, wardrobe.gold);
        return figure.ball(grip.at(9.8F), 2.1F * grip.scale, wardrobe.glow.as(Ink::Shiny));
    case Gear::Hammer: rod(-2, 10, 0.7F, 0.7F, wardrobe.wood); return bar(7.5F, 1.9F, 2, metal);
    case Gear::Mace:
        rod(-2, 7, 0.7F, 0.7F, wardrobe.wood);
        rod(8, 11.3F, 1.2F, 0.2F, metal);
        for (const float side : bothSides)
            figure.limb(grip.at(8), grip.at(8, 3.4F * side), 1.2F * grip.scale, 0.2F, metal);
        return figure.ball(grip.at(8), 2.3F * grip.scale, metal);
    case Gear::Bow:
        figure.limb(grip.at(-2.5F, -1.5F), grip.at(10.5F, -1.5F), 0.2F, 0.2F, wardrobe.bone);
        for (const float side : bothSides) {
            figure.limb(grip.at(4, 2.2F), grip.at(4 + 3.5F * side, 1.4F), 0.9F * grip.scale,
                        0.8F * grip.scale, wardrobe.wood);
            figure.limb(grip.at(4 + 3.5F * side, 1.4F), grip.at(4 + 6.5F * side, -1.5F), 0.8F * grip.scale,
                        0.5F * grip.scale, wardrobe.wood);
        }
        return figure.ball(grip.at(4, 2.2F), 1.2F * grip.scale, wardrobe.trim);
    case Gear::Club: return rod(-1.5F, 8, 0.7F, 2.1F, wardrobe.wood);
    }
}

} // namespace tw::sprite
