/// The tone generator. A sample depends only on its number, so a tone can be entered anywhere.
#pragma once

#include <array>
#include <cstdint>

namespace tw::dsp {

enum class Wave { Sine, Square, Triangle, Saw, Noise };

constexpr auto namesOf(Wave)
{
    return std::array{"sine", "square", "triangle", "saw", "noise"};
}

/// Times are in seconds. The release follows the length.
struct Tone {
    /// Its peak is half of full scale.
    static constexpr double amplitude = 0.5;

    Wave wave = Wave::Sine;
    double frequency = 440;
    double length = 1;
    double attack = 0.01;
    double decay = 0.1;
    double sustain = 0.7;
    double release = 0.2;

    float sampleAt(std::int64_t frame, int rate) const;
    friend bool operator==(const Tone&, const Tone&) = default;
};

} // namespace tw::dsp
