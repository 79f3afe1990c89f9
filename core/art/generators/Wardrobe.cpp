#include "core/art/generators/Wardrobe.h"

#include <span>

namespace tw::sprite {

Wardrobe::Wardrobe(const Palette& palette, const Genome& genome)
    : scheme(schemeOf(palette, genome.genes[Genome::Colors], false)), m_genome(genome)
{
    const auto near = [&](Color color, Ink::Finish finish = Ink::Matt) {
        return Ink{rampNear(palette, color), finish};
    };
    constexpr std::array<Color, 5> skins{0xF8D8B0, 0xF2B078, 0xF2B078, 0xF2B078, 0xB06A3C};
    constexpr std::array<Color, 7> hairs{0xA05A30, 0xE2B829, 0x585C80, 0xEE8530,
                                         0xD8DCE0, 0x982C40, 0xA05A30};

    flame = {scheme.flame, Ink::Glowing};
    skin = near(skins.at(pick(Genome::Face, 100, skins.size())), Ink::Soft);
    const auto isSkinLike = [this](Color color) {
        return std::ranges::count(std::span(skin.ramp).first(3), color) > 0;
    };
    for (int again = 1; again < 8 && isSkinLike(scheme.body[1]); ++again)
        scheme = schemeOf(palette, hashAt(genome.genes[Genome::Colors], 0, again), false);
    main = near(scheme.body[1]);
    trim = near(scheme.accent[1]);
    glow = {scheme.glow, Ink::Glowing};
    hair = near(hairs.at(pick(Genome::Head, 100, hairs.size())));
    if (isSkinLike(hair.ramp[1]))
        hair = near(hairs[2]);
    steel = near(0xB0B8C4, Ink::Shiny);
    iron = near(0x7C88A0);
    gold = near(0xE8BC28, Ink::Shiny);
    wood = near(0xA05C34);
    bone = near(0xE0E0D8);
    red = near(0xE0424A);
    green = near(0x55B548);
    black = {{scheme.dark, scheme.dark, scheme.dark, scheme.dark}};
}

} // namespace tw::sprite
