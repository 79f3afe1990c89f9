/// Things to pick up: weapons, potions, food and treasure.
#include "core/art/generators/Actor.h"
#include "core/art/generators/Gear.h"

namespace tw::sprite {
namespace {

const Ink& metalOf(const Wardrobe& wardrobe)
{
    return wardrobe.pick(Genome::Markings, 0, 3) == 0 ? wardrobe.steel : wardrobe.gold;
}

Ink lit(const Ink& ink)
{
    return {{ink.ramp[1], ink.ramp[2], ink.ramp[3], ink.ramp[3]}};
}

void addHoop(Figure& figure, Spot middle, float radius, float thickness, const Ink& ink)
{
    figure.ball(middle, {radius, radius, 1}, ink);
    figure.ball(middle, radius - thickness, ink.as(Ink::Hole));
}

void weapon(Figure& figure, const Wardrobe& wardrobe)
{
    const auto gear = static_cast<Gear>(wardrobe.pick(Genome::Trunk, 0, gearCount - 1));
    const float back = gear == Gear::Dagger ? 4 : 6;
    addGear(figure, wardrobe, gear, {{-back, 15 - back, 0}, {0.707F, 0.707F, 0}, {-0.707F, 0.707F, 0}, 2});
}

void potion(Figure& figure, const Wardrobe& wardrobe)
{
    const Spot half = std::array{Spot{9, 8.5F, 4}, Spot{5.5F, 9, 4}, Spot{10, 6.5F, 4}}.at(
        wardrobe.pick(Genome::Trunk, 0, 3));
    const Spot middle{0, 2 + half.up, 0};
    figure.block(middle + Spot{0, half.up + 6, 0}, {2, 1.5F, 1}, wardrobe.wood);
    figure.block(middle + Spot{0, half.up + 1, 0}, {3, 3, 1}, wardrobe.bone);
    figure.block(middle + Spot{0, half.up + 4, 0}, {4, 1, 2}, wardrobe.steel);
    figure.ball(middle, half, wardrobe.bone);
    figure.ball(middle + Spot{0, -1, 3}, half + Spot{-1, -2, 0}, wardrobe.main.as(Ink::Shiny));
    figure.ball(middle + Spot{-2, -2, 9}, 1, wardrobe.main.as(Ink::Glowing));
}

void gem(Figure& figure, const Wardrobe& wardrobe)
{
    const bool isTall = wardrobe.pick(Genome::Trunk, 0, 2) == 0;
    const float wide = isTall ? 7 : 11;
    const float waist = isTall ? 16 : 18;
    const Spot tip{0, 4, 0};
    const Spot peak{0, isTall ? 28 : 25.0F, 0};
    for (const float side : bothSides) {
        const Spot rim{wide * side, waist, 0};
        const Spot inner{wide * 0.4F * side, waist, 0};
        const Spot corner = peak + Spot{isTall ? 0 : 6 * side, 0, 0};
        figure.plate(tip, rim, inner, side > 0 ? wardrobe.main : wardrobe.main.as(Ink::Shadow));
        figure.plate(tip, inner, {0, waist, 0}, wardrobe.main);
        figure.plate(rim, inner, corner, side > 0 ? lit(lit(wardrobe.main)) : wardrobe.main);
        figure.plate(inner, corner, peak, lit(wardrobe.main));
        figure.plate(inner, {0, waist, 0}, peak, lit(wardrobe.main));
    }
}

void coin(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& metal = metalOf(wardrobe);
    const Spot middle{0, 15, 0};
    figure.ball(middle, {9, 10, 1}, metal);
    figure.ball(middle + Spot{0, 0, 2}, {7, 8, 1}, metal.as(Ink::Shadow));
    figure.ball(middle + Spot{0, 0, 4}, {6, 7, 1},
                {{metal.ramp[1], metal.ramp[1], metal.ramp[1], metal.ramp[1]}});
    if (wardrobe.pick(Genome::Trunk, 0, 2) == 0)
        figure.block(middle + Spot{0, 0, 6}, {1, 4, 1}, lit(metal));
    else
        figure.ball(middle + Spot{0, 0, 6}, 3, wardrobe.main.as(Ink::Shiny));
}

void key(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& metal = metalOf(wardrobe);
    figure.limb({-3, 18, 0}, {9, 6, 0}, 1.7F, 1.7F, metal);
    for (const float along : {0.0F, 4.0F})
        figure.limb({8.5F - along, 6.5F + along, 0}, {12 - along, 10 + along, 0}, 1.3F, 1.3F, metal);
    addHoop(figure, {-6, 21, 2}, 6, 3, metal);
    if (wardrobe.pick(Genome::Trunk, 0, 2) == 0)
        figure.ball({-6, 21, 3}, 3, wardrobe.main.as(Ink::Shiny));
}

void ring(Figure& figure, const Wardrobe& wardrobe)
{
    addHoop(figure, {0, 12, 0}, 8, 3, metalOf(wardrobe));
    figure.nextPart();
    figure.ball({0, 21, 2}, {wardrobe.between(Genome::Trunk, 0, 4, 5.5F), 4, 4},
                wardrobe.main.as(Ink::Shiny));
}

void amulet(Figure& figure, const Wardrobe& wardrobe)
{
    addHoop(figure, {0, 20, 0}, 8, 1.5F, wardrobe.wood);
    figure.ball({0, 9, 1}, {6, 7, 2}, metalOf(wardrobe));
    figure.nextPart();
    figure.ball({0, 9, 3}, {3, 4, 3}, wardrobe.main.as(Ink::Shiny));
}

void heart(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink ink = (wardrobe.pick(Genome::Trunk, 0, 3) == 0 ? wardrobe.main : wardrobe.red).as(Ink::Shiny);
    for (const float side : bothSides)
        figure.limb({5 * side, 19, 0}, {0, 6, 0}, 6, 1.2F, ink);
}

void fruit(Figure& figure, const Wardrobe& wardrobe)
{
    const bool isPair = wardrobe.pick(Genome::Trunk, 0, 3) == 0;
    for (const float side : bothSides) {
        const Spot middle{(isPair ? 6.0F : 2) * side, isPair ? 9 + side : 12, 0};
        figure.limb(middle, {1, 25, 0}, 0.2F, 0.8F, isPair ? wardrobe.green : wardrobe.wood);
        figure.ball(middle, isPair ? Spot{5.5F, 5.5F, 5} : Spot{7.5F, 8.5F, 7},
                    std::array{wardrobe.red, wardrobe.gold, wardrobe.main}
                        .at(wardrobe.pick(Genome::Markings, 0, 3))
                        .as(Ink::Shiny));
    }
    figure.limb({4, 24, 1}, {9, 26, 1}, 2.2F, 0.6F, wardrobe.green);
}

void meat(Figure& figure, const Wardrobe& wardrobe)
{
    figure.limb({0, 15, 0}, {-8, 7, 0}, 1.6F, 1.6F, wardrobe.bone);
    figure.ball({-10, 8, 0}, 2.5F, wardrobe.bone);
    figure.ball({-7, 5, 0}, 2.5F, wardrobe.bone);
    figure.limb({4, 19, 1}, {-2, 13, 1}, 7.5F, 3.5F, wardrobe.wood.as(Ink::Shiny));
}

void toadstool(Figure& figure, const Wardrobe& wardrobe)
{
    figure.limb({0, 14, 0}, {0, 7, 0}, 3, 4, wardrobe.bone);
    figure.nextPart();
    figure.ball({0, 15, 3}, {11, 3.5F, 4}, wardrobe.main);
    figure.ball({0, 19, 3}, {9, 6.5F, 5}, wardrobe.main);
    for (const Spot spot : {Spot{-5, 18, 9}, {1, 22, 9}, {5, 17, 9}})
        figure.ball(spot, 2, wardrobe.bone.as(Ink::Glowing));
}

void bomb(Figure& figure, const Wardrobe& wardrobe)
{
    figure.limb({3, 19, 0}, {8, 25, 0}, 0.8F, 0.8F, wardrobe.wood);
    figure.limb({2, 17, 0}, {3.5F, 19.5F, 0}, 2.6F, 2.6F, wardrobe.steel);
    figure.ball({-1, 11, 1}, 9,
                (wardrobe.pick(Genome::Trunk, 0, 3) == 0 ? wardrobe.main : wardrobe.iron).as(Ink::Shiny));
    figure.ball({9, 26, 1}, 2.5F, wardrobe.flame);
}

void book(Figure& figure, const Wardrobe& wardrobe)
{
    figure.block({0, 6, 0}, {9, 3, 1}, wardrobe.main.as(Ink::Shadow));
    figure.block({1, 5.5F, 1}, {8, 1.5F, 1}, wardrobe.bone);
    figure.block({0, 17, 2}, {9, 10, 1}, wardrobe.main);
    figure.block({-6.5F, 17, 3}, {0.5F, 10, 1}, wardrobe.main.as(Ink::Shadow));
    figure.ball({1, 17, 4}, {4, 5, 1}, metalOf(wardrobe));
    figure.ball({1, 17, 5}, 2, wardrobe.trim.as(Ink::Shiny));
    figure.block({8, 17, 4}, {2, 1, 1}, metalOf(wardrobe));
}

void scroll(Figure& figure, const Wardrobe& wardrobe)
{
    figure.block({0, 15, 0}, {8, 9, 1}, wardrobe.bone);
    for (const float row : {19.5F, 16.5F, 13.5F})
        figure.block({0, row, 1}, {row > 14 ? 5.0F : 3, 0.5F, 1}, wardrobe.iron);
    figure.nextPart();
    for (const float end : {6.0F, 24.0F})
        figure.limb({-9, end, 2}, {9, end, 2}, 2.2F, 2.2F, wardrobe.wood);
    figure.ball({4, 10, 4}, 2.5F, wardrobe.main);
}

void chest(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& wood = wardrobe.pick(Genome::Trunk, 0, 2) == 0 ? wardrobe.wood : wardrobe.main;
    figure.block({0, 6, 0}, {12, 6, 1}, wood);
    figure.block({0, 16, 0}, {12, 4, 1}, wood);
    figure.block({0, 12.5F, 1}, {12, 0.5F, 1}, wardrobe.black);
    for (const float side : bothSides)
        figure.block({8 * side, 10, 2}, {1, 10, 1}, metalOf(wardrobe));
    figure.block({0, 11.5F, 2}, {2, 2.5F, 1}, metalOf(wardrobe));
    figure.block({0, 11, 3}, {0.6F, 1, 1}, wardrobe.black);
}

void crown(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& metal = metalOf(wardrobe);
    figure.ball({0, 14, -4}, {8, 6, 1}, wardrobe.main);
    for (const float peak : {-1.0F, 0.0F, 1.0F}) {
        const Spot tip{peak * 10, peak == 0 ? 24.0F : 21, 0};
        figure.plate({peak * 5 - 5, 10, 0}, {peak * 5 + 5, 10, 0}, tip, metal);
        figure.ball(tip, 2, metal);
    }
    figure.block({0, 9, 1}, {10, 3, 1}, metal);
    for (const float peak : {-1.0F, 0.0F, 1.0F})
        figure.ball({peak * 6, 9, 3}, peak == 0 ? 2 : 1.2F, wardrobe.trim.as(Ink::Shiny));
}

void helmet(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& metal = wardrobe.pick(Genome::Markings, 0, 3) == 0 ? wardrobe.gold : wardrobe.steel;
    for (const float side : bothSides)
        if (wardrobe.pick(Genome::Trunk, 0, 2) == 0)
            figure.limb({8 * side, 17, 0}, {12 * side, 26, 0}, 2.6F, 0.6F, wardrobe.bone);
        else
            figure.limb({0, 22, 0}, {-5, 26, 0}, 2, 2.8F, wardrobe.main);
    figure.block({0, 8, 0}, {9, 5, 5}, metal);
    figure.ball({0, 13, 1}, 9, metal);
    figure.block({0, 12, 10}, {6, 1, 1}, wardrobe.black);
    figure.block({0, 8, 10}, {1, 4, 1}, wardrobe.black);
}

void shield(Figure& figure, const Wardrobe& wardrobe)
{
    const bool isRound = wardrobe.pick(Genome::Trunk, 0, 2) == 0;
    for (const float inset : {0.0F, 2.0F}) {
        const Ink& ink = inset == 0 ? metalOf(wardrobe) : wardrobe.main;
        figure.ball({0, isRound ? 15.0F : 16, inset},
                    {(isRound ? 11 : 10) - inset, (isRound ? 11 : 12) - inset, 1}, ink);
        if (!isRound)
            figure.block({0, 22 - inset / 2, inset}, {10 - inset, 6 - inset / 2, 1}, ink);
    }
    if (isRound)
        return figure.ball({0, 15, 3}, 3.5F, metalOf(wardrobe));
    figure.block({0, 17, 4}, {1, 8, 1}, wardrobe.trim);
    figure.block({0, 19, 4}, {6, 1, 1}, wardrobe.trim);
}

void boot(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& leather = wardrobe.pick(Genome::Trunk, 0, 2) == 0 ? wardrobe.wood : wardrobe.main;
    figure.block({0, 5, 0}, {10, 1, 1}, wardrobe.iron);
    figure.block({-4, 14, 1}, {5, 8, 1}, leather);
    figure.limb({-5, 9.5F, 1}, {6, 9, 1}, 4, 3.4F, leather);
    figure.block({-4, 23, 3}, {6, 2.5F, 1}, wardrobe.trim);
}

void star(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& ink = wardrobe.pick(Genome::Trunk, 0, 2) == 0 ? wardrobe.gold : wardrobe.main;
    const Spot middle{0, 14, 0};
    constexpr std::array ways{Spot{0, 1}, Spot{0.951F, 0.309F}, Spot{0.588F, -0.809F}, Spot{-0.588F, -0.809F},
                              Spot{-0.951F, 0.309F}};
    for (std::size_t i = 0; i < ways.size(); ++i)
        for (const std::size_t other : {2U, 3U})
            figure.plate(middle, middle + ways[i] * 13, middle + ways[(i + other) % 5] * -6,
                         other == 2 ? lit(ink) : ink);
}

void pouch(Figure& figure, const Wardrobe& wardrobe)
{
    const Ink& cloth = wardrobe.pick(Genome::Trunk, 0, 2) == 0 ? wardrobe.wood : wardrobe.main;
    figure.limb({0, 11, 0}, {0, 18, 0}, 8.5F, 3, cloth);
    figure.ball({0, 23, 0}, {6, 2.5F, 2}, cloth);
    figure.block({0, 20, 6}, {4, 1, 1}, wardrobe.gold);
    figure.ball({0, 10, 9}, 3, wardrobe.gold);
}

void torch(Figure& figure, const Wardrobe& wardrobe)
{
    figure.limb({0, 3, 0}, {0, 14, 0}, 1.2F, 2.2F, wardrobe.wood);
    figure.limb({0, 20, 0}, {1, 28, 0}, 4.6F, 0.6F, wardrobe.flame.as(Ink::Matt));
    figure.limb({0, 19, 4}, {0, 23, 4}, 2.4F, 0.6F, wardrobe.flame);
    figure.block({0, 15, 6}, {4, 1.5F, 1}, wardrobe.iron);
}

} // namespace

Model lootModel(const Wardrobe& wardrobe)
{
    constexpr std::array kinds{weapon, weapon, weapon, weapon, weapon, potion, potion,    gem,   coin,
                               key,    ring,   amulet, heart,  fruit,  meat,   toadstool, bomb,  book,
                               scroll, chest,  crown,  helmet, shield, boot,   star,      pouch, torch};
    Model model{{}, {0, 1, Weapon::None, Movement::Still}};
    kinds.at(wardrobe.pick(Genome::Plan, 0, kinds.size()))(model.figure, wardrobe);
    return model;
}

} // namespace tw::sprite
