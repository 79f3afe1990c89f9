#include "core/audio/dsp/SoundEffects.h"

#include "core/archives/Sound.h"
#include "core/audio/ClipEdits.h"
#include "core/audio/Export.h"
#include "core/audio/MixFile.h"
#include "tests/support/Maps.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <complex>
#include <numbers>

namespace tw::test {
namespace {

/// By Fourier's sum over 40 ms from then on.
double strengthAt(const dsp::Tone& tone, double seconds, double frequency)
{
    constexpr int rate = 44'100;
    constexpr int count = rate / 25;
    std::complex<double> sum;
    for (int i = 0; i < count; ++i)
        sum +=
            std::polar(1.0, 2 * std::numbers::pi * frequency * i / rate) *
            (std::sin(std::numbers::pi * i / count) * tone.sampleAt(std::llround(seconds * rate) + i, rate));
    return std::abs(sum);
}

/// In semitones above 440 Hz, to a quarter of one.
double pitchAt(const dsp::Tone& tone, double seconds)
{
    std::map<double, double> byStrength;
    for (int quarter = -100; quarter < 150; ++quarter)
        byStrength[strengthAt(tone, seconds, 440 * std::exp2(quarter / 48.0))] = quarter / 4.0;
    return byStrength.rbegin()->second;
}

std::vector<qint16> samplesOf(const Mix& mix, const QString& path)
{
    Progress progress;
    Stems stems;
    openStems(formats(), mix, stems);
    valueOf(exportMix(mix, stems, path, false, progress));
    return valueOf(decodeSound(contentsOf(path), path)).samples;
}

} // namespace

class SoundEffectsTest : public QObject {
    Q_OBJECT

private slots:

    void eachSliderShowsInTheSpectrum()
    {
        QCOMPARE(pitchAt({.slide = 2}, 0.48), 12);
        QCOMPARE(pitchAt({.arpeggio = 7, .arpeggioTime = 0.3}, 0.2), 0);
        QCOMPARE(pitchAt({.arpeggio = 7, .arpeggioTime = 0.3}, 0.4), 7);
        QCOMPARE(pitchAt({.vibrato = 3, .vibratoRate = 1}, 0.23), 3);
        QCOMPARE(pitchAt({.slide = 2, .repeat = 0.5}, 0.73), 6);
        // A pulse lacks the harmonics whose period its width is a multiple of.
        for (const int part : {2, 3, 4}) {
            const dsp::Tone pulse{.wave = dsp::Wave::Square, .duty = 1.0 / part};
            QVERIFY(30 * strengthAt(pulse, 0.5, 440 * part) < strengthAt(pulse, 0.5, 440 * (part + 1)));
        }
    }

    void presetsSoundLikeTheirNames()
    {
        using enum dsp::Preset;
        for (int seed = 0; seed < 8; ++seed) {
            const auto riseOf = [seed](dsp::Preset preset, double seconds) {
                return pitchAt(effectOf(preset, seed), seconds) - pitchAt(effectOf(preset, seed), 0);
            };
            QVERIFY(riseOf(Coin, 0.1) >= 3.5);
            QVERIFY(riseOf(Jump, 0.08) > 2);
            QVERIFY(riseOf(Powerup, 0.3) > 3);
            QVERIFY(riseOf(Laser, 0.1) < -6);
            QVERIFY(std::abs(riseOf(Blip, 0.005)) < 0.5);
            const auto bandOf = [tone = effectOf(Explosion, seed)](double lowest) {
                double sum = 0;
                for (int i = 0; i < 20; ++i)
                    sum += strengthAt(tone, 0.2, lowest + 30 * i);
                return sum;
            };
            QVERIFY(bandOf(50) > 4 * bandOf(9000));
            QVERIFY(effectOf(Hit, seed) != effectOf(Hit, seed + 1));
            Mix mix;
            mix.add({.name = "Any", .clip = {{}, mutated(effectOf(Random, seed), seed)}});
            QVERIFY(valueOf(readMix({"/a.twmix", mixBytes(mix, "/a.twmix")})) == mix);
        }
    }

    void splittingChangesNoSampleAndTrimmingKeepsTheRestInPlace()
    {
        const Scratch scratch;
        QCOMPARE(
            cli({"audio", "effect", "--preset", "explosion", "--seed", "3", "-o", scratch.path("boom.wav")})
                .exitCode,
            0);
        Mix mix;
        const int id = mix.add(trackFor(scratch.path("boom.wav")));
        Stems stems;
        openStems(formats(), mix, stems);
        std::vector<qint16> whole = samplesOf(mix, scratch.path("out.wav"));
        const int second = splitTrack(mix, id, 5001, stems);
        QVERIFY(samplesOf(mix, scratch.path("out.wav")) == whole);
        trimStart(mix.track(id)->clip, 700, mix.rate, stems);
        trimEnd(mix.track(second)->clip, 9000, mix.rate, stems);
        whole.resize(9000);
        std::fill_n(whole.begin(), 700, 0);
        QVERIFY(samplesOf(mix, scratch.path("out.wav")) == whole);
        duplicateTrack(mix, second, stems);
        const std::vector tail(whole.begin() + 5001, whole.end());
        std::ranges::copy(tail, std::back_inserter(whole));
        QVERIFY(samplesOf(mix, scratch.path("out.wav")) == whole);
    }

    void aLoopSnapsAndReachesTheGame()
    {
        const Scratch scratch;
        Mix mix;
        mix.add({.name = {}, .clip = {{}, {.frequency = 100}}});
        QCOMPARE(nearestBeat(mix, 30'000), 22'050);
        QVERIFY(std::abs(nearestZeroCrossing(mix, {}, 4500) - 4410) <= 1);
        mix.loops = true;
        mix.loop = {4410, 22'050};
        for (const char* name : {"a.wav", "a.ogg", "a.flac"}) {
            samplesOf(mix, scratch.path(name));
            QVERIFY2(openStem(formats(), scratch.path(name)).facts.loop == mix.loop, name);
        }
    }
};

TILEWRIGHT_TEST(SoundEffectsTest)

} // namespace tw::test

#include "SoundEffectsTest.moc"
