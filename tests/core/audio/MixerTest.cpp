#include "core/audio/Mixer.h"

#include "core/audio/MixFile.h"
#include "core/audio/Soundscape.h"
#include "tests/support/Grids.h"
#include "tests/support/Sounds.h"

#include <complex>

namespace tw::test {
namespace {

/// Mixes at the rate of its first sound.
struct Desk {
    Track& add(const Samples& samples, int rate = 8000)
    {
        const QString path = writeWav(scratch, compose("%1.wav", mix.tracks.size()), samples, rate);
        stems[path] = openStem(formats(), path);
        const int id = mix.add(trackFor(path), stems[path].facts);
        mix.setRate(stems[mix.tracks.first().clip.location].facts.rate);
        return *mix.track(id);
    }

    Scratch scratch;
    Mix mix;
    Stems stems;
};

Samples leftOf(Mixer& mixer, int frames, int block = 1000)
{
    Samples samples;
    for (std::vector<dsp::Frame> part; std::ssize(samples) < frames; appendSamples(samples, part, 1)) {
        part.resize(std::min<qint64>(block, frames - std::ssize(samples)));
        mixer.render(part);
    }
    return samples;
}

Samples leftOf(const Desk& desk, int frames, int block = 1000, qint64 from = 0)
{
    Mixer mixer(desk.mix, desk.stems, from);
    return leftOf(mixer, frames, block);
}

/// The amplitude of that frequency.
double strengthOf(const Samples& samples, double frequency, int rate = 8000)
{
    std::complex<double> sum;
    for (int i = 0; i < std::ssize(samples); ++i)
        sum += std::polar<double>(1, -2 * std::numbers::pi * frequency * i / rate) *
               static_cast<double>(samples[i]);
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void theOutputIsTheExactSumUpToFullScale()
    {
        Dice dice(7);
        Desk desk;
        Samples sum(5000);
        for (int track = 0; track < 4; ++track) {
            Samples samples(5000 - track * 100);
            for (int i = 0; i < std::ssize(samples); ++i)
                sum[i] += samples[i] = static_cast<qint16>(i == 0   ? -8192
                                                           : i == 1 ? 8192 - track / 3
                                                                    : dice.between(-8192, 8191));
            desk.add(samples);
        }
        QCOMPARE(sum[0] + sum[1], -1);
        QCOMPARE(leftOf(desk, 5000), sum);
    }

    void theLimiterTurnsDownWhereTheClampCutsOff()
    {
        Desk desk;
        Samples quiet = sineWave(200, 16000, 24000);
        desk.add(quiet);
        desk.add(sineWave(200, 32000, 8000)).clip.start = 1;
        const Samples limited = leftOf(desk, 24000);
        QVERIFY(std::equal(quiet.begin(), quiet.begin() + 7900, limited.begin()) &&
                std::equal(quiet.begin() + 20000, quiet.end(), limited.begin() + 20000));
        const Samples loud(limited.begin() + 10000, limited.begin() + 14000);
        QVERIFY(strengthOf(loud, 200) > 32000 && strengthOf(loud, 600) < 30);

        desk.mix.clamps = true;
        const Samples clamped = leftOf(desk, 24000);
        for (int i = 0; i < 8000; ++i)
            QCOMPARE(clamped[8000 + i],
                     std::clamp(quiet[i] + sineWave(200, 32000, 40)[i % 40], -32768, 32767));
    }

    void theLimiterLetsNoPeakThrough()
    {
        Dice dice(3);
        dsp::Limiter limiter(44100);
        std::vector<dsp::Frame> block(200'000);
        for (dsp::Frame& frame : block)
            frame = dsp::Frame{static_cast<float>(dice.between(-100, 100)),
                               static_cast<float>(dice.between(-100, 100))} *
                    (dice.oneIn(3000) ? 0.3F : 0.009F);
        limiter.process(block);
        QVERIFY(std::ranges::all_of(block, [](dsp::Frame frame) {
            return std::max(std::abs(frame.left), std::abs(frame.right)) <= 1.000001F;
        }));
    }

    void tonesHaveTheirSpectra()
    {
        const double peak = 32768 * dsp::Tone::amplitude;
        const double pi = std::numbers::pi;
        using enum dsp::Wave;
        for (const auto& [wave, first, second, third] : {std::tuple(Sine, 1.0, 0.0, 0.0),
                                                         {Square, 4 / pi, 0, 4 / pi / 3},
                                                         {Triangle, 8 / pi / pi, 0, 8 / pi / pi / 9},
                                                         {Saw, 2 / pi, 1 / pi, 2 / pi / 3}}) {
            Desk desk;
            desk.mix.add({.name = {}, .clip = {.location = {}, .tone = {wave, 100, 1, 0, 0, 1, 0}}});
            const Samples samples = leftOf(desk, 44100);
            int harmonic = 0;
            for (const double expected : {first, second, third})
                QVERIFY(std::abs(strengthOf(samples, 100 * ++harmonic, 44100) / peak - expected) < 0.001);
        }
    }

    void theEchoHasItsTaps()
    {
        Desk desk;
        desk.add({16000}).echo = {0.1, 0.5, 0.25};
        Samples expected(3000);
        for (const auto& [at, value] : {std::pair(0, 16000), {800, 4000}, {1600, 2000}, {2400, 1000}})
            expected[at] = static_cast<qint16>(value);
        QCOMPARE(leftOf(desk, 3000), expected);
    }

    void theLowPassIsButterworth()
    {
        for (const auto& [frequency, gain] : {std::pair(20.0, 1.0), {200, std::sqrt(0.5)}, {400, 0.24}}) {
            Desk desk;
            desk.add(sineWave(frequency, 10000, 8000)).cutoff = 200;
            QVERIFY(std::abs(strengthOf(leftOf(desk, 8000), frequency) / 10000 - gain) < 0.01);
        }
    }

    void stemsOfAnyRateLoopInStepWithoutASeam()
    {
        Desk desk;
        desk.add(sineWave(100, 8000, 8000));
        desk.add(sineWave(100, 8000, 11025, 11025), 11025);
        desk.mix.loops = true;
        desk.mix.loop = {320, 7680};
        const Samples expected = sineWave(100, 16000, 40000);
        for (const qint64 from : {0, 80'000'000}) {
            Samples samples = leftOf(desk, 40000, 1000, from);
            std::copy_n(expected.begin(), 400, samples.begin());
            QVERIFY(largestDifference(samples, expected) <= 3);
        }
    }

    void theSizeOfBlocksChangesNothing()
    {
        Desk desk;
        desk.add(sineWave(300, 30000, 9000)).echo.level = 0.8;
        Track& other = desk.add(sineWave(500, 30000, 5000, 22050), 22050);
        other.clip = {other.clip.location, {}, 0.1, 0.2, 0.3, true};
        other.cutoff = 900;
        QCOMPARE(leftOf(desk, 40000, 37), leftOf(desk, 40000, 1 << 15));
    }

    void noChangeClicks()
    {
        const std::vector<std::function<void(Mix&, Track&)>> changes{
            [](Mix&, Track& track) { track.fader.decibels = -30; },
            [](Mix&, Track& track) { track.fader.pan = 1; },
            [](Mix&, Track& track) { track.fader.isMuted = true; },
            [](Mix&, Track& track) { track.clip.start = 0.013; },
            [](Mix&, Track& track) { track.cutoff = 30; },
            [](Mix&, Track& track) {
                track.echo = {0.033, 0.1, 0.7};
            },
            [](Mix&, Track& track) { track.clip.fadeIn = 9; },
            [](Mix& mix, Track&) { mix.decibels = -40; },
            [](Mix& mix, Track&) { mix.tracks.clear(); },
            [](Mix& mix, Track& track) { mix.add(track); }};
        for (const auto& change : changes) {
            Desk desk;
            desk.add(sineWave(40, 10000, 8000));
            const Mix before = desk.mix;
            Mixer mixer(before, desk.stems);
            change(desk.mix, desk.mix.tracks.first());
            Samples samples = leftOf(mixer, 1010);
            for (const Mix& mix : {desk.mix, before}) {
                mixer.change(mix, desk.stems);
                std::ranges::copy(leftOf(mixer, 1000), std::back_inserter(samples));
            }
            mixer.seek(100);
            std::ranges::copy(leftOf(mixer, 1000), std::back_inserter(samples));
            // The sine itself moves by up to 314 from one sample to the next.
            QVERIFY(largestDifference({samples.begin() + 1, samples.end()},
                                      {samples.begin(), samples.end() - 1}) < 700);
        }
    }

    void aSnapshotIsFadedTo()
    {
        Desk desk;
        desk.add(Samples(30000, 10000)).fader.isMuted = true;
        desk.mix.takeSnapshot("calm");
        desk.mix.tracks.first().fader = {};
        Mixer mixer(desk.mix, desk.stems);
        desk.mix.recall(desk.mix.snapshots.first());
        mixer.change(desk.mix, desk.stems, 2);
        const Samples samples = leftOf(mixer, 20000);
        QVERIFY(std::abs(samples[8000] - 5000) < 50 && samples[16100] == 0);
    }

    void aMixComesBackFromItsFile()
    {
        Desk desk;
        desk.add({1}).echo = {0.25, 0.5, 0.75};
        desk.mix.add({.name = "é",
                      .clip = {.location = {}, .tone = {dsp::Wave::Saw, 220}, .start = 1.5},
                      .fader = {-6, -0.5, true}});
        desk.mix.takeSnapshot("calm");
        const QString path = desk.scratch.path("mixes/a.twmix");
        QByteArray bytes = mixBytes(desk.mix, path);
        VERIFY_CONTAINS(bytes, "\"../0.wav\"");
        QVERIFY(valueOf(readMix({path, bytes})) == desk.mix);
        QVERIFY(
            valueOf(readMix(
                {path, "\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n").replace("../", "..\\\\")})) ==
            desk.mix);
        VERIFY_CONTAINS(problemOf(readMix({"a", QByteArray(bytes).replace("-0.5", "7")})),
                        "track 2: \"pan\" is not a number from -1 to 1");
        VERIFY_CONTAINS(problemOf(readMix({"a", bytes.replace("\"version\": 2", "\"version\": 3")})),
                        "newer Tilewright");
    }

    void wallsMuffleAndSidesPan()
    {
        const SoundSource source{1, "a", {4.5, 0.5}, 8};
        const SoundSource::Heard open = source.heardAt({0.5, 0.5}, wallsFrom("....."));
        const SoundSource::Heard behind = source.heardAt({0.5, 0.5}, wallsFrom(".##.."));
        QVERIFY(std::abs(dsp::gainOf(open.fader.decibels) - 0.25) < 1e-6 && open.fader.pan > 0.5 &&
                open.cutoff == dsp::LowPass::open);
        QVERIFY(std::abs(behind.fader.decibels - open.fader.decibels + 10) < 0.4 && behind.cutoff < 1000);
        QCOMPARE(dsp::gainOf(source.heardAt({13, 0.5}, wallsFrom(".....")).fader.decibels), 0);
    }
};

TILEWRIGHT_TEST(MixerTest)

} // namespace tw::test

#include "MixerTest.moc"
