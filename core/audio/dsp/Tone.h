/// The tone generator. A sample depends only on its number, so a tone can be entered anywhere.
#pragma once

#include <array>
#include <cstdint>

namespace tw::dsp {

/// `Crunch` is noise that has a pitch.
enum class Wave { Sine, Square, Triangle, Saw, Noise, Crunch };

constexpr auto namesOf(Wave)
{
    return std::array{"sine", "square", "triangle", "saw", "noise", "crunch"};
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
    /// Octaves a second. It falls silent once that takes it out of hearing.
    double slide = 0;
    /// In semitones, and how often in a second.
    double vibrato = 0;
    double vibratoRate = 8;
    /// The share of a square wave that is high, and its change in a second.
    double duty = 0.5;
    double dutySweep = 0;
    /// The semitones that it leaps by, and when.
    double arpeggio = 0;
    double arpeggioTime = 0.1;
    /// After this long its pitch starts over; 0 for never.
    double repeat = 0;

    float sampleAt(std::int64_t frame, int rate) const;
    friend bool operator==(const Tone&, const Tone&) = default;
};

} // namespace tw::dsp
