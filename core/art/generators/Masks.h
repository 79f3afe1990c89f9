/// The body plans that sprites grow in.
#pragma once

#include "core/art/generators/Pixels.h"

#include <array>
#include <string_view>

namespace tw::sprite {

enum class Body { Creature, Ship, Robot, Item };

constexpr auto namesOf(Body)
{
    return std::array{"creature", "ship", "robot", "item"};
}

/// What a cell of a mask asks for, and what a pixel of a grown shape is.
enum class Part : std::uint8_t { Empty, Maybe, Solid, Accent, Eye, Flame };
/// As masks are written, in the order of `Part`.
constexpr std::string_view partLetters = ".?#+o~";

using Mask = Raster<Part>;
constexpr int maskSide = 14;

/// Each body has several, of which `choice` picks one.
Mask maskOf(Body body, std::uint32_t choice);

} // namespace tw::sprite
