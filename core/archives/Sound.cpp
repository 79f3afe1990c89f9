#include "core/archives/Sound.h"

#include "core/archives/SoundReader.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QtEndian>

namespace tw {
namespace {

/// With room for that many samples.
std::vector<qint16> samplesIn(SoundReader& reader, FrameRange range, qint64 room)
{
    const int channels = reader.facts().channels;
    std::vector<qint16> samples;
    samples.reserve(room);

    std::vector<float> block;
    for (qint64 frame = range.start; frame < range.end() && reader.fault().isEmpty(); frame += 4096) {
        block.resize(std::min<qint64>(4096, range.end() - frame) * channels);
        reader.read(frame, block);
        samples.resize(samples.size() + block.size());
        std::ranges::transform(block, samples.end() - std::ssize(block), toInt16);
    }
    if (!reader.fault().isEmpty())
        throw Malformed{reader.fault()};
    return samples;
}

} // namespace

std::vector<std::pair<float, float>> Sound::peaks(int count) const
{
    std::vector<std::pair<float, float>> result;
    for (qint64 part = 0; part < count && !samples.empty(); ++part) {
        const qint64 first = part * std::ssize(samples) / count;
        const auto [low, high] = std::minmax_element(
            samples.begin() + first,
            samples.begin() + std::max(first + 1, (part + 1) * std::ssize(samples) / count));
        result.emplace_back(static_cast<float>(*low) / 32768, static_cast<float>(*high) / 32768);
    }
    return result;
}

QByteArray Sound::toWav() const
{
    QByteArray bytes(std::ssize(samples) * 2, Qt::Uninitialized);
    qToLittleEndian<qint16>(samples.data(), std::ssize(samples), bytes.data());
    return wavBytes(pcmFormat(channels, rate, 16), bytes);
}

Result<Sound> decodeSound(const QByteArray& file, const QString& path)
{
    return guarded(path, [&] {
        const std::unique_ptr<SoundReader> reader = SoundReader::open(bytesOf(file));
        const SoundFacts& facts = reader->facts();
        if (facts.frames > limits::bytesInMemory / 2 / facts.channels)
            throw Malformed{
                compose(Tr::tr("it unpacks to more than the limit of %1 GiB"), limits::bytesInMemory >> 30)};
        const std::size_t count = facts.seeksExactly && facts.frames > 200'000 ? workerCount() : 1;
        std::vector<std::vector<qint16>> stretches(count);
        forEachInParallel(count, [&](std::size_t i) {
            const auto startOf = [&](std::size_t stretch) {
                return static_cast<qint64>(facts.frames * stretch / count);
            };
            // With a little of the next, so that damage at the seam is read through and found.
            const qint64 end = std::min(facts.frames, startOf(i + 1) + 16384);
            // The first takes in the others. A header may claim any length, so the file's size has a say.
            const qint64 room = std::min<qint64>((i == 0 ? facts.frames : end - startOf(i)) * facts.channels,
                                                 32 * file.size());
            stretches[i] = samplesIn(i == 0 ? *reader : *SoundReader::open(bytesOf(file)),
                                     {startOf(i), end - startOf(i)}, room);
            stretches[i].resize((startOf(i + 1) - startOf(i)) * facts.channels);
        });
        Sound sound{facts.rate, facts.channels, std::move(stretches.front())};

        for (const std::vector<qint16>& stretch : std::span(stretches).subspan(1))
            sound.samples.insert(sound.samples.end(), stretch.begin(), stretch.end());
        return sound;
    });
}

} // namespace tw
