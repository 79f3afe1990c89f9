/// All that decides a sprite: what the user set, and its genes.
#pragma once

#include "core/art/generators/Masks.h"
#include "core/art/generators/Palette.h"

#include <optional>

namespace tw::sprite {

enum class Symmetry { Mirror, FourWay, Rotational };

constexpr auto namesOf(Symmetry)
{
    return std::array{"mirror", "four-way", "rotational"};
}

struct Recipe {
    static constexpr int smallest = 5;
    static constexpr int largest = 64;
    static constexpr int mostFrames = 16;

    Body body = Body::Creature;
    /// The user's own, of any size, in place of the body's.
    std::optional<Mask> mask;
    /// With the outline.
    int size = 16;
    Symmetry symmetry = Symmetry::Mirror;
    Palette palette = builtInPalettes().front().colors;
    int frames = 2;
    bool hasOutline = true;
    bool hasShading = true;
    bool hasEyes = true;
};

/// Each gene seeds one aspect, so that a changed gene leaves the others as they were.
struct Genome {
    enum Gene { Plan, Head, Trunk, Legs, Colors, Markings, Face, Temper, GeneCount };

    std::array<std::uint32_t, GeneCount> genes{};

    static Genome of(std::uint64_t seed);
    /// With the same plan, and two other genes drawn anew.
    [[nodiscard]] Genome varied(std::uint64_t seed) const;
    /// Each gene from one of the two, and at least one from each.
    [[nodiscard]] Genome crossed(const Genome& other, std::uint64_t seed) const;

    friend bool operator==(const Genome&, const Genome&) = default;
};

} // namespace tw::sprite
