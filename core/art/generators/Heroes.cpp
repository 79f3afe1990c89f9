/// Knights, wizards, rogues and other people.
#include "core/art/generators/Actor.h"
#include "core/art/generators/Biped.h"

#include <cmath>

namespace tw::sprite {
namespace {

enum class Calling { Knight, Wizard, Rogue, Barbarian, Adventurer, Wanderer };

constexpr Spot skull{6, 5.8F, 6.3F};

void addHair(Figure& figure, const Wardrobe& wardrobe, Spot head, const Motion& motion, bool isCovered)
{
    const Ink& hair = wardrobe.hair;
    const float sway = motion.bob * 0.6F;
    figure.ball(head + Spot{-1.4F, 1.2F, 0}, skull + Spot{0.3F, -0.2F, 0.6F}, hair);
    figure.ball(head + Spot{2.4F, 4, 0}, {3.6F, 2, 4.6F}, hair);
    switch (wardrobe.pick(Genome::Head, 0, 6)) {
    case 0: return figure.ball(head + Spot{-2.8F, -3, 0}, {3.6F, 5, 6.2F}, hair);
    case 1:
        figure.ball(head + Spot{-6, 2.5F, 0}, 1.6F, wardrobe.trim);
        return figure.limb(head + Spot{-7.5F, 2, 0}, head + Spot{-9, -4 - sway, 0}, 2.2F, 0.8F, hair);
    case 2:
        for (const Spot tip : {Spot{3.5F, 8, 2},
                               {-1, 9, -2.5F},
                               {-5.5F, 7.5F, 3},
                               {-8.5F, 3, -1},
                               {1, 6.5F, -6.5F},
                               {-1, 6, 7}})
            if (!isCovered)
                figure.limb(head + tip * 0.5F, head + tip, 2.4F, 0.4F, hair);
        return;
    case 3:
        for (const float side : bothSides)
            figure.limb(head + Spot{-2, 1, 6}.on(side), head + Spot{-3, -5 - sway, 7}.on(side), 1.9F, 1.1F,
                        hair);
        return;
    case 4: return isCovered ? void() : figure.ball(head + Spot{-3, 6.5F, 0}, 2.5F, hair);
    default: return;
    }
}

void addHead(Figure& figure, const Wardrobe& wardrobe, Calling calling, Spot head, const Motion& motion)
{
    figure.nextPart();
    figure.ball(head, skull, wardrobe.skin);
    figure.eyesOn(head, skull, -1, 2.5F, Eye::Plain);
    const int variant = wardrobe.pick(Genome::Head, 1, 3);
    const Spot crown = head + Spot{-0.4F, 4, 0};
    if (calling == Calling::Knight || calling == Calling::Rogue) {
        const Ink& ink = calling == Calling::Knight ? wardrobe.steel : wardrobe.main;
        figure.ball(head + Spot{-1.7F, 0.8F, 0}, skull + Spot{0.4F, 0.6F, 0.9F}, ink);
        figure.ball(head + Spot{2.4F, 4, 0}, {3.8F, 2, 4.8F}, ink);
        if (calling == Calling::Rogue)
            figure.limb(head + Spot{-3.5F, 2.5F, 0}, head + Spot{-9, 1 - motion.bob, 0}, 3, 0.6F, ink);
        else if (variant > 0)
            figure.limb(head + Spot{0, 7, 0}, head + Spot{-6, 5.5F - motion.bob, 0}, 1.7F, 1.3F,
                        wardrobe.main);
        if (variant == 1)
            figure.ball(head + Spot{1.6F, -3.9F, 0}, {4.4F, 1.8F, 5},
                        calling == Calling::Knight ? ink : wardrobe.trim);
        return;
    }
    const bool hasHat = calling == Calling::Wizard || (calling != Calling::Adventurer && variant > 0);
    addHair(figure, wardrobe, head, motion, hasHat);
    if (calling != Calling::Adventurer && calling != Calling::Wanderer &&
        wardrobe.pick(Genome::Face, 0, 2) == 0)
        figure.limb(head + Spot{3.2F, -5, 0}, head + Spot{4, -7.5F, 0}, 2.6F, 1.2F, wardrobe.hair);
    figure.nextPart();
    if (calling == Calling::Wizard) {
        figure.ball(crown, {7.8F, 1.5F, 8}, wardrobe.main);
        figure.limb(crown + Spot{0, 2, 0}, crown + Spot{-4.5F, 6, 1}, 3.6F, 0.7F, wardrobe.main);
    } else if (calling == Calling::Barbarian && hasHat) {
        figure.ball(crown + Spot{0, 0.6F, 0}, {6.4F, 3.2F, 6.6F}, wardrobe.steel);
        for (const float side : bothSides)
            figure.limb(crown + Spot{0, 1, 6}.on(side), crown + Spot{1, 5, 8}.on(side), 1.6F, 0.4F,
                        wardrobe.bone);
    } else if (hasHat) {
        figure.ball(crown + Spot{0, 1, 0}, {6, 3, 6.2F}, wardrobe.trim);
        figure.ball(crown + Spot{variant == 1 ? 3.5F : 0, 0, 0},
                    variant == 1 ? Spot{5, 1, 5} : Spot{8.5F, 1.1F, 8.5F}, wardrobe.trim);
    } else if (variant == 1) {
        figure.ball(crown + Spot{0, -0.6F, 0}, {6.8F, 1, 6.6F}, wardrobe.trim);
    }
}

void addClothes(Figure& figure, const Wardrobe& wardrobe, Calling calling, const Biped& body,
                const Biped::Build& build, const Motion& motion)
{
    figure.nextPart();
    const Spot half{build.girth - 0.4F, 4.6F, build.girth + 0.3F};
    figure.ball(body.chest(), half, calling == Calling::Knight ? wardrobe.steel : wardrobe.main);
    if (calling == Calling::Wizard)
        figure.ball(body.hips() + Spot{0, -0.6F, 0}, half + Spot{1, -1.4F, 0.8F}, wardrobe.main);
    else
        figure.ball(body.hips() + Spot{0, 0.2F, 0}, half + Spot{0.3F, -2.6F, 0.1F}, wardrobe.main);
    figure.ball(body.hips() + Spot{0, 1.8F, 0}, {half.ahead + 0.7F, 0.6F, half.aside + 0.3F},
                calling == Calling::Wizard ? wardrobe.trim : wardrobe.wood);
    figure.ball(body.hips() + Spot{half.ahead + 0.4F, 1.8F, 0}, 0.9F, wardrobe.gold);
    if (calling == Calling::Barbarian || wardrobe.pick(Genome::Trunk, 1, 3) != 0)
        return;
    figure.nextPart();
    const float flutter = std::abs(motion.stride) * 2;
    figure.ball(body.chest() + Spot{-3 - flutter / 2, -1.2F + flutter / 3, 0},
                {2.4F + flutter / 2, 5.6F - flutter / 3, build.girth + 1}, wardrobe.trim);
}

} // namespace

Model heroModel(const Wardrobe& wardrobe, const Motion& motion)
{
    const auto calling = static_cast<Calling>(wardrobe.pick(Genome::Plan, 0, 6));
    const Biped::Build build{wardrobe.between(Genome::Legs, 0, 5, 6.5F), 7.5F,
                             wardrobe.between(Genome::Trunk, 0, 3.8F, 4.8F), 6.2F};
    const Biped body(build, motion);
    Model model{.roll = motion.fall};
    Figure& figure = model.figure;
    const bool isArmoured = calling == Calling::Knight;
    const Ink& top = isArmoured ? wardrobe.steel : wardrobe.main;
    body.addLegs(figure, 1.6F,
                 wardrobe.pick(Genome::Legs, 1, 2) == 0 || isArmoured ? wardrobe.iron : wardrobe.trim,
                 isArmoured ? wardrobe.steel : wardrobe.wood);
    addClothes(figure, wardrobe, calling, body, build, motion);
    body.addArms(figure, 1.4F, calling == Calling::Barbarian ? wardrobe.skin : top,
                 isArmoured ? wardrobe.iron : wardrobe.skin);
    for (const float side : bothSides)
        if (isArmoured)
            figure.ball(body.shoulder(side) + Spot{0, 0.3F, 0.5F * side}, 2, wardrobe.steel);
    addHead(figure, wardrobe, calling, body.head(), motion);
    constexpr std::array<std::array<Gear, 3>, 6> arms{{{Gear::Sword, Gear::Spear, Gear::Mace},
                                                       {Gear::Staff, Gear::Staff, Gear::Staff},
                                                       {Gear::Dagger, Gear::Dagger, Gear::Sword},
                                                       {Gear::Axe, Gear::Hammer, Gear::Axe},
                                                       {Gear::Sword, Gear::Sword, Gear::Spear},
                                                       {Gear::Sword, Gear::Staff, Gear::Hammer}}};
    addGear(figure, wardrobe, arms.at(static_cast<int>(calling)).at(wardrobe.pick(Genome::Temper, 0, 3)),
            body.grip());
    if (isArmoured || (calling >= Calling::Adventurer && wardrobe.pick(Genome::Temper, 1, 3) == 0)) {
        figure.nextPart();
        const Spot shield = body.hand(1) + Spot{1.2F, 1, 1};
        figure.ball(shield, {2.6F, 3.6F, 2.6F}, wardrobe.trim);
        figure.ball(shield + Spot{1.4F, 0, 1.4F}, 1.1F, wardrobe.gold);
    }
    return model;
}

} // namespace tw::sprite
