#include "plugins/godot/Qoa.h"

#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <cmath>
#include <numeric>

namespace tw {
namespace {

constexpr qint64 sliceSamples = 20;

template <class T>
T bigEndianFrom(ByteReader& reader)
{
    return qbswap(reader.number<T>());
}

/// Guesses each sample from the last four, and learns from the error.
struct QoaChannel {
    std::array<qint64, 4> history{};
    std::array<qint64, 4> weights{};

    qint16 next(qint64 error)
    {
        const qint64 guess =
            std::inner_product(history.begin(), history.end(), weights.begin(), qint64{0}) >> 13;
        const qint64 sample = std::clamp<qint64>(guess + error, -32768, 32767);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] += history[i] < 0 ? -(error >> 4) : error >> 4;
        history = {history[1], history[2], history[3], sample};
        return static_cast<qint16>(sample);
    }
};

QByteArray qoaFrame(ByteReader& reader, int channelCount, qint64 length)
{
    std::vector<QoaChannel> channels(channelCount);
    for (QoaChannel& channel : channels)
        for (std::array<qint64, 4>* numbers : {&channel.history, &channel.weights})
            std::ranges::generate(*numbers, [&] { return bigEndianFrom<qint16>(reader); });
    reader.checkedCount((length + sliceSamples - 1) / sliceSamples * channelCount, 8);
    QByteArray samples(length * channelCount * 2, '\0');
    for (qint64 first = 0; first < length; first += sliceSamples)
        for (int channel = 0; channel < channelCount; ++channel) {
            constexpr std::array steps{0.75, -0.75, 2.5, -2.5, 4.5, -4.5, 7.0, -7.0};
            const auto slice = bigEndianFrom<quint64>(reader);
            const double scale = std::round(std::pow(static_cast<double>(slice >> 60) + 1, 2.75));
            for (qint64 i = 0; i < std::min(sliceSamples, length - first); ++i)
                qToLittleEndian(
                    channels[channel].next(std::llround(scale * steps[slice >> (57 - 3 * i) & 7])),
                    samples.data() + ((first + i) * channelCount + channel) * 2);
        }
    return samples;
}

} // namespace

QByteArray wavOfQoa(const QByteArray& file)
{
    ByteReader reader(file);
    reader.skip(4);
    qint64 left = bigEndianFrom<quint32>(reader);
    // The count of channels in its top byte, and the rate below.
    const auto layout = bigEndianFrom<quint32>(reader);
    const auto channels = static_cast<int>(layout >> 24);
    reader.seek(8);
    QByteArray samples;
    while (left > 0) {
        if (bigEndianFrom<quint32>(reader) != layout || channels == 0 || channels > 8)
            throw Malformed{Tr::tr("it chains sounds of different rates or channels")};
        const qint64 length = bigEndianFrom<quint16>(reader);
        reader.skip(2);
        samples += qoaFrame(reader, channels, length);
        left -= length;
    }
    return wavBytes(pcmFormat(channels, static_cast<int>(layout & 0xFFFFFF), 16), samples);
}

} // namespace tw
