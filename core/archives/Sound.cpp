#include "core/archives/Sound.h"

#include "core/archives/SoundReader.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QtEndian>

namespace tw {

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
        Sound sound{facts.rate, facts.channels, {}};
        std::vector<float> block;
        while (sound.frameCount() < facts.frames && reader->fault().isEmpty()) {
            block.resize(std::min<qint64>(4096, facts.frames - sound.frameCount()) * facts.channels);
            reader->read(sound.frameCount(), block);
            std::ranges::transform(block, std::back_inserter(sound.samples), toInt16);
        }
        if (!reader->fault().isEmpty())
            throw Malformed{reader->fault()};
        return sound;
    });
}

} // namespace tw
