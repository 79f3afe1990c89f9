/// Goblins, skeletons, beasts, slimes, bats, spiders, mushrooms and ghosts.
#include "core/art/generators/Actor.h"
#include "core/art/generators/Biped.h"

namespace tw::sprite {
namespace {

bool bites(const Motion& motion)
{
    return motion.swing == Motion::WindUp || motion.swing == Motion::Strike;
}

Eye::Look lookOf(const Wardrobe& wardrobe)
{
    return std::array{Eye::Wide, Eye::Plain, Eye::Angry, Eye::Wide}.at(wardrobe.pick(Genome::Face, 0, 4));
}

/// Eyes and a mouth, which opens to bite.
void addFace(Figure& figure, const Wardrobe& wardrobe, Spot head, Spot half, const Motion& motion)
{
    const bool hasOneEye = wardrobe.pick(Genome::Face, 1, 7) == 0;
    figure.eyesOn(head, half, half.up * 0.1F, hasOneEye ? 0 : std::max(2.9F, half.aside * 0.38F),
                  hasOneEye ? Eye::Wide : lookOf(wardrobe));
    const Spot mouth = head + Spot{half.ahead * 0.82F, -std::max(2.8F, half.up * 0.45F), 0.6F};
    const bool hasFangs = wardrobe.pick(Genome::Face, 2, 2) == 0;
    figure.ball(mouth, {1.6F, bites(motion) ? 1.6F : 0.5F, hasFangs || bites(motion) ? 2.4F : 1.2F},
                wardrobe.black);
    for (const float side : bothSides)
        if (hasFangs)
            figure.ball(mouth + Spot{1, bites(motion) ? 1 : -1.0F, 1.6F}.on(side), 0.5F,
                        wardrobe.bone.as(Ink::Glowing));
}

/// Horns, ears or neither.
void addCrest(Figure& figure, const Wardrobe& wardrobe, Spot head, Spot half)
{
    const int kind = wardrobe.pick(Genome::Head, 0, 5);
    for (const float side : bothSides) {
        const Spot root = head + Spot{-0.5F, half.up * 0.7F, half.aside * 0.6F}.on(side);
        if (kind == 0 || kind == 1)
            figure.limb(root, root + Spot{kind == 0 ? 1.5F : -2.5F, 4.5F, 2}.on(side), 1.5F, 0.4F,
                        wardrobe.bone);
        else if (kind == 2)
            figure.limb(root, root + Spot{-1, 4, 1.2F}.on(side), 2.1F, 0.4F, wardrobe.main);
        else if (kind == 3)
            figure.ball(root + Spot{-0.5F, 1.4F, 1.2F}.on(side), 2.1F, wardrobe.trim);
    }
    if (kind == 4)
        for (const Spot way : {Spot{0.4F, 1, 0}, {-0.35F, 1, 0}, {-0.95F, 0.5F, 0}})
            figure.limb(head + way * (half.up * 0.8F), head + way * (half.up + 2.5F), 1.7F, 0.4F,
                        wardrobe.trim);
}

Model goblin(const Wardrobe& wardrobe, const Motion& motion)
{
    const bool isOgre = wardrobe.pick(Genome::Trunk, 0, 3) == 0;
    const Biped::Build build = isOgre ? Biped::Build{5, 11, 6, 4.8F} : Biped::Build{4.5F, 7, 3.6F, 5.5F};
    const Biped body(build, motion);
    Model model{{}, {isOgre ? 1 : 3, isOgre ? 6 : 2}, motion.fall};
    Figure& figure = model.figure;
    body.addLegs(figure, isOgre ? 2.2F : 1.3F, wardrobe.main, wardrobe.main);
    figure.nextPart();
    figure.ball(body.chest(), {build.girth, build.trunk * 0.6F, build.girth + 0.4F}, wardrobe.main);
    figure.ball(body.hips() + Spot{0, 0.4F, 0}, {build.girth + 0.2F, 2.2F, build.girth + 0.4F},
                wardrobe.pick(Genome::Markings, 0, 2) == 0 ? wardrobe.wood : wardrobe.trim);
    if (!isOgre && wardrobe.pick(Genome::Legs, 0, 2) == 0)
        figure.limb(body.hips() + Spot{-3, 0, 0}, body.hips() + Spot{-9, 3 + motion.stride, 0}, 1.2F, 0.5F,
                    wardrobe.main);
    body.addArms(figure, isOgre ? 2.1F : 1.2F, wardrobe.main, wardrobe.main);
    figure.nextPart();
    const Spot head = body.head() + Spot{isOgre ? 2.0F : 1, isOgre ? -0.5F : 0, 0};
    const Spot half{build.head, build.head - 0.4F, build.head + 0.6F};
    figure.ball(head, half, wardrobe.main);
    for (const float side : bothSides)
        if (!isOgre)
            figure.limb(head + Spot{-1.5F, 0.5F, 5}.on(side), head + Spot{-4, 3, 10}.on(side), 1.9F, 0.4F,
                        wardrobe.main);
    if (isOgre || wardrobe.pick(Genome::Head, 0, 5) % 4 < 2)
        addCrest(figure, wardrobe, head, half);
    addFace(figure, wardrobe, head, half, motion);
    addGear(
        figure, wardrobe,
        std::array{Gear::Club, isOgre ? Gear::Hammer : Gear::Dagger, isOgre ? Gear::Club : Gear::Spear}.at(
            wardrobe.pick(Genome::Temper, 0, 3)),
        body.grip());
    return model;
}

Model skeleton(const Wardrobe& wardrobe, const Motion& motion)
{
    const Biped body({7, 8, 3.6F, 5.2F}, motion);
    const bool isMage = wardrobe.pick(Genome::Trunk, 0, 3) == 0;
    Model model{{}, {2, 3, isMage ? Weapon::Shot : Weapon::Claws}, motion.fall};
    Figure& figure = model.figure;
    body.addLegs(figure, 0.9F, wardrobe.bone, wardrobe.bone);
    figure.nextPart();
    figure.ball(body.chest(), {2.2F, 4, 2.6F}, wardrobe.black);
    for (const float rib : {-2.0F, 0.0F, 2.0F})
        figure.ball(body.chest() + Spot{0, rib, 0}, {3.2F + rib / 5, 0.5F, 3.6F + rib / 5}, wardrobe.bone);
    figure.ball(body.hips() + Spot{0, isMage ? 1 : -0.5F, 0},
                isMage ? Spot{4.4F, 5.6F, 4.8F} : Spot{3.2F, 1.6F, 3.6F}, wardrobe.main);
    body.addArms(figure, isMage ? 1.4F : 0.9F, isMage ? wardrobe.main : wardrobe.bone, wardrobe.bone);
    figure.nextPart();
    const Spot head = body.head() + Spot{0, 1, 0};
    const Spot half{5, 4.6F, 5.3F};
    figure.ball(head, half, wardrobe.bone.as(Ink::Soft));
    figure.ball(head + Spot{1.8F, bites(motion) ? -5.0F : -4, 0}, {2.6F, 1.6F, 3}, wardrobe.bone);
    for (const float side : bothSides)
        figure.ball(head + Spot{4.6F, -3.6F, 1.4F}.on(side), 0.5F, wardrobe.black);
    figure.eyesOn(head, half, -0.6F, 2.4F, Eye::Socket);
    if (isMage)
        figure.ball(head + Spot{-1.6F, 0.8F, 0}, half + Spot{0.6F, 1.2F, 1.2F}, wardrobe.main);
    else if (wardrobe.pick(Genome::Head, 0, 2) == 0)
        figure.ball(head + Spot{-0.3F, 3.2F, 0}, {5.6F, 2.6F, 5.8F},
                    wardrobe.pick(Genome::Head, 1, 2) == 0 ? wardrobe.iron : wardrobe.main);
    addGear(figure, wardrobe,
            isMage ? Gear::Staff
                   : std::array{Gear::Sword, Gear::Axe, Gear::Spear}.at(wardrobe.pick(Genome::Temper, 0, 3)),
            body.grip());
    return model;
}

/// On four legs.
Model beast(const Wardrobe& wardrobe, const Motion& motion)
{
    const float bulk = wardrobe.between(Genome::Trunk, 0, 4, 5.6F);
    const float legs = wardrobe.between(Genome::Legs, 0, 3, 6);
    Model model{{}, {static_cast<int>(legs) - 1, static_cast<int>(bulk) - 1}, motion.fall * 2};
    Figure& figure = model.figure;
    const Spot middle{motion.lean * 0.5F - 2, legs + bulk - 1.5F + motion.bob * 0.6F, 0};
    for (const float side : bothSides) {
        for (const float end : bothSides) {
            figure.nextPart();
            const Spot foot{5.5F * end - 2 + motion.stride * side * end * 2.4F,
                            1.4F + std::max(0.0F, motion.step * side * end) * 1.8F, (bulk - 1.4F) * side};
            figure.limb(middle + Spot{5.5F * end, -1.5F, foot.aside}, foot, 2.2F, 1.4F,
                        wardrobe.main.as(side > 0 ? Ink::Matt : Ink::Shadow));
        }
    }
    figure.nextPart();
    figure.ball(middle, {9, bulk, bulk}, wardrobe.main);
    const int coat = wardrobe.pick(Genome::Markings, 0, 4);
    for (const float along : {-4.5F, -1.5F, 1.5F})
        if (coat == 0)
            figure.limb(middle + Spot{along, bulk - 1.5F, 0}, middle + Spot{along - 1.5F, bulk + 2.8F, 0},
                        1.7F, 0.4F, wardrobe.trim);
    if (coat == 1)
        figure.ball(middle + Spot{-0.5F, 1.6F, 0}, {7, bulk, bulk + 0.8F}, wardrobe.trim.as(Ink::Shiny));
    if (coat == 2)
        figure.ball(middle + Spot{4.5F, 2, 0}, {3.6F, bulk + 1.4F, bulk + 1.6F}, wardrobe.trim);
    const bool isBushy = wardrobe.pick(Genome::Legs, 1, 2) == 0;
    figure.limb(middle + Spot{-8, 1, 0},
                middle + Spot{-13.5F, (isBushy ? 5 : 2) + motion.stride + motion.bob, 0},
                isBushy ? 1.2F : 2.2F, isBushy ? 2 : 0.5F, isBushy ? wardrobe.trim : wardrobe.main);
    figure.nextPart();
    const Spot head =
        middle + Spot{8.5F + motion.lean * 0.4F, motion.swing == Motion::FollowThrough ? 1 : 3.5F, 0};
    const Spot half{4.4F, 4.4F, 4.8F};
    figure.ball(head, half, wardrobe.main);
    const Spot snout = head + Spot{3.6F, -2.2F, 0};
    if (bites(motion)) {
        figure.ball(snout + Spot{0, -1.6F, 0}, {2.2F, 1.6F, 2}, wardrobe.red.as(Ink::Shadow));
        figure.ball(snout + Spot{-0.4F, -3.4F, 0}, {2.6F, 1, 2.2F}, wardrobe.main);
    }
    figure.ball(snout, {wardrobe.between(Genome::Face, 3, 2.2F, 3.2F), 1.8F, 2.6F},
                wardrobe.pick(Genome::Face, 4, 2) == 0 ? wardrobe.bone : wardrobe.main);
    figure.ball(snout + Spot{2.8F, 0.8F, 0}, {0.8F, 0.5F, 1}, wardrobe.black);
    figure.eyesOn(head, half, 1.2F, 2.6F, wardrobe.pick(Genome::Face, 0, 2) == 0 ? Eye::Socket : Eye::Plain);
    addCrest(figure, wardrobe, head, half);
    return model;
}

Model slime(const Wardrobe& wardrobe, const Motion& motion)
{
    const float size = wardrobe.between(Genome::Trunk, 0, 7, 9.5F);
    const float stretch = (motion.bob + motion.step * 0.5F + (motion.isInTheAir ? 1.0F : 0)) * 0.1F -
                          static_cast<float>(motion.fall) * 0.17F;
    const Spot half{size * (1 - stretch * 0.6F), size * (0.8F + stretch), size * (1.05F - stretch * 0.6F)};
    const Spot middle{motion.lean * 1.3F, half.up + std::max(0.0F, motion.step) * 4, 0};
    Model model{{}, {2, static_cast<int>(size) - 6, Weapon::Claws, Movement::Hop}};
    Figure& figure = model.figure;
    figure.ball(middle + Spot{0, -half.up * 0.62F, 0},
                {half.ahead + 0.8F, half.up * 0.38F, half.aside + 0.8F}, wardrobe.main.as(Ink::Shadow));
    figure.ball(middle + Spot{0.2F, 0, 0}, half, wardrobe.main.as(Ink::Shiny));
    if (motion.fall > 2)
        return model;
    if (wardrobe.pick(Genome::Head, 1, 2) == 0)
        figure.limb(middle + Spot{0, half.up - 3, 0}, middle + Spot{-2 - motion.lean, half.up + 3, 0}, 3.4F,
                    0.6F, wardrobe.main.as(Ink::Shiny));
    else
        addCrest(figure, wardrobe, middle, half);
    addFace(figure, wardrobe, middle + Spot{0.6F, 0.5F, 0}, half, motion);
    return model;
}

Model flyer(const Wardrobe& wardrobe, const Motion& motion)
{
    const float size = wardrobe.between(Genome::Trunk, 0, 4.8F, 6);
    Model model{
        {},
        {4, 1, wardrobe.pick(Genome::Temper, 0, 3) == 0 ? Weapon::Shot : Weapon::Claws, Movement::Fly},
        motion.fall * 2};
    Figure& figure = model.figure;
    const Spot middle{motion.lean + 1, 14 + motion.bob - (motion.swing >= Motion::Strike ? 3.0F : 0), 0};
    const float beat = motion.fall > 0      ? -0.2F
                       : motion.stride != 0 ? motion.stride
                                            : 0.7F + motion.bob * 1.2F;
    const bool isBat = wardrobe.pick(Genome::Markings, 0, 3) > 0;
    for (const float side : bothSides) {
        figure.nextPart();
        // The nearer wing is swept back and the farther one ahead, so that both show from the side.
        const auto at = [&](float out, float up) {
            return middle + Spot{-1.5F - out * 0.25F * side, up + beat * out * 0.45F, out * side};
        };
        if (isBat) {
            figure.plate(at(3, 2), at(9, 5), at(4, -3), wardrobe.trim);
            figure.plate(at(9, 5), at(9, -3), at(5.5F, -0.5F), wardrobe.trim);
            figure.plate(at(9, 5), at(14, -1.5F), at(8.5F, -0.5F), wardrobe.trim);
            figure.limb(at(3, 2), at(9, 5), 0.9F, 0.8F, wardrobe.main);
            figure.limb(at(9, 5), at(13.5F, -1), 0.8F, 0.5F, wardrobe.main);
        } else {
            figure.limb(at(4, -1), at(9.5F, -2), 1, 1.8F, wardrobe.bone);
            figure.limb(at(4, 1), at(10.5F, 3), 1.2F, 2.7F, wardrobe.bone);
        }
        figure.limb(middle + Spot{0, 1 - size, 2}.on(side), middle + Spot{0.5F, -size - 1.5F, 2.4F}.on(side),
                    0.9F, 0.7F, wardrobe.trim);
    }
    figure.nextPart();
    const Spot half{size, size, size + 0.4F};
    figure.ball(middle, half, wardrobe.main);
    addCrest(figure, wardrobe, middle, half);
    addFace(figure, wardrobe, middle + Spot{0, 0.4F, 0}, half, motion);
    return model;
}

/// Spiders, beetles and crabs.
Model crawler(const Wardrobe& wardrobe, const Motion& motion)
{
    const bool hasPincers = wardrobe.pick(Genome::Trunk, 0, 2) == 0;
    Model model{{}, {3, 2, hasPincers ? Weapon::Claws : Weapon::Shot}, motion.fall * 2};
    Figure& figure = model.figure;
    const Spot middle{motion.lean * 0.6F, 7.5F + motion.bob * 0.6F, 0};
    for (const float side : bothSides) {
        for (const float row : {-1.0F, 0.0F, 1.0F}) {
            figure.nextPart();
            const float phase = row == 0 ? -side : side;
            const Spot knee{row * 5.5F - 1 + motion.stride * phase, 6.5F, 7.5F * side};
            const Ink ink = wardrobe.main.as(side > 0 ? Ink::Matt : Ink::Shadow);
            figure.limb(middle + Spot{row * 2, -1.5F, 3 * side}, knee, 1, 1, ink);
            figure.limb(knee,
                        {row * 7 - 1 + motion.stride * phase * 2,
                         0.7F + std::max(0.0F, motion.step * phase) * 2, 9.5F * side},
                        1, 0.6F, ink);
        }
    }
    figure.nextPart();
    const float belly = wardrobe.between(Genome::Trunk, 1, 5, 6.5F);
    figure.ball(middle + Spot{-4, belly - 3, 0}, {belly + 0.8F, belly, belly}, wardrobe.trim.as(Ink::Shiny));
    if (hasPincers && wardrobe.pick(Genome::Legs, 0, 2) == 0) {
        const Spot bend = middle + Spot{-9, 11, 0};
        figure.limb(middle + Spot{-9, 3, 0}, bend, 2, 1.6F, wardrobe.main);
        figure.limb(bend, bend + Spot{6 + motion.lean, 2.5F, 0}, 1.8F, 0.5F, wardrobe.main);
    }
    figure.nextPart();
    const Spot head = middle + Spot{4, 0.5F, 0};
    const Spot half{4.6F, 4.4F, 5.2F};
    figure.ball(head, half, wardrobe.main);
    addFace(figure, wardrobe, head + Spot{0, 0.5F, 0}, half, motion);
    for (const float side : bothSides) {
        figure.nextPart();
        const Spot claw = head + Spot{3, bites(motion) ? 3.0F : -3, 7}.on(side);
        if (hasPincers)
            figure.ball(claw, {2.8F, 2.2F, 2.2F}, wardrobe.trim.as(Ink::Shiny));
    }
    return model;
}

Model mushroom(const Wardrobe& wardrobe, const Motion& motion)
{
    const Biped body({3.5F, 9, 4.4F, 0}, motion);
    Model model{
        {}, {1, 3, wardrobe.pick(Genome::Temper, 0, 2) == 0 ? Weapon::Spread : Weapon::Claws}, motion.fall};
    Figure& figure = model.figure;
    body.addLegs(figure, 1.5F, wardrobe.wood, wardrobe.wood);
    figure.nextPart();
    const Spot half{5.2F, 6, 5.6F};
    figure.ball(body.chest(), half, wardrobe.bone.as(Ink::Soft));
    figure.eyesOn(body.chest(), half, 0.3F, 2.5F,
                  wardrobe.pick(Genome::Face, 0, 2) == 0 ? Eye::Socket : Eye::Plain);
    figure.ball(body.chest() + Spot{4.6F, -2.4F, 0}, {1, bites(motion) ? 1.4F : 0.5F, 1.2F}, wardrobe.black);
    figure.nextPart();
    const float width = wardrobe.between(Genome::Head, 0, 7.5F, 10);
    const Spot cap = body.head() + Spot{motion.lean * 0.5F - 1, 6, 0};
    const float height = 13.5F - width * 0.9F;
    figure.ball(cap + Spot{0, -1.6F, 0}, {width + 0.4F, 2.4F, width + 0.4F}, wardrobe.main);
    figure.ball(cap + Spot{0, height - 4, 0}, {width - 0.8F, height, width - 0.8F}, wardrobe.main);
    for (const Spot way : {Spot{0.72F, 0.4F, 0.45F},
                           {0.6F, 0.5F, -0.5F},
                           {-0.15F, 0.35F, 0.85F},
                           {-0.75F, 0.4F, 0.3F},
                           {-0.5F, 0.3F, -0.7F}})
        figure.ball(
            cap + Spot{way.ahead * (width - 1.4F), height - 4 + way.up * height, way.aside * (width - 1.4F)},
            1.6F, wardrobe.bone.as(Ink::Glowing));
    return model;
}

Model ghost(const Wardrobe& wardrobe, const Motion& motion)
{
    const float size =
        wardrobe.between(Genome::Trunk, 0, 6, 7.5F) * (1 - static_cast<float>(motion.fall) * 0.17F);
    const Ink& ink = wardrobe.pick(Genome::Markings, 0, 3) == 0 ? wardrobe.bone : wardrobe.main;
    const int kind = wardrobe.pick(Genome::Legs, 0, 3);
    Model model{{}, {2, 2, kind == 0 ? Weapon::Claws : Weapon::Shot, Movement::Fly}};
    Figure& figure = model.figure;
    const Spot head{motion.lean * 1.2F + 1, 10 + size + motion.bob, 0};
    const Spot half{size, size, size + 0.3F};
    if (kind == 0) {
        figure.limb(head + Spot{-0.5F, -2, 0}, head + Spot{-3.5F, -size - 2, 0}, size - 1, size * 0.45F, ink);
        figure.limb(head + Spot{-3.5F, -size - 2, 0},
                    head + Spot{-9, -size - 4 + motion.stride + motion.bob, 0}, size * 0.45F, 0.5F, ink);
    }
    for (const Spot root : {Spot{0.5F, 0, 0.5F}, {0.5F, 0, -0.55F}, {-0.5F, 0, 0.55F}, {-0.3F, 0, -0.1F}})
        if (kind > 0)
            figure.limb(head + root * size + Spot{0, -3, 0},
                        head + root * (size * 1.3F) +
                            Spot{(motion.stride + motion.bob) * root.aside * 3 - 1, -size - 6, 0},
                        kind == 1 ? size * 0.45F : 1.6F, 0.8F, kind == 1 ? ink : wardrobe.trim);
    figure.ball(head, half, ink);
    if (motion.fall > 2)
        return model;
    if (wardrobe.pick(Genome::Head, 1, 2) == 0)
        addCrest(figure, wardrobe, head, half);
    addFace(figure, wardrobe, head, half, motion);
    for (const float side : bothSides) {
        figure.nextPart();
        if (kind < 2)
            figure.limb(head + Spot{0, -size + 2, size - 1}.on(side),
                        head + Spot{3, bites(motion) ? 0 : -size + 1, size + 2}.on(side), 1.6F, 1.2F, ink);
    }
    return model;
}

} // namespace

Model monsterModel(const Wardrobe& wardrobe, const Motion& motion)
{
    constexpr std::array kinds{goblin,  skeleton, beast, slime,  flyer,
                               crawler, mushroom, ghost, goblin, beast};
    Model model = kinds.at(wardrobe.pick(Genome::Plan, 0, kinds.size()))(wardrobe, motion);
    model.abilities.health += wardrobe.pick(Genome::Temper, 9, 2);
    return model;
}

} // namespace tw::sprite
