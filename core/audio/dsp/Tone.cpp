#include "core/audio/dsp/Tone.h"

#include "core/base/Random.h"

#include <algorithm>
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

struct Swing {
    double cycles = 0;
    double frequency = 0;
};

/// In closed form, so that a sample needs none before it.
Swing swingAt(const Tone& tone, double seconds)
{
    const double growth = tone.slide * std::numbers::ln2;
    const double depth = std::exp2(tone.vibrato / 12) - 1;
    const double turn = 2 * std::numbers::pi * tone.vibratoRate;
    const auto integral = [&](double time) {
        const double plain = growth == 0 ? time : std::expm1(growth * time) / growth;
        return depth == 0 ? plain
                          : plain + depth *
                                        (std::exp(growth * time) *
                                             (growth * std::sin(turn * time) - turn * std::cos(turn * time)) +
                                         turn) /
                                        (growth * growth + turn * turn);
    };
    const double leap = tone.arpeggio != 0 && seconds > tone.arpeggioTime ? std::exp2(tone.arpeggio / 12) : 1;
    const double cycles =
        leap == 1 ? integral(seconds) : std::lerp(integral(tone.arpeggioTime), integral(seconds), leap);
    return {tone.frequency * cycles, tone.frequency * leap * (growth == 0 ? 1 : std::exp(growth * seconds))};
}

} // namespace

float Tone::sampleAt(std::int64_t frame, int rate) const
{
    const double seconds = static_cast<double>(frame) / rate;
    if (frame < 0 || seconds >= length + release)
        return 0;
    const double rounds = repeat > 0 ? std::floor(seconds / repeat) : 0;
    const Swing swing = swingAt(*this, seconds - rounds * repeat);
    const double cycles = swing.cycles + (rounds > 0 ? rounds * swingAt(*this, repeat).cycles : 0);
    if (!std::isfinite(cycles) ||
        (slide != 0 && (swing.frequency < 20 || swing.frequency > std::min(20'000.0, rate / 2.0))))
        return 0;
    const double phase = std::fmod(cycles, 1);
    const double step = std::min(swing.frequency / rate, 0.5);
    const double high = std::clamp(duty + dutySweep * seconds, 0.05, 0.95);
    double value = 0;
    switch (wave) {
    case Wave::Sine: value = std::sin(2 * std::numbers::pi * phase); break;
    case Wave::Square:
        // Without its mean, which would thump.
        value = ((phase < high ? 1 : -1) + softening(phase, step) -
                 softening(std::fmod(phase + (1 - high), 1), step) - (2 * high - 1)) /
                (1 + std::abs(2 * high - 1));
        break;
    case Wave::Triangle: value = 1 - 4 * std::abs(std::fmod(phase + 0.25, 1) - 0.5); break;
    case Wave::Saw: value = 2 * phase - 1 - softening(phase, step); break;
    case Wave::Noise: value = hashAt(frame, 0, 0) / 0x1p31 - 1; break;
    case Wave::Crunch:
        value = hashAt(static_cast<std::uint64_t>(std::fmod(16 * cycles, 1e15)), 0, 0) / 0x1p31 - 1;
        break;
    }
    return static_cast<float>(amplitude * value * envelopeAt(*this, seconds));
}

} // namespace tw::dsp
