/// Tones that sound like the effects of old games.
#pragma once

#include "core/audio/dsp/Tone.h"

namespace tw::dsp {

enum class Preset { Coin, Jump, Laser, Hit, Explosion, Powerup, Blip, Random };

constexpr auto namesOf(Preset)
{
    return std::array{"coin", "jump", "laser", "hit", "explosion", "powerup", "blip", "random"};
}

/// A seed gives the same one everywhere.
Tone effectOf(Preset preset, std::uint64_t seed);
/// A little different, and of the same kind.
Tone mutated(Tone tone, std::uint64_t seed);

} // namespace tw::dsp
