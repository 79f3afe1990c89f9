#include "core/audio/dsp/SoundEffects.h"

#include "core/base/Random.h"

#include <algorithm>
#include <cmath>

namespace tw::dsp {
namespace {

using Span = std::pair<double, double>;

class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_random(scrambled(seed)) {}

    double within(Span span) { return span.first + (span.second - span.first) * m_random.unit(); }
    auto oneOf(const auto& choices) { return choices[m_random.below(static_cast<int>(choices.size()))]; }

private:
    Random m_random;
};

} // namespace

Tone effectOf(Preset preset, std::uint64_t seed)
{
    Chance chance(seed + (static_cast<std::uint64_t>(preset) << 56));
    Tone tone{.wave = Wave::Square, .attack = 0.002, .decay = 0.05, .sustain = 0.6};
    const auto shape = [&](Span frequency, Span slide, Span length, Span release) {
        tone.frequency = chance.within(frequency);
        tone.slide = chance.within(slide);
        tone.length = chance.within(length);
        tone.release = chance.within(release);
    };
    tone.duty = chance.within({0.15, 0.5});
    switch (preset) {
    case Preset::Coin:
        shape({750, 1400}, {0, 0}, {0.1, 0.14}, {0.12, 0.3});
        tone.arpeggio = chance.oneOf(std::array{4, 5, 7, 12});
        tone.arpeggioTime = chance.within({0.05, 0.09});
        break;
    case Preset::Jump: shape({170, 400}, {3.5, 7}, {0.07, 0.15}, {0.06, 0.14}); break;
    case Preset::Laser:
        shape({1100, 2600}, {-14, -7}, {0.06, 0.14}, {0.08, 0.2});
        tone.wave = chance.oneOf(std::array{Wave::Square, Wave::Saw, Wave::Saw, Wave::Sine});
        tone.dutySweep = chance.within({-1, 1.5});
        break;
    case Preset::Hit:
        shape({250, 700}, {-20, -11}, {0.02, 0.05}, {0.06, 0.12});
        tone.wave = chance.oneOf(std::array{Wave::Square, Wave::Saw, Wave::Crunch, Wave::Crunch});
        break;
    case Preset::Explosion:
        shape({130, 320}, {-2.4, -1.2}, {0.1, 0.25}, {0.4, 0.8});
        tone.wave = Wave::Crunch;
        tone.decay = 0.15;
        break;
    case Preset::Powerup:
        shape({240, 520}, {2, 4.5}, {0.2, 0.35}, {0.15, 0.3});
        tone.wave = chance.oneOf(std::array{Wave::Square, Wave::Saw, Wave::Triangle});
        tone.vibrato = chance.within({0.5, 2.5});
        tone.vibratoRate = chance.within({12, 24});
        break;
    case Preset::Blip: shape({420, 1200}, {0, 0}, {0.03, 0.07}, {0.01, 0.03}); break;
    case Preset::Random:
        shape({150, 1500}, {-5, 5}, {0.05, 0.4}, {0.05, 0.4});
        tone.wave =
            chance.oneOf(std::array{Wave::Sine, Wave::Square, Wave::Triangle, Wave::Saw, Wave::Crunch});
        tone.vibrato = std::max(0.0, chance.within({-4, 4}));
        tone.vibratoRate = chance.within({4, 30});
        tone.arpeggio = chance.oneOf(std::array{0, 0, -12, -5, 7, 12});
        tone.repeat = chance.oneOf(std::array{0.0, 0.0, 0.08, 0.15});
        break;
    }
    return tone;
}

Tone mutated(Tone tone, std::uint64_t seed)
{
    Chance chance(seed);
    const auto nudge = [&](double& value, double least, double most) {
        value = value == 0 ? 0 : std::clamp(value * chance.within({0.85, 1.18}), least, most);
    };
    nudge(tone.frequency, 20, 10'000);
    nudge(tone.length, 0.01, 60);
    nudge(tone.release, 0, 4);
    nudge(tone.slide, -30, 30);
    nudge(tone.vibrato, 0, 12);
    nudge(tone.vibratoRate, 0.1, 60);
    nudge(tone.duty, 0.05, 0.95);
    nudge(tone.arpeggioTime, 0, 2);
    nudge(tone.repeat, 0, 2);
    return tone;
}

} // namespace tw::dsp
