/// Robots on legs, treads, a wheel or a jet.
#include "core/art/generators/Actor.h"
#include "core/art/generators/Biped.h"

#include <cmath>

namespace tw::sprite {
namespace {

enum class Drive { Legs, Treads, Wheel, Jet };

void addDrive(Figure& figure, const Wardrobe& wardrobe, Drive drive, const Biped& body, const Motion& motion)
{
    const float turn = motion.stride * 1.4F;
    if (drive != Drive::Legs)
        figure.limb(body.hips(), {0, 5, 0}, 2.2F, 2.2F, wardrobe.iron);
    if (drive == Drive::Jet && motion.fall == 0)
        figure.limb({0, 3.5F, 0}, {-motion.lean, 0.5F + std::abs(motion.bob), 0}, 2, 0.5F, wardrobe.flame);
    if (drive == Drive::Jet)
        figure.ball(body.hips() + Spot{0, -1, 0}, {5, 1.6F, 5}, wardrobe.trim);
    if (drive == Drive::Wheel) {
        figure.nextPart();
        figure.ball({0, 3.5F, 0}, {5, 3.5F, 3}, wardrobe.iron.as(Ink::Shadow));
        figure.ball({2.5F + turn, 3.5F + motion.step, 3}, 1.2F, wardrobe.steel);
    }
    for (const float side : bothSides) {
        figure.nextPart();
        if (drive == Drive::Legs) {
            figure.limb(body.hip(side), body.foot(side), 1.3F, 1.3F, wardrobe.iron);
            figure.block(body.foot(side) + Spot{0.6F, 0, 0}, {2.2F, 1.5F, 1.6F}, wardrobe.trim);
        } else if (drive == Drive::Treads) {
            figure.limb({-4, 2.5F, 4.5F * side}, {4, 2.5F, 4.5F * side}, 2.5F, 2.5F,
                        wardrobe.iron.as(Ink::Shadow));
            for (const float along : {-3.5F, 0.0F, 3.5F})
                figure.ball({along + turn * 0.6F, 2.5F, 6.4F * side}, 1, wardrobe.steel);
        }
    }
}

void addArms(Figure& figure, const Wardrobe& wardrobe, const Biped& body, const Motion& motion,
             bool hasCannon)
{
    for (const float side : bothSides) {
        figure.nextPart();
        const Spot shoulder = body.shoulder(side) + Spot{0, 0, 0.5F * side};
        if (hasCannon && side < 0) {
            const Spot elbow = shoulder + Spot{motion.swing == Motion::Strike ? -1.5F : 0.5F,
                                               motion.swing == Motion::Rest ? -3.0F : -1, -0.5F};
            const Spot way = motion.fall > 0 ? Spot{0, -1, 0} : Spot{0.96F, 0, -0.28F};
            figure.limb(elbow, elbow + way * 5, 2, 1.7F, wardrobe.iron);
            figure.ball(elbow + way * 6.2F, 1.1F, wardrobe.glow);
            if (motion.swing == Motion::Strike)
                figure.ball(elbow + way * 9, 2.6F, wardrobe.flame);
        } else {
            figure.limb(shoulder, body.hand(side), 1.1F, 1.1F, wardrobe.iron);
            figure.ball(body.hand(side), hasCannon ? 1.8F : 2.4F, wardrobe.steel);
        }
        figure.ball(shoulder, 2.1F, wardrobe.trim.as(Ink::Shiny));
    }
}

void addHead(Figure& figure, const Wardrobe& wardrobe, Spot head, const Ink& plating, const Ink& light)
{
    figure.nextPart();
    const bool isRound = wardrobe.pick(Genome::Head, 0, 2) == 0;
    const Spot half{3, wardrobe.between(Genome::Head, 1, 3.5F, 4),
                    wardrobe.between(Genome::Head, 2, 4.6F, 6.2F)};
    if (isRound)
        figure.ball(head, half + Spot{1.8F, 0.6F, 0.4F}, plating);
    else
        figure.block(head, half, plating);
    const Spot face = head + Spot{half.ahead + (isRound ? 1.2F : 0.4F), 0, 0};
    const int kind = wardrobe.pick(Genome::Face, 0, 3);
    if (kind == 0) {
        figure.ball(face, {1.6F, 2.5F, 3}, wardrobe.black);
        figure.ball(face + Spot{0.3F, 0, 0}, {1.2F, 1.5F, 1.7F}, light);
    } else {
        figure.block(face, {0.6F, kind == 1 ? 1.5F : 2, half.aside - 1}, wardrobe.black);
        for (const float side : bothSides)
            figure.block(face + Spot{0.3F, 0, kind == 1 ? 0 : 2.2F}.on(side),
                         kind == 1 ? Spot{0.2F, 0.5F, half.aside - 2} : Spot{0.4F, 1, 1}, light);
    }
    const int top = wardrobe.pick(Genome::Head, 3, 4);
    for (const float side : bothSides) {
        const Spot root =
            head + Spot{-0.5F, top == 0 ? half.up : 0, top == 0 ? 0 : half.aside + 0.6F}.on(side);
        if (top < 2)
            figure.limb(root, root + Spot{0, top == 0 ? 2.5F : 6, 0}, 0.5F, 0.5F, wardrobe.steel);
        if (top < 3)
            figure.ball(top == 0 ? root + Spot{0, 3, 0} : root, top == 0 ? 1.2F : 1.6F,
                        top == 0 ? light : wardrobe.trim);
    }
    if (top == 3)
        figure.block(head + Spot{-0.5F, half.up + 1, 0}, {2.5F, 1, 0.8F}, wardrobe.trim);
}

} // namespace

Model droidModel(const Wardrobe& wardrobe, const Motion& motion)
{
    const auto drive = static_cast<Drive>(std::max(0, wardrobe.pick(Genome::Plan, 0, 5) - 1));
    const float girth = wardrobe.between(Genome::Trunk, 0, 4, 6);
    const Biped::Build build{drive == Drive::Legs ? wardrobe.between(Genome::Legs, 0, 5.5F, 7) : 7,
                             wardrobe.between(Genome::Trunk, 1, 7, 9), girth + 1, 4.8F};
    const Biped body(build, motion);
    const bool hasCannon = wardrobe.pick(Genome::Temper, 0, 3) > 0;
    const Ink plating =
        wardrobe.pick(Genome::Colors, 0, 3) == 0 ? wardrobe.steel : wardrobe.main.as(Ink::Shiny);
    Model model{{},
                {drive == Drive::Wheel ? 4 : 2, static_cast<int>(girth),
                 hasCannon ? Weapon::Shot : Weapon::Claws,
                 drive == Drive::Jet ? Movement::Fly : Movement::Walk},
                motion.fall};
    Figure& figure = model.figure;
    addDrive(figure, wardrobe, drive, body, motion);
    figure.nextPart();
    const Spot half{girth * 0.6F, build.trunk / 2, girth};
    if (wardrobe.pick(Genome::Trunk, 2, 3) == 0)
        figure.ball(body.chest(), half + Spot{1.5F, 0.6F, 0.6F}, plating);
    else
        figure.block(body.chest(), half, plating);
    const Spot front = body.chest() + Spot{half.ahead + 0.6F, 0, 0};
    const Ink light = motion.isInPain ? wardrobe.iron : wardrobe.glow;
    if (wardrobe.pick(Genome::Markings, 0, 2) == 0) {
        figure.ball(front, {1.2F, 2.2F, 2.4F}, wardrobe.black);
        figure.ball(front + Spot{0.2F, 0, 0}, {1, 1.1F, 1.2F}, light);
    } else {
        for (const float row : bothSides)
            figure.block(front + Spot{0, row, 0}, {0.4F, 0.5F, girth - 2},
                         row > 0 ? wardrobe.trim : wardrobe.black);
    }
    if (wardrobe.pick(Genome::Markings, 1, 2) == 0)
        figure.block(body.chest() + Spot{-half.ahead - 1, 1, 0}, {1.5F, 3, girth - 1.5F}, wardrobe.iron);
    addArms(figure, wardrobe, body, motion, hasCannon);
    figure.limb(body.chest(), body.head(), 1.6F, 1.6F, wardrobe.black);
    addHead(figure, wardrobe, body.head() + Spot{0, 1.6F, 0}, plating, light);
    return model;
}

} // namespace tw::sprite
