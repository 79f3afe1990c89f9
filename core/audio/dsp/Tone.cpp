#include "core/audio/dsp/Tone.h"

#include "core/base/Random.h"

#include <cmath>
#include <numbers>

namespace tw::dsp {
namespace {

/// Rounds off a jump at phase 0, whose harmonics would fold back as a hiss (PolyBLEP).
double softening(double phase, double step)
{
    const double after = 1 - phase / step;
    const double before = 1 - (1 - phase) / step;
    return after > 0 ? -after * after : before > 0 ? before * before : 0;
}

double envelopeAt(const Tone& tone, double seconds)
{
    const double held = std::min(seconds, tone.length);
    const double level = held < tone.attack ? held / tone.attack
                         : held < tone.attack + tone.decay
                             ? std::lerp(1.0, tone.sustain, (held - tone.attack) / tone.decay)
                             : tone.sustain;
    return seconds < tone.length ? level : level * (1 - (seconds - tone.length) / tone.release);
}

} // namespace

float Tone::sampleAt(std::int64_t frame, int rate) const
{
    const double seconds = static_cast<double>(frame) / rate;
    if (frame < 0 || seconds >= length + release)
        return 0;
    const double phase = std::fmod(seconds * frequency, 1);
    const double step = std::min(frequency / rate, 0.5);
    double value = 0;
    switch (wave) {
    case Wave::Sine: value = std::sin(2 * std::numbers::pi * phase); break;
    case Wave::Square:
        value = (phase < 0.5 ? 1 : -1) + softening(phase, step) - softening(std::fmod(phase + 0.5, 1), step);
        break;
    case Wave::Triangle: value = 1 - 4 * std::abs(std::fmod(phase + 0.25, 1) - 0.5); break;
    case Wave::Saw: value = 2 * phase - 1 - softening(phase, step); break;
    case Wave::Noise: value = hashAt(frame, 0, 0) / 0x1p31 - 1; break;
    }
    return static_cast<float>(amplitude * value * envelopeAt(*this, seconds));
}

} // namespace tw::dsp
