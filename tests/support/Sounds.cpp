#include "tests/support/Sounds.h"

#include "core/archives/Sound.h"

#include <cmath>
#include <numbers>

namespace tw::test {

QString writeWav(const Scratch& scratch, const QString& name, const Samples& samples, int rate, int channels)
{
    return scratch.write(name, Sound{rate, channels, samples}.toWav());
}

Samples sineWave(double frequency, int amplitude, int frames, int rate)
{
    Samples samples(frames);
    for (int i = 0; i < frames; ++i)
        samples[i] = static_cast<qint16>(
            std::lround(amplitude * std::sin(2 * std::numbers::pi * frequency * i / rate)));
    return samples;
}

Samples samplesBySox(const QString& path, const QStringList& effects)
{
    const Scratch scratch;
    if (const Run sox =
            run("sox", QStringList{"-D", path, "-b", "16", "-e", "signed", scratch.path("s.raw")} + effects);
        sox.exitCode != 0)
        qFatal("%s", qPrintable(sox.errors));
    const QByteArray bytes = contentsOf(scratch.path("s.raw"));
    const auto* first = reinterpret_cast<const qint16*>(bytes.constData());
    return {first, first + bytes.size() / 2};
}

int largestDifference(const Samples& a, const Samples& b)
{
    int largest = a.size() == b.size() ? 0 : 1 << 20;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        largest = std::max(largest, std::abs(a[i] - b[i]));
    return largest;
}

} // namespace tw::test
