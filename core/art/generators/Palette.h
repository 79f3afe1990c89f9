/// Palettes, and the shades that a sprite takes from one.
#pragma once

#include "core/art/generators/Pixels.h"

#include <array>

namespace tw::sprite {

using Palette = std::vector<Color>;

struct NamedPalette {
    const char* name;
    Palette colors;
};

/// The first is the default.
const std::vector<NamedPalette>& builtInPalettes();

/// From shadow to highlight.
using Ramp = std::array<Color, 4>;

/// Around the palette's nearest colour.
Ramp rampNear(const Palette& palette, Color wanted);

/// Every colour in it is one of the palette's.
struct Scheme {
    Ramp body;
    Ramp accent;
    Ramp glow;
    Ramp flame;
    Color dark;
    Color light;
};

/// The palette is not empty. Machines are more often of a grey metal.
Scheme schemeOf(const Palette& palette, std::uint32_t seed, bool isMachine);

} // namespace tw::sprite
