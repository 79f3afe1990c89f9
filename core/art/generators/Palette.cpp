#include "core/art/generators/Palette.h"

#include "core/base/Random.h"

namespace tw::sprite {
namespace {

int brightnessOf(Color color)
{
    return (2 * channelOf(color, 16) + 5 * channelOf(color, 8) + channelOf(color, 0)) / 8;
}

int saturationOf(Color color)
{
    const auto [low, high] = std::minmax({channelOf(color, 16), channelOf(color, 8), channelOf(color, 0)});
    return high - low;
}

int distanceBetween(Color a, Color b)
{
    const auto square = [&](int shift) {
        return (channelOf(a, shift) - channelOf(b, shift)) * (channelOf(a, shift) - channelOf(b, shift));
    };
    return 3 * square(16) + 4 * square(8) + 2 * square(0);
}

/// Those that pass the test; all of them if none does.
Palette those(Palette palette, const auto& test)
{
    if (std::ranges::any_of(palette, test))
        std::erase_if(palette, [&](Color color) { return !test(color); });
    return palette;
}

Color nearestIn(const Palette& palette, Color wanted)
{
    return std::ranges::min(palette, {}, [wanted](Color color) { return distanceBetween(color, wanted); });
}

/// Shadows lean to blue and lights to yellow, as pixel artists paint them.
Ramp rampOf(const Palette& palette, Color base)
{
    const auto step = [&](Color from, Color towards, int sign) {
        const auto isBeyond = [&](Color color) {
            return (brightnessOf(color) - brightnessOf(from)) * sign > 10;
        };
        return std::ranges::any_of(palette, isBeyond)
                   ? nearestIn(those(palette, isBeyond), blended(from, towards, 90))
                   : from;
    };
    const Color lit = step(base, 0xFFFFF8D0, 1);
    return {step(base, 0xFF140C38, -1), base, lit, step(lit, 0xFFFFFFFF, 1)};
}

/// Four shades of each hue, with black and white.
Palette shadesOf(std::initializer_list<Color> hues, Color dark, Color light)
{
    Palette palette{dark, light};
    for (const Color hue : hues)
        for (const Color shade :
             {blended(hue, 0x140C38, 90), hue, blended(hue, 0xFFF8D0, 90), blended(hue, 0xFFFFF0, 170)})
            palette.push_back(shade);
    for (Color& color : palette)
        color |= 0xFF000000;
    return palette;
}

} // namespace

const std::vector<NamedPalette>& builtInPalettes()
{
    static const std::vector<NamedPalette> palettes{
        {"vivid",
         shadesOf({0xE0424A, 0xEE8530, 0xE2B829, 0x55B548, 0x25AFA0, 0x3C82E6, 0x9259DE, 0xE058A8, 0x8490A8},
                  0x17142B, 0xFBF8F0)},
        {"pastel",
         shadesOf({0xE8939A, 0xE5AE7C, 0x8CC795, 0x7FB6DB, 0xB19BDF, 0xA3A8BC}, 0x3D3355, 0xFFFAF2)},
        {"earth", shadesOf({0xA8563C, 0xB88A48, 0x74883F, 0x4A8578, 0x86607E, 0x85807A}, 0x211A1A, 0xF0E6CF)},
        {"neon", shadesOf({0xFF2E88, 0x14C8F0, 0x4FE04A, 0xFF9A1F, 0xA34BFF, 0x5A628F}, 0x0B0720, 0xFFFFFF)},
        {"handheld", {0xFF12301C, 0xFF3C6B3A, 0xFF8BB04E, 0xFFDCEBB0}},
    };
    return palettes;
}

Ramp rampNear(const Palette& palette, Color wanted)
{
    Ramp ramp = rampOf(palette, nearestIn(palette, wanted));
    // A shadow that is deeper in colour, and not only darker, keeps skin from turning grey or olive.
    const auto deepened = [&](int shift, int share) {
        return channelOf(ramp[1], shift) * (channelOf(ramp[1], shift) + 128) / 383 * share / 100;
    };
    const Color outline = std::ranges::min(palette, {}, brightnessOf);
    const auto isDarker = [&](Color color) {
        return brightnessOf(color) < brightnessOf(ramp[1]) - 10 && color != outline;
    };
    ramp[0] =
        std::ranges::any_of(palette, isDarker)
            ? nearestIn(those(palette, isDarker), opaque(deepened(16, 88), deepened(8, 78), deepened(0, 88)))
            : ramp[1];
    return ramp;
}

Scheme schemeOf(const Palette& palette, std::uint32_t seed, bool isMachine)
{
    Random random(seed);
    const auto any = [&](const Palette& colors) {
        return colors[random.below(static_cast<int>(colors.size()))];
    };
    const Color dark = std::ranges::min(palette, {}, brightnessOf);
    const Color light = std::ranges::max(palette, {}, brightnessOf);
    const int range = brightnessOf(light) - brightnessOf(dark);
    const Palette middle = those(palette, [&](Color color) {
        const int level = (brightnessOf(color) - brightnessOf(dark)) * 100;
        return level > range * 30 && level < range * 72;
    });
    const int strongest = saturationOf(std::ranges::max(middle, {}, saturationOf));
    const Palette strong =
        those(middle, [&](Color color) { return saturationOf(color) * 5 > strongest * 3; });
    const auto unlike = [](Color other) {
        return [other](Color color) { return distanceBetween(color, other) > 20000; };
    };

    const Color body =
        any(isMachine && random.below(2) == 0
                ? those(middle, [&](Color color) { return saturationOf(color) * 3 < strongest; })
                : strong);
    const Color accent = any(those(strong, unlike(body)));
    const Color glow = any(those(those(strong, unlike(body)), unlike(accent)));
    return {rampOf(palette, body),
            rampOf(palette, accent),
            rampOf(palette, glow),
            rampOf(palette, nearestIn(palette, 0xFFF08A28)),
            dark,
            light};
}

} // namespace tw::sprite
