#include "core/assets/Sound.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QBuffer>
#include <QScopeGuard>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <sndfile.h>
#include <vorbis/vorbisfile.h>

#include <cmath>

namespace tw {
namespace {

constexpr int blockSamples = 1 << 14;

QBuffer& bufferOf(void* data)
{
    return *static_cast<QBuffer*>(data);
}

/// The new position, or -1.
qint64 seekIn(QBuffer& buffer, qint64 offset, int from)
{
    const qint64 target = offset + (from == SEEK_CUR ? buffer.pos() : from == SEEK_END ? buffer.size() : 0);
    return target >= 0 && target <= buffer.size() && buffer.seek(target) ? target : -1;
}

void append(Sound& sound, std::span<const qint16> samples)
{
    if (std::ssize(sound.samples) * 2 > limits::bytesInMemory)
        throw Malformed{
            compose(Tr::tr("it unpacks to more than the limit of %1 GiB"), limits::bytesInMemory >> 30)};
    sound.samples.insert(sound.samples.end(), samples.begin(), samples.end());
}

Sound decodeVorbis(QBuffer& buffer)
{
    const ov_callbacks callbacks{
        [](void* into, size_t size, size_t count, void* data) {
            return static_cast<size_t>(bufferOf(data).read(
                       static_cast<char*>(into), static_cast<qint64>(size) * static_cast<qint64>(count))) /
                   size;
        },
        [](void* data, ogg_int64_t offset, int from) {
            return seekIn(bufferOf(data), offset, from) < 0 ? -1 : 0;
        },
        nullptr,
        [](void* data) { return static_cast<long>(bufferOf(data).pos()); },
    };
    OggVorbis_File file;
    if (ov_open_callbacks(&buffer, &file, nullptr, 0, callbacks) != 0)
        throw Malformed{Tr::tr("it is not Ogg Vorbis, or its headers are damaged")};
    const auto close = qScopeGuard([&] { ov_clear(&file); });
    Sound sound{static_cast<int>(ov_info(&file, 0)->rate), ov_info(&file, 0)->channels, {}};
    std::vector<qint16> block(blockSamples);
    int link = 0;
    while (const long bytes = ov_read(&file, reinterpret_cast<char*>(block.data()), blockSamples * 2,
                                      QSysInfo::ByteOrder == QSysInfo::BigEndian ? 1 : 0, 2, 1, &link)) {
        if (bytes < 0)
            throw Malformed{
                compose(Tr::tr("its sound is damaged after %1 seconds"), std::floor(sound.seconds()))};
        if (ov_info(&file, link)->rate != sound.rate || ov_info(&file, link)->channels != sound.channels)
            throw Malformed{Tr::tr("it chains sounds of different rates or channels")};
        append(sound, std::span(block).first(bytes / 2));
    }
    // The last page of a whole stream says that it is the last.
    if (file.os.e_o_s == 0)
        throw Malformed{
            compose(Tr::tr("its sound is cut short after %1 seconds"), std::floor(sound.seconds()))};
    return sound;
}

Sound decodeWithSndfile(QBuffer& buffer)
{
    SF_VIRTUAL_IO callbacks{
        [](void* data) -> sf_count_t { return bufferOf(data).size(); },
        [](sf_count_t offset, int from, void* data) -> sf_count_t {
            return seekIn(bufferOf(data), offset, from);
        },
        [](void* into, sf_count_t count, void* data) -> sf_count_t {
            return bufferOf(data).read(static_cast<char*>(into), count);
        },
        [](const void*, sf_count_t, void*) -> sf_count_t { return 0; },
        [](void* data) -> sf_count_t { return bufferOf(data).pos(); },
    };
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open_virtual(&callbacks, SFM_READ, &info, &buffer), sf_close);
    if (!file)
        throw Malformed{Tr::tr("it is not a sound in a known format")};
    Sound sound{info.samplerate, info.channels, {}};
    std::vector<float> block(blockSamples / info.channels * static_cast<std::size_t>(info.channels));
    std::vector<qint16> rounded(block.size());
    for (sf_count_t count = 0; (count = sf_read_float(file.get(), block.data(), std::ssize(block))) > 0;) {
        std::ranges::transform(block, rounded.begin(), [](float sample) {
            return static_cast<qint16>(
                std::lround(std::fmin(std::fmax(sample * 32768, -32768.0F), 32767.0F)));
        });
        append(sound, std::span(rounded).first(count));
    }
    return sound;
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
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    const bool isVorbis = file.startsWith("OggS") && !file.left(64).contains("OpusHead");
    return guarded(path, [&] { return isVorbis ? decodeVorbis(buffer) : decodeWithSndfile(buffer); });
}

} // namespace tw
