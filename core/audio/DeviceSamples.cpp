#include "core/audio/DeviceSamples.h"

#include "core/audio/Mixer.h"

#include <soxr.h>

namespace tw {
namespace {

void appendSample(QByteArray& bytes, qint16 sample, QAudioFormat::SampleFormat format)
{
    const auto put = [&](auto value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    switch (format) {
    case QAudioFormat::UInt8: return put(static_cast<quint8>((sample + 32768) >> 8));
    case QAudioFormat::Int32: return put(sample * 65536);
    case QAudioFormat::Float: return put(static_cast<float>(sample) / 32768);
    default: return put(sample);
    }
}

} // namespace

DeviceSamples::DeviceSamples(int rate, const QAudioFormat& format) : m_rate(rate), m_format(format)
{
    if (rate != format.sampleRate())
        m_resampler.reset(soxr_create(rate, format.sampleRate(), 2, nullptr, nullptr, nullptr, nullptr),
                          soxr_delete);
}

void DeviceSamples::append(QByteArray& bytes, std::span<const dsp::Frame> block)
{
    if (m_resampler) {
        // With room for what it has held back.
        m_resampled.resize(2 * block.size() * m_format.sampleRate() / m_rate + 4096);
        std::size_t made = 0;
        soxr_process(static_cast<soxr_t>(m_resampler.get()), block.data(), block.size(), nullptr,
                     m_resampled.data(), m_resampled.size(), &made);
        block = std::span(m_resampled).first(made);
    }
    const int channels = std::min(m_format.channelCount(), 2);
    std::vector<dsp::Frame> mono;
    for (const dsp::Frame frame : channels == 1 ? block : std::span<const dsp::Frame>())
        mono.push_back({(frame.left + frame.right) / 2, (frame.left + frame.right) / 2});
    std::vector<qint16> samples;
    appendSamples(samples, channels == 1 ? mono : block, channels);
    for (std::size_t frame = 0; frame < block.size(); ++frame)
        for (int channel = 0; channel < m_format.channelCount(); ++channel)
            appendSample(bytes, channel < channels ? samples[frame * channels + channel] : qint16{0},
                         m_format.sampleFormat());
}

} // namespace tw
